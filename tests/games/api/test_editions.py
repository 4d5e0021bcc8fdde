import json

import pytest

from games import engine
from games.models import editions
from tests.api import ok, refusal
from tests.games.support import BOT, ME, rest, start


@pytest.fixture
def write_edition(settings, tmp_path):
    settings.EDITIONS_DIR = tmp_path

    def write(**changes):
        document = json.dumps({**engine.bundled_edition().data, "id": "box-1", **changes}, indent=1)
        path = tmp_path / "box.json"
        path.write_text(document, encoding="utf-8-sig", newline="\r\n")
        return path

    yield write
    editions.of_games.cache_clear()


def test_an_edition_lists_its_components_with_names_and_texts(anonymous):
    edition = ok(anonymous.get("/editions/bieszczady-1"))
    decks = [edition[deck] for deck in ("starting_cards", "hiking_cards", "campfire_cards")]
    assert [len(deck) for deck in decks] == [5, 11, 9]
    assert all(card["name"] and card["text"] for deck in decks for card in deck)
    assert [len(edition[part]) for part in ("tiles", "peaks", "panoramas")] == [13, 15, 30]
    assert refusal(anonymous.get("/editions/none%00such")) == (404, "not_found")


def test_editing_or_deleting_the_file_never_harms_a_game(ala, write_edition):
    write_edition(round_limit=70)
    assert [found["id"] for found in ok(ala.get("/editions"))["results"]] == ["bieszczady-1", "box-1"]
    game = start(ala, BOT, edition="box-1")
    file = write_edition(round_limit=100)
    assert ok(ala.get(start(ala, BOT, edition="box-1")))["round_limit"] == 70
    file.unlink()
    editions.of_games.cache_clear()

    assert rest(ala, game)["round_limit"] == ok(ala.get("/editions/box-1"))["round_limit"] == 70
    assert ala.post("/games", seats=[ME, BOT], edition="box-1").json()["field"] == "edition"
    ok(ala.post(f"{game}/resign"))
    assert engine.replay(engine.read_record(ala.get(f"{game}/record").content)).edition.id == "box-1"


def test_a_faulty_file_is_reported_and_not_offered(ala, write_edition, caplog):
    write_edition(stones="many")
    assert len(ok(ala.get("/editions"))["results"]) == 1
    assert "box.json is ignored: stones" in caplog.text
