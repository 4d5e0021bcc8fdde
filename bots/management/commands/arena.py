"""A tournament among bots."""

import json
from argparse import ArgumentParser
from contextlib import ExitStack
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bots.arena.balance import Tale, balance, balance_text, tale_of
from bots.arena.entrants import parse_entrant
from bots.arena.matches import fixtures, play_games
from bots.arena.standings import standings, standings_text
from bots.management import options as shared
from games.engine import Edition, RecordError
from games.engine.things import MAX_PLAYERS, MIN_PLAYERS


class Command(BaseCommand):
    help = "Play a tournament with paired deals and rotated seats, or report on the balance of saved games."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "players",
            nargs="*",
            metavar="PLAYER",
            help="one for each seat: LEVEL[:NODES][@WEIGHTS.json], random, or passive (which only rests)",
        )
        parser.add_argument(
            "--games", type=shared.whole_number(1, 100_000), default=20, help="rounded up to whole rotations"
        )
        parser.add_argument("--save", type=Path, metavar="FILE", help="add each game's record as a line")
        parser.add_argument(
            "--balance", type=Path, nargs="+", metavar="FILE", help="play nothing: report on saved games"
        )
        parser.add_argument("--json", action="store_true", help="print the report as JSON")
        shared.add_processes_option(parser)
        shared.add_common_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        edition = shared.chosen_edition(options["edition"])
        if options["balance"]:
            if options["players"] or options["save"]:
                raise CommandError("--balance reads saved games, so it takes no players and no --save")
            report = balance(_saved_games(options["balance"], edition))
            text = balance_text(report)
        else:
            report = _tournament(edition, options)
            text = standings_text(report)
        self.stdout.write(json.dumps(report) if options["json"] else text)


def _tournament(edition: Edition, options: dict[str, Any]) -> dict[str, Any]:
    if not MIN_PLAYERS <= len(options["players"]) <= MAX_PLAYERS:
        raise CommandError(f"Name {MIN_PLAYERS} to {MAX_PLAYERS} players, such as: arena normal easy")
    try:
        games = fixtures(
            [parse_entrant(text) for text in options["players"]], options["games"], options["seed"]
        )
    except ValueError as error:
        raise CommandError(error) from error
    outcomes = []
    with ExitStack() as stack:
        try:
            saved = (
                stack.enter_context(options["save"].open("a", encoding="utf-8")) if options["save"] else None
            )
        except OSError as error:
            raise CommandError(f"{options['save']}: {error.strerror}") from error
        played = play_games(edition, games, options["processes"])
        for outcome in tqdm(played, total=len(games), unit="game", disable=None):
            outcomes.append(outcome)
            if saved:
                print(json.dumps(outcome.record.to_json()), file=saved, flush=True)
    return standings(outcomes)


def _saved_games(paths: list[Path], edition: Edition) -> list[Tale]:
    tales = []
    for path in paths:
        try:
            with path.open("rb") as file:
                for place, record in shared.records_in(file, edition, f"{path}, "):
                    try:
                        tales.append(tale_of(record))
                    except RecordError as error:
                        raise CommandError(f"{place}: {error}") from error
        except OSError as error:
            raise CommandError(f"{path}: {error.strerror}") from error
    if not tales:
        raise CommandError("These files hold no games")
    return tales
