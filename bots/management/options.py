"""Options and input that the bots' commands share."""

from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable, Iterator
from itertools import count
from pathlib import Path
from typing import IO, Any

from django.core.management.base import CommandError

from bots.arena.entrants import MAX_NODES
from bots.arena.matches import available_cores
from games.engine import Edition, EditionError, Record, RecordError, bundled_edition, read_record
from games.engine.editions.files import read_edition_file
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
    parser.add_argument("--edition", type=Path, metavar="FILE", help="an edition other than the bundled one")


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


def chosen_edition(path: Path | None) -> Edition:
    try:
        return bundled_edition() if path is None else read_edition_file(path)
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
