"""Django's backend waits for ever on a server that has gone silent, and finds a dead connection by failing a
request. This one bounds every wait, refuses at once while the server is away, and drops dead connections."""

import threading
import time
from collections.abc import Sequence
from contextlib import suppress
from typing import Any

import psycopg
from django.db.backends.postgresql import base
from psycopg.pq import TransactionStatus

from fivepeaks.core.db.postgres.pipeline import Pipeline

#: After a connection attempt has timed out, the next one waits this long.
REST_SECONDS = 1.0
#: A connection that was used more recently than this is taken to be alive.
FRESH_SECONDS = 0.25
#: The server ends a transaction that a frozen process left open. `locks` ends a game's sooner.
ABANDONED_TRANSACTION_SECONDS = 10

_patience: float | None = None


def limit_waits(seconds: float) -> None:
    """Bound this process's queries. Commands, such as `migrate`, don't call this and take their time."""
    global _patience
    _patience = seconds


class _BoundedConnection(psycopg.Connection):
    """libpq's timeouts miss a frozen server, as its kernel goes on acknowledging data and keepalives."""

    def wait(self, gen: Any, interval: float = 0.1, timeout: float | None = None) -> Any:
        try:
            return super().wait(gen, interval, _patience if timeout is None else timeout)
        except psycopg.OperationalError:
            if self.pgconn.transaction_status == TransactionStatus.ACTIVE:
                self.pgconn.finish()  # The answer may yet come, and be taken for that of the next query.
            raise


class _Silence:
    """Whether the server is silent. If so, one thread at a time finds out when that ends."""

    def __init__(self) -> None:
        self.retry_at: float | None = None
        self._probe = threading.Lock()

    def connect(self, connect: Any, parameters: dict[str, Any]) -> psycopg.Connection:
        retry_at = self.retry_at
        if retry_at is None:
            return self._attempt(connect, parameters)
        if time.monotonic() < retry_at or not self._probe.acquire(blocking=False):
            raise psycopg.OperationalError("the server does not answer")
        try:
            return self._attempt(connect, parameters)
        finally:
            self._probe.release()

    def _attempt(self, connect: Any, parameters: dict[str, Any]) -> psycopg.Connection:
        retry_at = None  # A refusal is as quick as our own, so only silence counts.
        try:
            return connect(parameters)
        except psycopg.errors.ConnectionTimeout:
            retry_at = time.monotonic() + REST_SECONDS
            raise
        finally:
            self.retry_at = retry_at


_silence = _Silence()


class DatabaseWrapper(base.DatabaseWrapper):
    _seen_at = 0.0

    def get_new_connection(self, conn_params: dict[str, Any]) -> psycopg.Connection:
        connection = _silence.connect(super().get_new_connection, conn_params)
        connection.__class__ = _BoundedConnection
        return connection

    def init_connection_state(self) -> None:
        super().init_connection_state()
        self._pipeline = Pipeline(self.connection)
        if _patience:
            # The server gives up a little before we do, so that a merely slow query keeps its connection.
            self.connection.execute(
                f"SET statement_timeout = {_patience * 900:.0f};"
                f"SET idle_in_transaction_session_timeout = {ABANDONED_TRANSACTION_SECONDS * 1000}"
            )

    def run_together(self, statements: Sequence[tuple[str, Sequence[Any]]], last: bool) -> list[list[Any]]:
        """See `sql.run`."""
        if self.connection is None:
            self.ensure_connection()
        self.validate_no_broken_transaction()
        if self.queries_logged:
            self.queries_log.append({"sql": "; ".join(text for text, _ in statements), "time": "0"})
        with self.wrap_database_errors:
            # psycopg goes by the server's status, so it sends no BEGIN or COMMIT of its own after these.
            begins = (
                not self.autocommit and self.connection.pgconn.transaction_status == TransactionStatus.IDLE
            )
            commits = last and self.in_atomic_block and self.commit_on_exit and not self.savepoint_ids
            rows = self._pipeline.run([*[("BEGIN", ())] * begins, *statements, *[("COMMIT", ())] * commits])
        return rows[begins : begins + len(statements)]

    def close_if_unusable_or_obsolete(self) -> None:
        """Django calls this before and after each request."""
        now = time.monotonic()
        was_idle, self._seen_at = now - self._seen_at > FRESH_SECONDS, now
        if self.connection is not None and was_idle and (_silence.retry_at or self._was_hung_up_on()):
            self.close()
        super().close_if_unusable_or_obsolete()

    def _was_hung_up_on(self) -> bool:
        # No round trip: a server that stopped has already sent its farewell, and then the end of the stream.
        with suppress(psycopg.OperationalError):
            self.connection.pgconn.consume_input()
            self.connection.pgconn.consume_input()
        return self.connection.closed
