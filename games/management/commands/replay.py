"""Checks records and prints their scores. It needs no database."""

import json
import sys
from argparse import ArgumentParser
from collections.abc import Callable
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
from games.engine.records.record import MAX_RECORD_BYTES, trace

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


def read_file(name: str) -> bytes:
    if name == "-":
        return sys.stdin.buffer.read(MAX_RECORD_BYTES + 1)
    try:
        with open(name, "rb") as file:
            return file.read(MAX_RECORD_BYTES + 1)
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
            "records", nargs="+", metavar="RECORD", help="a record file, or - for standard input"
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
                record = read_record(read_file(name), editions)
                if options["trace"]:
                    for line in trace(record):
                        self.stdout.write(json.dumps(line, separators=(",", ":")))
                    audit(record, replay(record))
                else:
                    self.stdout.write("\n".join(summary(name, record)))
            except RecordError as error:
                failures.append(f"{name}: {error}")
        if failures:
            raise CommandError("\n".join(failures))
