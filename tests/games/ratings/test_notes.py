"""A profile says what its rating lacks."""

import pytest

from games.models import Player
from tests.api import ok


@pytest.mark.parametrize(
    ("row", "words"),
    [
        ({}, "comes with the first rated game"),
        ({"rating": 1029, "rated_games": 1}, "at least 9 more rated games"),
        ({"rating": 1029, "rated_games": 9}, "at least 1 more rated game,"),
        ({"rating": 1029, "rated_games": 10}, "different, experienced rivals"),
        ({"rating": 1029, "rated_games": 40, "games_owed": 11}, "left before they counted"),
    ],
)
def test_the_note_names_the_obstacle(ala, anonymous, row, words):
    Player.objects.create(user=ala.user, **row)
    note = ok(anonymous.get("/users/Ala"))["rating_note"]
    assert words in note
    assert ok(anonymous.get("/users/Ala", {"Accept-Language": "pl"}))["rating_note"] != note


def test_a_settled_rating_needs_no_note_and_a_guest_can_have_no_rating(ala, anonymous):
    Player.objects.create(user=ala.user, rating=1200, rated_games=12, settled=True)
    assert "rating_note" not in ok(anonymous.get("/users/Ala"))
    guest = ok(anonymous.post("/guests"))["user"]["username"]
    assert ok(anonymous.get(f"/users/{guest}"))["rating_note"] == "A guest's games are not rated."
