import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

LOCK_KEY = 0x5EA6 << 48
SQLITE_WAIT_SECONDS = 3600


class Command(migrate.Command):
    """Django's command, one process at a time, since every `serve` runs it as it starts."""

    def handle(self, *args: Any, **options: Any) -> None:
        connection = connections[options["database"]]
        lock = _postgres_lock if connection.vendor == "postgresql" else _sqlite_lock
        try:
            with lock(connection):
                super().handle(*args, **options)
        except (OperationalError, sqlite3.Error) as error:
            raise CommandError(f"Cannot use the database: {error}") from error


@contextmanager
def _postgres_lock(connection: BaseDatabaseWrapper) -> Iterator[None]:
    with connection.cursor() as cursor:
        # Polling, as a query that waited for the lock would deadlock with CREATE INDEX CONCURRENTLY.
        while not cursor.execute("SELECT pg_try_advisory_lock(%s)", [LOCK_KEY]).fetchone()[0]:
            time.sleep(0.2)
        try:
            yield
        finally:
            cursor.execute("SELECT pg_advisory_unlock(%s)", [LOCK_KEY])


@contextmanager
def _sqlite_lock(connection: BaseDatabaseWrapper) -> Iterator[None]:
    # An empty database beside the real one is a file lock that works on every system.
    path = f"{connection.settings_dict['NAME']}.lock"
    with closing(sqlite3.connect(path, timeout=SQLITE_WAIT_SECONDS)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
