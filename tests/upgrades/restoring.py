"""Bringing a recording back to life, as if its server had been stopped a moment ago."""

import json
import sqlite3
from contextlib import closing, contextmanager
from datetime import UTC, datetime
from pathlib import Path

import psycopg
import time_machine

from tests.compat import releases

FOLDER = Path(__file__).parent / "releases"
RELEASES = sorted(path for path in FOLDER.glob("*") if path.is_dir())


def having(part):
    """The releases that were frozen with this file or folder."""
    return [release for release in RELEASES if (release / part).exists()]


def restore(release, environment, webhook_urls):
    """Fill a server's empty database. `webhook_urls` maps each recorded URL to the one that stands for it."""
    now = datetime.now(UTC)
    # With the usual downtime, the access tokens and the codes would have expired.
    with time_machine.travel(now + releases.DOWNTIME, tick=False):
        releases.restore(release, environment)
    shift = now - datetime.fromisoformat(releases.contents(release)["frozen_at"])

    with opened(environment) as (database, mark):
        for recorded, present in webhook_urls.items():
            moved = database.execute(
                f"UPDATE notices_webhook SET url = {mark} WHERE url = {mark}", [present, recorded]
            )
            assert moved.rowcount == 1
        # A notice names its turn by the time at which it began, which must move with the game's own.
        for pk, text in database.execute("SELECT id, CAST(facts AS text) FROM notices_delivery").fetchall():
            if (facts := json.loads(text)).get("turn"):
                facts["turn"] = (datetime.fromisoformat(facts["turn"]) + shift).isoformat()
                change = f"UPDATE notices_delivery SET facts = {mark} WHERE id = {mark}"
                database.execute(change, [json.dumps(facts), pk])


@contextmanager
def opened(environment):
    """A connection to the database of a server that has yet to start, and its mark for a parameter."""
    if url := environment.get("DATABASE_URL"):
        database, mark = psycopg.connect(url), "%s"
    else:
        database, mark = sqlite3.connect(Path(environment["FIVEPEAKS_DATA_DIR"]) / "fivepeaks.sqlite3"), "?"
    with closing(database):
        yield database, mark
        database.commit()
