import copy
import uuid

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Game, Seat
from tests.api import ok, refusal
from tests.games.support import BOT, OPEN, create, invite, rest, start, stored


def walk(caller, url):
    """Every page's games, and the number of queries that each page took."""
    found, costs = [], set()
    while url:
        with CaptureQueriesContext(connection) as queries:
            page = ok(caller.get(url))
        found += [f"/games/{game['id']}" for game in page["results"]]
        costs.add(len(queries))
        url = page.get("next")
    return found, costs


def multiply(path, count):
    game, games, seats = stored(path), [], []
    originals = list(game.seats.all())
    for _ in range(count):
        games.append(twin := copy.copy(game))
        twin.pk = uuid.uuid4()
        for seat in map(copy.copy, originals):
            seat.pk, seat.game = None, twin
            seats.append(seat)
    Game.objects.bulk_create(games)
    Seat.objects.bulk_create(seats)


def test_the_inbox_holds_my_turns_the_most_urgent_first(ala, bartek):
    unhurried, slow = start(ala, BOT), start(ala, bartek)
    quick, played = start(ala, bartek, turn_seconds=60), start(ala, bartek)
    waiting = create(bartek, invite(ala))
    rest(ala, played)
    assert walk(ala, "/me/games?awaiting=me&limit=1")[0] == [quick, slow, unhurried]
    assert walk(bartek, "/me/games?awaiting=me")[0] == [played]
    assert walk(ala, "/me/games?limit=2")[0] == [waiting, played, quick, slow, unhurried]
    assert walk(ala, "/me/games?status=waiting")[0] == [waiting]


@pytest.mark.parametrize(
    ("url", "count"),
    [("/me/games?", 1000), ("/me/games?awaiting=me&", 1000), ("/me/invitations?", 150), ("/games?", 150)],
)
def test_a_page_takes_the_same_queries_with_one_game_or_a_thousand(ala, bartek, url, count):
    game = start(ala, bartek) if "me/games" in url else create(bartek, invite(ala), OPEN, visibility="public")
    ala.checks_replies = False
    _, few = walk(ala, f"{url}limit=100")
    multiply(game, count - 1)
    found, many = walk(ala, f"{url}limit=100")
    assert len(found) == len(set(found)) == count
    # One's own lists also ask for plans, unread messages and mutes.
    assert many == few == {6 if url.startswith("/me/") else 3}


def test_a_cursor_works_only_in_its_own_list(ala):
    start(ala, BOT), start(ala, BOT)
    cursor = ok(ala.get("/me/games?limit=1"))["next"].partition("cursor=")[2]
    assert refusal(ala.get(f"/games?cursor={cursor}")) == (400, "invalid_request")
    assert ala.get("/me/games?cursor=nonsense").json()["field"] == "cursor"


def test_a_list_takes_several_statuses(ala, bartek):
    waiting, active = create(ala, OPEN, visibility="public"), start(ala, BOT, visibility="public")
    ok(ala.post(f"{start(ala, BOT, visibility='public')}/resign"))
    for route in ("/me/games", "/games"):
        for query in ("status=active,waiting", "status=active&status=waiting"):
            found = ok(ala.get(f"{route}?{query}"))["results"]
            assert {f"/games/{game['id']}" for game in found} == {waiting, active}
        assert ala.get(f"{route}?status=active,lost").json()["field"] == "status"
