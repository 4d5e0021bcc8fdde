import sqlite3
from contextlib import closing
from datetime import UTC, datetime, timedelta

import pytest
import time_machine

from tests.compat import releases


@pytest.mark.parametrize("release", releases.RELEASES, ids=lambda path: path.name)
def test_a_frozen_database_is_as_fresh_in_ten_years(release, tmp_path):
    """Otherwise its tests would pass at the release, and fail once its lobby or its tokens had expired."""
    then = datetime.now(UTC) + timedelta(days=3650)
    with time_machine.travel(then, tick=False):
        releases.restore(release, {"FIVEPEAKS_DATA_DIR": tmp_path})
    with closing(sqlite3.connect(tmp_path / "fivepeaks.sqlite3")) as database:
        for column, table in [("created_at", "games_game"), ("updated", "oauth2_provider_accesstoken")]:
            ((oldest,),) = database.execute(f"SELECT min({column}) FROM {table}")
            age = then - datetime.fromisoformat(oldest).replace(tzinfo=UTC)
            assert releases.DOWNTIME <= age < releases.DOWNTIME + timedelta(hours=1)
