"""Catching a process inside a transaction that holds a game's lock, with no help from the service.

A SHARE lock on the table of games lets a transaction lock its row, and stops it at its UPDATE. There it
shows in `pg_locks`, and its client's port leads to its process.
"""

import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress

import psutil
import psycopg

PATIENCE_SECONDS = 8
LOOK_SECONDS = 0.03

_CAUGHT = """
    SELECT activity.pid, activity.client_port
    FROM pg_locks AS wanted
    JOIN pg_locks AS held USING (pid, relation)
    JOIN pg_stat_activity AS activity USING (pid)
    WHERE relation = 'games_game'::regclass AND NOT wanted.granted AND held.mode = 'RowShareLock'
"""

#: Gives the victim, if it is one that is wanted, for a backend's process id and its client's port.
Identify = Callable[[int, int], psutil.Process | None]


@contextmanager
def lock_holder(url: str, identify: Identify) -> Iterator[psutil.Process | None]:
    """The victim cannot leave its transaction until the block ends. None if none came in time."""
    stop = time.monotonic() + PATIENCE_SECONDS
    with ExitStack() as exits:
        victim = None
        while victim is None and time.monotonic() < stop:
            try:
                connection = psycopg.connect(url, connect_timeout=2)
                exits.callback(connection.close)
                victim = _catch(connection, identify, stop)
            except psycopg.Error:  # Another fault has the database, or a frozen writer has the table.
                exits.close()
                time.sleep(0.5)
        yield victim


def _catch(connection: psycopg.Connection, identify: Identify, stop: float) -> psutil.Process | None:
    while time.monotonic() < stop:
        # Writers queue behind a lock that waits, so it must not wait long.
        connection.execute("SET LOCAL lock_timeout = 100; LOCK TABLE games_game IN SHARE MODE")
        time.sleep(LOOK_SECONDS)
        for backend, client_port in connection.execute(_CAUGHT).fetchall():
            if victim := identify(backend, client_port):
                return victim
        connection.rollback()  # Lets the others through.
    return None


def owner_of_port(family: list[psutil.Process], port: int) -> psutil.Process | None:
    for process in family:
        with suppress(psutil.Error):
            if any(
                connection.laddr and connection.laddr.port == port
                for connection in process.net_connections("tcp4")
            ):
                return process
    return None
