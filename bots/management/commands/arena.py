"""A tournament among bots."""

import json
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from bots.arena.balance import Tale, balance, balance_text, tale_of
from bots.arena.checkpoints import CheckpointError
from bots.arena.entrants import Entrant, parse_entrant
from bots.arena.matches import fixtures
from bots.arena.standings import standings, standings_text
from bots.arena.tournament import play_tournament
from bots.management import options as shared
from bots.programs import ProgramError
from games.engine import Edition, RecordError
from games.engine.things import MAX_PLAYERS, MIN_PLAYERS


class Command(BaseCommand):
    help = "Play a tournament with paired deals and rotated seats, or report on the balance of an edition."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "players",
            nargs="*",
            metavar="PLAYER",
            help="one for each seat: LEVEL[:NODES][@WEIGHTS.json], package.module:function, random, or "
            "passive (which only rests)",
        )
        parser.add_argument(
            "--games",
            type=shared.whole_number(1, 100_000),
            default=20,
            help="rounded up to whole rotations; with --balance, for each number of players",
        )
        parser.add_argument("--save", type=Path, metavar="FILE", help="add each game's record as a line")
        parser.add_argument(
            "--balance",
            type=Path,
            nargs="*",
            metavar="FILE",
            help="report on the games in these files; without any, play games with one PLAYER in every seat",
        )
        shared.add_study_options(parser)
        parser.add_argument("--json", action="store_true", help="print the report as JSON")
        shared.add_processes_option(parser)
        shared.add_common_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            self._report(shared.chosen_edition(options["edition"]), options)
        except ProgramError as error:
            raise CommandError(error) from None

    def _report(self, edition: Edition, options: dict[str, Any]) -> None:
        if options["balance"] is not None:
            report = _balance(edition, options, self.stderr.write)
            text = balance_text(report)
        elif options["trials"] or options["chart"]:
            raise CommandError("--trials and --chart go with --balance")
        else:
            report = _tournament(edition, options)
            text = standings_text(report)
        self.stdout.write(json.dumps(report) if options["json"] else text)


def _balance(edition: Edition, options: dict[str, Any], warn: Callable[[str], None]) -> dict[str, Any]:
    if options["balance"]:
        if options["players"] or options["save"]:
            raise CommandError("--balance reads saved games, so it takes no players and no --save")
        if options["trials"] or options["checkpoint"]:
            raise CommandError("--trials and --checkpoint play games, so --balance takes no files with them")
        edition, tales = _saved_games(options["balance"], edition, warn)
        report = balance(edition, tales)
        shared.write_chart(options["chart"], report, f"{edition.name}: {len(tales)} saved games")
        return report
    if len(options["players"]) > 1 or options["save"]:
        raise CommandError("--balance seats one player everywhere, and keeps its games with --checkpoint")
    (entrant,) = _entrants(options["players"] or ["normal"])
    return shared.studied(edition, entrant, options)


def _entrants(names: list[str]) -> list[Entrant]:
    try:
        return [parse_entrant(name) for name in names]
    except ValueError as error:
        raise CommandError(error) from error


def _tournament(edition: Edition, options: dict[str, Any]) -> dict[str, Any]:
    if not MIN_PLAYERS <= len(options["players"]) <= MAX_PLAYERS:
        raise CommandError(f"Name {MIN_PLAYERS} to {MAX_PLAYERS} players, such as: arena normal easy")
    games = fixtures(_entrants(options["players"]), options["games"], options["seed"])
    save, checkpoint = options["save"], options["checkpoint"]
    try:
        with save.open("a", encoding="utf-8") if save else nullcontext() as saved:
            outcomes = play_tournament(
                edition, games, options["processes"], checkpoint=checkpoint, saved=saved
            )
    except OSError as error:
        raise CommandError(f"{save}: {error.strerror}") from error
    except CheckpointError as error:
        raise CommandError(f"{checkpoint}: {error}") from error
    return standings(outcomes)


def _saved_games(
    paths: list[Path], edition: Edition, warn: Callable[[str], None]
) -> tuple[Edition, list[Tale]]:
    """With the edition of the last one, since a record may name or carry its own."""
    tales, editions, left = [], set(), 0
    for path in paths:
        try:
            with path.open("rb") as file:
                for place, record in shared.records_in(file, edition, f"{path}, "):
                    if record.claims.get("forfeits"):  # It was cut short, or a stand-in played on.
                        left += 1
                        continue
                    edition = record.resolved or edition
                    editions.add(edition.id)
                    try:
                        tales.append(tale_of(record))
                    except RecordError as error:
                        raise CommandError(f"{place}: {error}") from error
        except OSError as error:
            raise CommandError(f"{path}: {error.strerror}") from error
    if not tales:
        raise CommandError("These files hold no games" + (" that everyone played to the end" if left else ""))
    if left:
        warn(f"Games left out, as someone resigned or forfeited: {left}.")
    if len(editions) > 1:
        warn(f"The report mixes games of these editions: {', '.join(sorted(editions))}.")
    return edition, tales
