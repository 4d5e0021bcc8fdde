"""Puts a program online. It needs no database and no settings."""

import logging
import os
import re
import signal
from argparse import ArgumentParser, ArgumentTypeError
from contextlib import suppress
from typing import Any
from urllib.parse import urlsplit

from django.core.management.base import BaseCommand, CommandError

from bots.management.options import whole_number
from bots.online.bell import Bell
from bots.online.client import CannotPlay, Client
from bots.online.mind import Mind
from bots.online.player import Player
from bots.programs import ProgramError

TOKEN_VARIABLE = "FIVEPEAKS_TOKEN"


class Command(BaseCommand):
    help = f"Let a program play on a server, as the bot account whose token is in {TOKEN_VARIABLE}."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("program", metavar="package.module:function", help="as for arena")
        parser.add_argument("--url", type=_address, required=True, help="such as https://peaks.example")
        parser.add_argument(
            "--seconds",
            type=whole_number(1, 86_400),
            default=30,
            help="for each call of the program, after which a plain action is played (default 30)",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        url, token = options["url"], _token()
        logging.basicConfig(level=logging.INFO, format="%(asctime)s %(levelname)s %(message)s")
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        mind = Mind(options["program"], options["seconds"])
        player, bell = Player(Client(url, token), mind), Bell(Client(url, token))
        try:
            with suppress(KeyboardInterrupt):
                mind.start()
                player.sign_in()
                bell.start()
                player.play_for_ever(bell)
        except (CannotPlay, ProgramError) as error:
            raise CommandError(error) from None
        finally:
            mind.stop()


def _token() -> str:
    # Taken out of the environment, so that the program's process has no token to print by mistake.
    token = os.environ.pop(TOKEN_VARIABLE, "").strip().strip("\"'")
    if not re.fullmatch(r"[!-~]+", token):
        raise CommandError(f"Set {TOKEN_VARIABLE} to a bot account's token. POST /api/v1/me/bots makes one.")
    return token


def _address(text: str) -> str:
    with suppress(ValueError):
        url = urlsplit(text)
        is_plain = not (url.query or url.fragment or url.username or re.search(r"\s", text))
        if url.scheme in ("http", "https") and url.hostname and url.port != 0 and is_plain:
            return text
    raise ArgumentTypeError("must be a server's address, such as https://peaks.example")
