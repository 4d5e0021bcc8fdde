"""A bot behind a pipe: a record in, an action out."""

import sys
from argparse import ArgumentParser
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.following import Follower
from bots.levels import LEVELS
from bots.management import options as shared
from games.engine import RecordError


class Command(BaseCommand):
    help = (
        "Read one record a line from standard input, and for each print the id of the bot's next action. "
        "The bot sees only what the seat to act may see. A bad line ends the command with an error."
    )
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--level", choices=list(LEVELS), required=True)
        shared.add_nodes_option(parser)
        shared.add_common_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        edition = shared.chosen_edition(options["edition"])
        follower = Follower(LEVELS[options["level"]], options["seed"], options["nodes"])
        for place, record in shared.records_in(getattr(sys.stdin, "buffer", sys.stdin), edition):
            try:
                self.stdout.write(follower.next_action(record))
            except RecordError as error:
                raise CommandError(f"{place}: {error}") from error
            self.stdout.flush()
