"""Several prepared statements in one round trip, straight through libpq.

A cursor would cost more than the statements do: the server would parse and plan each anew, and psycopg's own
pipeline and adapters take longer than the queries of a move.
"""

from collections.abc import Generator, Sequence
from functools import lru_cache
from typing import Any

import psycopg
from psycopg import errors, generators
from psycopg.adapt import Transformer
from psycopg.pq import ExecStatus, Format
from psycopg.pq.abc import PGresult

#: On each connection. Beyond this, a statement is planned each time.
MOST_PREPARED = 200


class Pipeline:
    def __init__(self, connection: psycopg.Connection) -> None:
        self._connection = connection
        # Django reads times in Python, to set their zone. The connection's is UTC, so psycopg's C will do.
        context, times = connection.cursor(), psycopg.adapters.types["timestamptz"].oid
        if loader := psycopg.adapters.get_loader(times, Format.TEXT):
            context.adapters.register_loader(times, loader)
        self._loader = Transformer(context)
        self._names: dict[str, bytes] = {}
        # A pooler hands out process ids of its own, and may give the next transaction another backend.
        (backend,) = connection.execute("SELECT pg_backend_pid()").fetchone() or [None]
        self._room = MOST_PREPARED if backend == connection.info.backend_pid else 0
        self._named = 0

    def run(self, statements: Sequence[tuple[str, Sequence[Any]]]) -> list[list[Any]]:
        """Each statement's rows. After one that fails, none is run."""
        encoded = [(text, [_as_text(value) for value in values]) for text, values in statements]
        pgconn = self._connection.pgconn
        try:
            pgconn.enter_pipeline_mode()
            preparing = [name for text, values in encoded for name in self._send(text, values)]
            pgconn.pipeline_sync()
            results = self._connection.wait(self._exchange(len(preparing)))
            pgconn.exit_pipeline_mode()
        except BaseException:
            pgconn.finish()  # Answers may yet come, and be taken for those of the next query.
            raise
        rows, failure = [], None
        for prepared, result in zip(preparing, results, strict=False):
            if result.status == ExecStatus.FATAL_ERROR:
                failure = errors.error_from_result(result)
            if not prepared:
                rows.append(self._rows_of(result))
            elif failure:
                del self._names[prepared]
        if failure is None and results[-1].status == ExecStatus.FATAL_ERROR:  # Of the implicit commit.
            failure = errors.error_from_result(results[-1])
        if failure:
            raise failure
        return rows

    def _send(self, text: str, values: list[bytes | None]) -> list[str]:
        """For each command that is sent, the text that it prepares, or "" if it runs one."""
        pgconn, commands = self._connection.pgconn, [""]
        if text not in self._names and self._named < self._room:
            self._named += 1
            self._names[text] = b"fivepeaks_%d" % self._named
            pgconn.send_prepare(self._names[text], _numbered(text))
            commands.insert(0, text)
        if name := self._names.get(text):
            pgconn.send_query_prepared(name, values)
        else:
            pgconn.send_query_params(_numbered(text), values)
        return commands

    def _exchange(self, commands: int) -> Generator[Any, Any, list[PGresult]]:
        pgconn = self._connection.pgconn
        results: list[PGresult] = []
        yield from generators.send(pgconn)
        while True:
            result = yield from generators.fetch(pgconn)
            if result is not None and result.status == ExecStatus.PIPELINE_SYNC:
                return results
            if result is not None:  # None ends each command's results.
                results.append(result)
            if self._connection.closed or len(results) > commands + 1:
                raise psycopg.OperationalError(f"the connection was lost: {pgconn.get_error_message()}")

    def _rows_of(self, result: PGresult) -> list[Any]:
        if not result.ntuples:
            return []
        self._loader.set_pgresult(result)
        return self._loader.load_rows(0, result.ntuples, tuple)


def _as_text(value: Any) -> bytes | None:
    """The server knows each parameter's type, and reads Python's spelling of numbers, times and UUIDs."""
    if value is None or type(value) is bytes:
        return value
    text = str(value)
    if "\0" in text:
        raise psycopg.DataError("PostgreSQL text cannot contain NUL")
    return text.encode()


@lru_cache(maxsize=1024)
def _numbered(text: str) -> bytes:
    return (text % tuple(f"${number + 1}" for number in range(text.count("%s")))).encode()
