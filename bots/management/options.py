"""Options and input that the bots' commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import IO, Any

from django.core.management.base import CommandError

from bots.arena.chart import chart
from bots.arena.checkpoints import CheckpointError
from bots.arena.entrants import MAX_NODES, Entrant
from bots.arena.matches import available_cores
from bots.arena.study import Study, report_on
from games.engine import Edition, EditionError, Record, RecordError, bundled_edition, read_record
from games.engine.editions.files import DEFAULT_EDITION, named_edition
from games.engine.records.record import MAX_RECORD_BYTES

MAX_PROCESSES = 256


def whole_number(least: int, most: int) -> Callable[[str], int]:
    def parse(text: str) -> int:
        if not (text.isascii() and text.isdigit() and len(text) < 20 and least <= int(text) <= most):
            raise ArgumentTypeError(f"must be a whole number from {least} to {most}")
        return int(text)

    return parse


def add_common_options(parser: ArgumentParser) -> None:
    parser.add_argument("--seed", type=int, default=0, help="the same seed gives the same play (default 0)")
    parser.add_argument(
        "--edition", type=Path, metavar="FILE", help=f"or the id of a bundled one (default {DEFAULT_EDITION})"
    )


def add_nodes_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--nodes", type=whole_number(1, MAX_NODES), help="a node budget instead of the level's"
    )


def add_processes_option(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--processes",
        type=whole_number(1, MAX_PROCESSES),
        default=available_cores(),
        help="default: all cores",
    )


def add_study_options(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--trials",
        type=whole_number(0, 100_000),
        default=0,
        help="two-player deals on which to measure what each card causes; one costs about 10 games",
    )
    parser.add_argument(
        "--checkpoint", type=Path, metavar="FILE", help="keep results here, and play only those that it lacks"
    )
    parser.add_argument("--chart", type=Path, metavar="FILE", help="draw the report as an SVG picture")


def studied(edition: Edition, entrant: Entrant, options: dict[str, Any]) -> dict[str, Any]:
    """The balance report that these options ask for."""
    if options["chart"]:
        check_output(options["chart"])  # before the games, which may take hours
    study = Study(edition, entrant, options["games"], options["trials"], options["seed"])
    try:
        report = report_on(study, options["processes"], options["checkpoint"])
    except CheckpointError as error:
        raise CommandError(f"{options['checkpoint']}: {error}") from error
    title = f"{edition.name}: {study.games} games of {entrant.name} for each number of players"
    write_chart(options["chart"], report, title)
    return report


def write_chart(path: Path | None, report: dict[str, Any], title: str) -> None:
    try:
        if path:
            path.write_text(chart(report, title), encoding="utf-8")
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from error


def check_output(path: Path) -> None:
    if not path.parent.is_dir() or path.is_dir():
        raise CommandError(f"{path}: must be a file in a folder that exists")


def chosen_edition(path: Path | None) -> Edition:
    try:
        return bundled_edition() if path is None else named_edition(path)
    except EditionError as error:
        raise CommandError(f"{path}: {error}") from error


def records_in(stream: IO[Any], edition: Edition, prefix: str = "") -> Iterator[tuple[str, Record]]:
    """The record on each line that is not blank, as soon as it arrives, with its place for messages."""
    editions = {edition.id: edition}
    for number in count(start=1):
        line = stream.readline(MAX_RECORD_BYTES + 1)
        if not line:
            return
        if line.strip():
            place = f"{prefix}line {number}"
            try:
                record = read_record(line, lambda name: editions.get(name) or bundled_edition(name))
            except RecordError as error:
                raise CommandError(f"{place}: {error}") from error
            # A record may carry its edition. Caches go by the object, so one is kept while it stays the same.
            if record.resolved is not None and record.resolved.data != edition.data:
                edition = record.resolved
            record.resolved = edition
            yield place, record
