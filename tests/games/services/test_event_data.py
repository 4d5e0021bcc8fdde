"""An action's account survives its row, which stays small and readable to release 1.0.0."""

import orjson
import pytest

from games import engine
from games.models import Event, editions
from games.services import event_data
from tests.games.engine.positions import edition_with
from tests.games.support import of_release_1, recorded


def rename_peaks(data):
    for number, peak in enumerate(data["peaks"]):
        peak["name"] = [" 7 ", "S1 t\u2028m|%s", "Łysa Góra"][number % 3]


@pytest.mark.parametrize("name", ["two-campfires", "two-scarce", "five-purposeful"])
def test_a_row_gives_back_its_account_and_adds_little_to_release_1s(db, name):
    edition = editions.keep(edition_with(rename_peaks))
    record = engine.parse_record(recorded(name) | {"edition": edition.id}, lambda _id: edition)
    state, extra_bytes = record.start(), 0
    for action in record.actions:
        account = engine.play(state, action)
        row = orjson.dumps(event_data.of_action(state, account))
        data, released = orjson.loads(row), of_release_1(account)
        assert event_data.details_of(Event(data=data)) == account
        assert released.items() <= data["details"].items()
        extra_bytes += len(row) - len(orjson.dumps({"details": released}))
    assert extra_bytes / len(record.actions) < 20
