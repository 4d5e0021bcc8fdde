"""Checks records and prints their scores. It needs no database."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from contextlib import nullcontext
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError

from games.engine import (
    Edition,
    EditionError,
    Record,
    RecordError,
    bundled_edition,
    editions_in,
    read_record,
    replay,
)
from games.engine.editions.files import read_edition_file
from games.engine.errors import shown
from games.engine.records.audit import audit
from games.engine.records.record import trace
from games.management.record_files import documents

COLUMNS = ("badges", "panoramas", "stones", "campfires", "total")


def edition_finder(files: list[Path]) -> Callable[[str], Edition]:
    """Looks among the given files, then the bundled editions, then the folder of editions."""
    given = {}
    for path in files:
        try:
            edition = read_edition_file(path)
        except EditionError as error:
            raise CommandError(f"{path}: {error}") from None
        given[edition.id] = edition

    def find(name: str) -> Edition:
        if name in given:
            return given[name]
        try:
            return bundled_edition(name)
        except EditionError:
            found, unusable = editions_in(getattr(settings, "EDITIONS_DIR", None))
        if name in found:
            return found[name]
        skipped = [f"{file} was skipped ({problems[0]})" for file, problems in unusable.items()]
        raise EditionError([f"unknown edition {shown(name)}: give its file with --edition", *skipped])

    return find


def read_file(name: str) -> Iterator[tuple[str, bytes | str]]:
    """Each record's text, with its place for messages."""
    try:
        with nullcontext(sys.stdin.buffer) if name == "-" else open(name, "rb") as file:
            for line, text in documents(file):
                yield f"{name}, line {line}" if line else name, text
    except OSError as error:
        raise RecordError(f"can't be read: {error.strerror}") from None


def summary(name: str, record: Record) -> list[str]:
    state = replay(record)
    checked = audit(record, state)
    status = f"ended by {checked.ended}" if checked.ended else "unfinished"
    lines = [
        f"{name}: {record.edition}, {record.players} players, {len(record.actions)} actions, "
        f"{status} in round {state.round}",
        "  seat" + "".join(f"{column:>11}" for column in COLUMNS),
    ]
    for seat, score in enumerate(state.scores()):
        points = "".join(f"{score.to_json()[column]:>11}" for column in COLUMNS)
        lines.append(f"{seat:>6}{points}{'  wins' if seat in checked.winners else ''}")
    for left in checked.forfeits:
        lines.append(f"  Seat {left.seat} left after {left.after_actions} actions: {shown(left.reason)}.")
    if checked.has_result:
        lines.append("  The stated result matches the replay.")
    if checked.verified_hash:
        lines.append(f"  The set-up matches the fairness hash {checked.verified_hash}.")
    return lines


class Command(BaseCommand):
    help = "Check game records against the rules and print their scores."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "records",
            nargs="+",
            metavar="RECORD",
            help="a file of one record, or of one a line; - for standard input",
        )
        parser.add_argument(
            "--trace", action="store_true", help="print a JSON line for each position instead of the scores"
        )
        parser.add_argument(
            "--edition",
            type=Path,
            action="append",
            metavar="FILE",
            help="an edition that the records may name",
        )

    def handle(self, *args: Any, **options: Any) -> None:
        editions = edition_finder(options["edition"] or [])
        failures = []
        for name in options["records"]:
            try:
                for place, text in read_file(name):
                    try:
                        self._report(place, read_record(text, editions), options["trace"])
                    except RecordError as error:
                        failures.append(f"{place}: {error}")
            except RecordError as error:
                failures.append(f"{name}: {error}")
        if failures:
            raise CommandError("\n".join(failures))

    def _report(self, place: str, record: Record, traced: bool) -> None:
        if traced:
            for line in trace(record):
                self.stdout.write(json.dumps(line, separators=(",", ":")))
            audit(record, replay(record))
        else:
            self.stdout.write("\n".join(summary(place, record)))
