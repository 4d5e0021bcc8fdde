"""Real threads, each with its own connection."""

from datetime import timedelta
from functools import partial

import pytest
from django.utils import timezone

from games.models import Game
from games.presentation.stream import UserStream
from games.services import clocks, uptime
from tests.api import Caller, ok
from tests.games.support import (
    BOT,
    ME,
    OPEN,
    assert_log_gives_snapshot,
    create,
    invite,
    kinds,
    move,
    rest,
    start,
    stored,
)
from tests.games.test_streams import parse
from tests.races import together

pytestmark = pytest.mark.django_db(transaction=True)


def test_ten_different_submits_at_one_version_leave_one_move(ala, bartek):
    game = start(ala, bartek)
    view = ok(ala.get(game))
    actions = [action["id"] for action in view["prompt"]["actions"]][:10]
    replies = together(
        *[partial(move, Caller(ala.user), game, one, version=view["version"]) for one in actions]
    )
    assert sorted(reply.status_code for reply in replies) == [200] + [409] * 9
    accepted = next(one for one, reply in zip(actions, replies, strict=True) if reply.status_code == 200)
    assert stored(game).moves.get().actions == [accepted]
    assert_log_gives_snapshot(stored(game))


def test_ten_identical_submits_all_succeed_as_one_move(ala, bartek):
    game = start(ala, bartek)
    version = stored(game).version
    replies = together(
        *[partial(move, Caller(ala.user), game, "camp:rest", version=version) for _ in range(10)]
    )
    assert {ok(reply)["version"] for reply in replies} == {version + 1}
    assert stored(game).moves.count() == 1


def test_a_move_racing_its_own_timeout_has_one_outcome(ala, bartek):
    for _ in range(10):
        game = start(ala, bartek)
        row = stored(game)
        Game.objects.filter(pk=row.pk).update(deadline=timezone.now() - timedelta(minutes=1))
        uptime.mark()
        reply, _ = together(
            partial(move, ala, game, "camp:rest", version=row.version), partial(clocks.tend, row.pk)
        )
        assert (reply.status_code, kinds(ala, game, row.version)) in [(200, ["action"]), (409, ["timed_out"])]


def test_of_people_taking_the_last_seat_one_gets_it(ala):
    game = create(ala, OPEN, visibility="public")
    replies = together(*[partial(Caller.guest().post, f"{game}/join") for _ in range(4)])
    assert sorted(reply.status_code for reply in replies) == [200, 409, 409, 409]
    assert kinds(ala, game) == ["created", "joined", "started"]


def test_simultaneous_creations_with_one_key_make_one_game(ala):
    request = ("POST", "/games", {"seats": [ME, BOT]}, {"Idempotency-Key": "once"})
    replies = together(*[partial(Caller(ala.user).request, *request) for _ in range(5)])
    assert {ok(reply)["id"] for reply in replies} == {str(Game.objects.get().pk)}


def test_a_stream_misses_nothing_while_games_commit_side_by_side(ala, bartek):
    games = [start(ala, bartek) for _ in range(4)]
    stream = UserStream(ala.user.pk)
    stream.open("")
    done, heard = [], []

    def play(game, callers):
        try:
            for caller in callers * 6:
                caller.checks_replies = False
                rest(caller, game)
        finally:
            done.append(game)

    def listen():
        while len(done) < len(games):
            heard.extend(parse(stream.read()))
        heard.extend(parse(stream.read()))

    together(listen, *[partial(play, game, [Caller(ala.user), Caller(bartek.user)]) for game in games])
    for game in games:
        assert [data["version"] for _, data in heard if game.endswith(data["game"])] == list(range(4, 16))


def test_two_who_ask_for_a_rematch_at_once_get_the_same_game(ala, bartek):
    game = start(ala, bartek)
    ok(ala.post(f"{game}/resign"))
    replies = together(*(partial(caller.post, f"{game}/rematch") for caller in (ala, bartek)))
    assert (len({ok(reply)["id"] for reply in replies}), Game.objects.count()) == (1, 2)


def test_a_seat_that_is_accepted_as_it_is_given_away_goes_to_one_of_the_two(ala, bartek):
    for _ in range(4):
        game = create(ala, invite(bartek))
        joined, changed = together(
            partial(bartek.post, f"{game}/join"), partial(ala.put, f"{game}/seats/1", **BOT)
        )
        assert (joined.status_code, changed.status_code) in ((200, 409), (404, 200))
        assert stored(game).seats.filter(user=bartek.user).exists() == (joined.status_code == 200)


def test_two_invitees_with_a_block_who_accept_at_once_do_not_both_sit(ala, bartek, celina):
    ok(ala.put("/me/blocks/Bartek"))
    game = create(celina, invite(ala), invite(bartek))
    replies = together(*[partial(caller.post, f"{game}/join") for caller in (ala, bartek)])
    assert sorted(reply.status_code for reply in replies) == [200, 403]
