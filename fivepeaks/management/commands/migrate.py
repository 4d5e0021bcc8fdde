import logging
import sqlite3
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from typing import Any

from django.core.management import CommandError
from django.core.management.commands import migrate
from django.db import DatabaseError, OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

logger = logging.getLogger(__name__)

LOCK_KEY = 0x5EA6 << 48
POLL_SECONDS = 0.2
#: A wait is reported once it has lasted this long, and then at the longer interval.
QUIET_SECONDS, REMINDER_SECONDS = 2.0, 30.0

_BEGIN = """
    BEGIN ISOLATION LEVEL READ COMMITTED;
    SELECT set_config(name, '0', true) FROM pg_settings
    WHERE name IN ('idle_in_transaction_session_timeout', 'transaction_timeout')
"""
_HOLDER = """
    SELECT pid FROM pg_locks
    WHERE locktype = 'advisory' AND granted AND (classid::bigint << 32 | objid::bigint) = %s
    AND database = (SELECT oid FROM pg_database WHERE datname = current_database())
"""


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
def _reported(reason: Callable[[], str]) -> Iterator[None]:
    """Say what the block waits for, if it takes long."""
    done = threading.Event()

    def report() -> None:
        pause = QUIET_SECONDS
        while not done.wait(pause):
            logger.warning("Waiting to migrate: %s", reason())
            pause = REMINDER_SECONDS

    threading.Thread(target=report, daemon=True).start()
    try:
        yield
    finally:
        done.set()


@contextmanager
def _postgres_lock(connection: BaseDatabaseWrapper) -> Iterator[None]:
    """A transaction on a second connection holds it. Behind a pooler, a session's lock would outlive us."""
    reason = "the database has not given a connection yet."
    with closing(connection.copy()) as keeper:
        with _reported(lambda: reason):
            cursor = keeper.cursor()
            # Polling, as a query that waited for the lock would deadlock with CREATE INDEX CONCURRENTLY.
            while not _try_to_lock(cursor):
                for (holder,) in cursor.execute(_HOLDER, [LOCK_KEY]).fetchall():
                    reason = (
                        f"PostgreSQL's process {holder} holds the lock. If nothing else is migrating, "
                        f"free it with SELECT pg_terminate_backend({holder})."
                    )
                time.sleep(POLL_SECONDS)
            reason = "it takes two connections, and the second has not come. Is the pooler's pool full?"
            with connection.cursor() as probe:
                probe.execute("SELECT 1")
        try:
            with connection.execute_wrapper(_without_time_limit):
                yield
        finally:
            with suppress(DatabaseError):  # A lost connection has freed the lock.
                cursor.execute("ROLLBACK")


def _try_to_lock(cursor: Any) -> bool:
    cursor.execute(_BEGIN)
    if cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [LOCK_KEY]).fetchone()[0]:
        return True
    cursor.execute("ROLLBACK")  # A pooler may need the connection for whoever is migrating.
    return False


def _without_time_limit(execute: Any, sql: str, params: Any, many: bool, context: dict[str, Any]) -> Any:
    """A pooler may hand out a connection on which a web process has set its own short limit."""
    wrapper = context["connection"]
    if wrapper.in_atomic_block and not wrapper.needs_rollback and not sql.startswith("ROLLBACK"):
        with wrapper.wrap_database_errors:
            wrapper.connection.execute("SET LOCAL statement_timeout = 0")
    return execute(sql, params, many, context)


@contextmanager
def _sqlite_lock(connection: BaseDatabaseWrapper) -> Iterator[None]:
    # An empty database beside the real one is a file lock that works on every system.
    path = f"{connection.settings_dict['NAME']}.lock"
    with closing(sqlite3.connect(path, timeout=POLL_SECONDS)) as lock:
        with _reported(lambda: f"another process holds {path}."):
            while not _try_to_begin(lock):
                pass
        yield


def _try_to_begin(lock: sqlite3.Connection) -> bool:
    try:
        lock.execute("BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        return False
    return True
