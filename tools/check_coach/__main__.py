"""Measure the coach on games that `fivepeaks arena --save` has kept.

    python -m tools.check_coach blunders games.jsonl --checkpoint coach.jsonl
    python -m tools.check_coach calibration games.jsonl --checkpoint coach.jsonl --chart calibration.svg

With `--checkpoint`, the same command goes on from where it was stopped.
"""

import argparse
import hashlib
import json
import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import Any

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # As in the service, or idle threads would count as CPU.

from django.core.management.base import CommandError

import bots
from bots.arena.checkpoints import CheckpointError, results_of
from bots.arena.entrants import MAX_NODES, parse_entrant
from bots.coach.budget import SEARCH_NODES
from bots.management import options as shared
from games.engine import Record, RecordError, replay
from tools.check_coach import blunders, calibration, tasks


def check_blunders(records: dict[str, Record], options: argparse.Namespace) -> tuple[dict[str, Any], str]:
    work = partial(
        tasks.trials, records, options.each, parse_entrant(options.player), options.seed, options.nodes
    )
    settings = ("blunders", options.each, options.player, options.seed, options.nodes)
    made = blunders.report(_results(work, list(records)[: options.games], options, settings))
    if not made["found"]:
        raise CommandError("Nobody buys a panorama or places a stone in these games")
    return made, blunders.text(made)


def check_calibration(records: dict[str, Record], options: argparse.Namespace) -> tuple[dict[str, Any], str]:
    if options.chart:
        shared.check_output(options.chart)
    games = _results(partial(tasks.forecasts, records), list(records), options, ["calibration"])
    made = calibration.report(games, [_digest(record.setup.to_json()) for record in records.values()])
    if options.chart:
        options.chart.write_text(calibration.chart(made), encoding="utf-8")
    return made, calibration.text(made)


def _results(
    work: Callable[[Any], Any], names: Sequence[str], options: argparse.Namespace, settings: Sequence[Any]
) -> list[Any]:
    """One for each game. Those from other weights, or from other code, are not used again."""
    folders = [Path(bots.__path__[0], name) for name in ("coach", "expert")]
    files = sorted(path for folder in folders for path in folder.rglob("*") if path.suffix in (".py", ".npz"))
    files += sorted(Path(__file__).parent.glob("*.py"))
    coach = [hashlib.sha256(path.read_bytes()).hexdigest() for path in files]
    try:
        return results_of(
            work,
            [(name,) for name in names],
            fingerprint=_digest([settings, coach]),
            checkpoint=options.checkpoint,
            processes=options.processes,
            unit="game",
        )
    except CheckpointError as error:
        raise CommandError(f"{options.checkpoint}: {error}") from error


def _saved_games(options: argparse.Namespace) -> dict[str, Record]:
    """Those that everyone played to the end, by a digest, so that one saved twice counts once."""
    records, edition = {}, shared.chosen_edition(options.edition)
    for path in options.files:
        with path.open("rb") as file:
            for place, record in shared.records_in(file, edition, f"{path}, "):
                try:
                    is_whole = replay(record).ended and not record.claims.get("forfeits")
                except RecordError as error:
                    raise CommandError(f"{place}: {error}") from error
                if is_whole:
                    records[_digest(record.to_json())] = record
    if not records:
        raise CommandError("These files hold no games that everyone played to the end")
    return records


def _digest(data: Any) -> str:
    return hashlib.sha256(json.dumps(data, sort_keys=True).encode()).hexdigest()[:16]


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        "python -m tools.check_coach",
        description=__doc__,
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    commands = parser.add_subparsers(required=True)
    planting = commands.add_parser("blunders", help="is a planted blunder among its seat's worst turns?")
    planting.set_defaults(check=check_blunders)
    planting.add_argument(
        "--games", type=shared.whole_number(1, 100_000), default=20, help="use the first so many (default 20)"
    )
    planting.add_argument(
        "--each", type=shared.whole_number(1, 100), default=5, help="trials in each game (default 5)"
    )
    planting.add_argument("--player", default="normal", help="plays on after a blunder (default normal)")
    planting.add_argument(
        "--nodes",
        type=shared.whole_number(0, MAX_NODES),
        default=SEARCH_NODES,
        help="for one search, instead of the service's",
    )
    calibrating = commands.add_parser("calibration", help="are games won as often as the win chance says?")
    calibrating.set_defaults(check=check_calibration)
    calibrating.add_argument("--chart", type=Path, metavar="FILE", help="draw the report as an SVG picture")
    for command in (planting, calibrating):
        command.add_argument("files", type=Path, nargs="+", metavar="FILE", help="one record on each line")
        command.add_argument("--checkpoint", type=Path, metavar="FILE", help="keep each result here")
        command.add_argument("--json", action="store_true", help="print the report as JSON")
        shared.add_processes_option(command)
        shared.add_common_options(command)
    return parser


def main(arguments: Sequence[str] | None = None) -> None:
    options = _parser().parse_args(arguments)
    try:
        made, text = options.check(_saved_games(options), options)
    except (CommandError, OSError, ValueError) as error:
        sys.exit(str(error))
    print(json.dumps(made) if options.json else text)


if __name__ == "__main__":
    main()
