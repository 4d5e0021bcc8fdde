"""Names the mistakes in an edition file, and play-tests one that has none."""

from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.arena.balance import balance_text
from bots.arena.entrants import parse_entrant
from bots.levels import LEVELS
from bots.management import options as shared
from games.engine import BUNDLED_IDS, Edition, EditionError
from games.engine.editions.files import has_edition_name, read_edition_file

ENOUGH_FOR_TABLES = 10  # games for each number of players; shares of fewer would only mislead


def summary(table: dict[str, Any]) -> str:
    finished = table["games"] - table["stopped"]
    return (
        f"{table['players']} players: {finished} of {table['games']} games ended by the end conditions; "
        f"on average {table['rounds']:.0f} rounds, and {table['winning_score']:.0f} points for the winner"
    )


class Command(BaseCommand):
    help = "Check an edition file, naming every mistake with its place, and play-test it with bots."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--games", type=int, default=2, help="games for each number of players; 0 for none"
        )
        parser.add_argument("--level", choices=list(LEVELS), default="easy")
        parser.add_argument("--seed", type=int, default=0)
        shared.add_study_options(parser)
        shared.add_processes_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        if options["games"] < 0:
            raise CommandError("--games can't be negative")
        if not options["games"] and (options["trials"] or options["chart"] or options["checkpoint"]):
            raise CommandError("--games 0 plays nothing, so it takes no --trials, --chart or --checkpoint")
        try:
            edition = read_edition_file(path)
        except EditionError as error:
            count = f"{len(error.problems)} mistake{'' if len(error.problems) == 1 else 's'}"
            raise CommandError("\n  ".join([f"{path} has {count}:", *error.problems])) from None
        self.stdout.write(f"{path}: no mistakes in {edition.id} ({edition.name}).")
        if edition.id in BUNDLED_IDS:
            self.stdout.write("Warning: a bundled edition has this id. Choose another to serve this file.")
        if not has_edition_name(path):
            self.stdout.write(
                "Warning: to be served, a file's name must end in .json and not begin with a dot."
            )
        if options["games"]:
            self.play(edition, options)

    def play(self, edition: Edition, options: dict[str, Any]) -> None:
        report = shared.studied(edition, parse_entrant(options["level"]), options)
        for table in report["tables"]:
            self.stdout.write(summary(table))
        if options["games"] >= ENOUGH_FOR_TABLES or options["trials"]:
            self.stdout.write(f"\n{balance_text(report)}")
        if stalled := sum(table["stopped"] for table in report["tables"]):
            self.stdout.write(
                f"Warning: {stalled} of {report['games']} games were stopped by round_limit "
                f"({edition.round_limit}). "
                "Raise it, or check that the map gives all the goods that peaks and panoramas cost."
            )
