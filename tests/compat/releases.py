"""What `python -m tools.freeze` keeps of each release, and bringing its database back to life."""

import gzip
import json
import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta
from pathlib import Path

import psycopg

FOLDER = Path(__file__).parent / "releases"
RELEASES = sorted(path for path in FOLDER.glob("*") if path.is_dir())
#: Tokens and lobbies expire, so all stored times move forward, until the database seems this old.
DOWNTIME = timedelta(hours=1)


def contents(release):
    return json.loads(gzip.decompress((release / "contents.json.gz").read_bytes()))


def restore(release, environment):
    """Fill the empty database that a server with this environment will use."""
    shift = datetime.now(UTC) - datetime.fromisoformat(contents(release)["frozen_at"]) - DOWNTIME
    if url := environment.get("DATABASE_URL"):
        _restore_postgres(_script(release / "postgres.sql.gz"), url, shift)
    else:
        path = Path(environment["FIVEPEAKS_DATA_DIR"]) / "fivepeaks.sqlite3"
        _restore_sqlite(_script(release / "sqlite.sql.gz"), path, shift)


def _script(path):
    return gzip.decompress(path.read_bytes()).decode()


def _restore_sqlite(script, path, shift):
    with closing(sqlite3.connect(path)) as database, database:
        database.executescript(script)
        database.create_function("later", 1, lambda time: time and str(datetime.fromisoformat(time) + shift))
        columns = database.execute(
            "SELECT t.name, c.name FROM sqlite_master t, pragma_table_info(t.name) c "
            "WHERE t.type = 'table' AND c.type = 'datetime'"
        )
        for table, column in columns.fetchall():
            database.execute(f'UPDATE "{table}" SET "{column}" = later("{column}")')


def _restore_postgres(script, url, shift):
    with psycopg.connect(url, autocommit=True) as database:
        database.execute(script)
        columns = database.execute(
            "SELECT table_name, column_name FROM information_schema.columns "
            "WHERE table_schema = 'public' AND data_type = 'timestamp with time zone'"
        )
        for table, column in columns.fetchall():
            database.execute(f'UPDATE public."{table}" SET "{column}" = "{column}" + %s', [shift])
