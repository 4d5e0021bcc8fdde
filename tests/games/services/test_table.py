from unittest import mock

import pytest
from django.db import connection

from games.models import Game
from games.services import announcements, moves, selectors
from games.services.table import open_table
from tests.api import ok, refusal
from tests.games.support import BOT, assert_log_gives_snapshot, bot_rests, move, rest, start, stored


def test_whatever_is_changed_on_a_game_or_a_seat_is_stored(ala, bartek):
    game = start(ala, bartek)
    with open_table(stored(game).pk) as table:
        table.game.visibility, table.game.salt, table.game.result = "public", "fresh", {"notes": []}
        table.seats[1].misses = 1
    with open_table(stored(game).pk) as table:
        table.game.result["notes"].append("in place")
    after = stored(game)
    assert (after.visibility, after.salt, after.result) == ("public", "fresh", {"notes": ["in place"]})
    assert [seat.misses for seat in after.seats.all()] == [0, 1]


def test_a_table_that_is_only_looked_at_writes_nothing(ala, django_assert_num_queries):
    with open_table(stored(start(ala, BOT)).pk) as table, django_assert_num_queries(0):
        assert table.state.seat == 0
        table.save()


def test_a_subscriber_hears_inside_the_transaction_and_can_undo_it(ala, bartek):
    heard = []

    def listen(signal, table, **details):
        heard.append((signal, table.game.active_seat, [seat.rank for seat in table.seats]))
        if table.game.result:
            raise ZeroDivisionError

    announcements.turn_began.connect(listen)
    announcements.game_finished.connect(listen)
    try:
        game = start(ala, bartek)
        rest(ala, game)
        with pytest.raises(ZeroDivisionError):
            ala.post(f"{game}/resign")
    finally:
        announcements.turn_began.disconnect(listen)
        announcements.game_finished.disconnect(listen)
    assert heard == [
        (announcements.turn_began, 0, [None, None]),
        (announcements.turn_began, 1, [None, None]),
        (announcements.game_finished, None, [2, 1]),
    ]
    assert stored(game).status == Game.Status.ACTIVE


def test_a_move_takes_a_fixed_few_queries(ala, bartek, django_assert_num_queries):
    game_id = stored(start(ala, bartek)).pk
    # Two are the savepoint's, which the test's transaction brings. PostgreSQL takes the rest in two trips.
    with django_assert_num_queries(4 if connection.vendor == "postgresql" else 8):
        moves.submit(game_id=game_id, user=ala.user, version=3, actions=["camp:rest"])


def test_a_creation_that_release_1_0_0_took_is_recognised_when_it_is_sent_again(ala):
    body = {"seats": [{"kind": "me"}, BOT], "turn_seconds": 60, "shuffle_seats": False, "rated": True}
    game = ok(ala.request("POST", "/games", body, {"Idempotency-Key": "once"}))
    assert (
        stored(game["id"]).request_digest
        == "2f00d98ee0a199071b3bfbdbde69947bbc7e9084c0f2c4045fed72a292009113"
    )


@pytest.mark.django_db(transaction=True)
def test_a_move_that_loses_a_race_in_spite_of_the_lock_gets_the_ordinary_answer(ala):
    game = start(ala, BOT)
    reads = [selectors.game_with_seats(stored(game).pk) for _ in range(2)]
    version = rest(ala, game)["version"]
    bots_read = selectors.game_with_seats(stored(game).pk)
    bot_rests(game)

    def read_before(earlier):
        return mock.patch.object(
            selectors, "game_with_seats", side_effect=[earlier, selectors.game_with_seats(stored(game).pk)]
        )

    with read_before(reads[0]):
        assert refusal(move(ala, game, "walk:1,1", version=version - 1)) == (409, "stale_version")
    with read_before(reads[1]):
        assert ok(move(ala, game, "camp:rest", version=version - 1))["version"] == version + 1
    with read_before(bots_read):
        assert not moves.submit_for_bot(game_id=stored(game).pk, version=version, actions=["camp:rest"])
    assert_log_gives_snapshot(stored(game))
