"""Row locks that say what they are for, so that one held by a frozen process can be found and ended.

SQLite has neither row locks nor a second process to be held up.
"""

from datetime import datetime
from typing import Any, NamedTuple

from fivepeaks.core.db import sql

_PREFIX = "fivepeaks holds "


class Stalled(NamedTuple):
    subject: str
    since: datetime
    backend: int
    #: Whether the database is waiting for the process. Otherwise the database itself is stuck.
    is_abandoned: bool

    def end(self) -> None:
        """Roll its transaction back, if that is still open, and wait a moment for its locks to go."""
        text = (
            "SELECT pg_terminate_backend(pid, 200) FROM pg_stat_activity WHERE pid = %s AND xact_start = %s"
        )
        sql.run(sql.database(), (text, [self.backend, self.since]))


def locking(db: Any, subject: object, query: sql.Statement, *, skip_locked: bool) -> list[sql.Statement]:
    """The statements that lock what a query selects. The query comes last."""
    if db.vendor != "postgresql":
        return [query]
    text, parameters = query
    return [
        ("SELECT set_config('application_name', %s, true)", [f"{_PREFIX}{subject}"]),
        (f"{text} FOR NO KEY UPDATE{' SKIP LOCKED' if skip_locked else ''}", parameters),
    ]


def stalled(seconds: float) -> list[Stalled]:
    """Transactions that have held or awaited such a lock for this long."""
    db = sql.database()
    if db.vendor != "postgresql":
        return []
    text = """
        SELECT application_name, xact_start, pid, wait_event_type = 'Client' AND state_change < long_ago
        FROM pg_stat_activity, (SELECT clock_timestamp() - make_interval(secs => %s)) AS moment (long_ago)
        WHERE datname = current_database() AND starts_with(application_name, %s) AND xact_start < long_ago
    """
    (found,) = sql.run(db, (text, [seconds, _PREFIX]))
    return [Stalled(name.removeprefix(_PREFIX), since, pid, bool(idle)) for name, since, pid, idle in found]
