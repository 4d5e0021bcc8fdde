"""A game finishes under the rules that it began with."""

from games import engine
from tests.api import ok
from tests.games.engine.revisions import second_revision
from tests.games.support import BOT, assert_log_gives_snapshot, create, invite, rest, start, stored


def rested(caller, game):
    shown = rest(caller, game)
    assert_log_gives_snapshot(stored(game))
    return shown["rules"], shown["seats"][0]["endorphins"]


def test_games_of_the_first_revision_play_on_beside_those_of_the_second(ala, bartek):
    playing, waiting = start(ala, BOT), create(ala, invite(bartek))
    with second_revision():
        ok(bartek.post(f"{waiting}/join"))
        assert [rested(ala, game) for game in (playing, waiting, start(ala, BOT))] == [(1, 3), (1, 3), (2, 4)]
        assert ok(ala.get(f"{playing}?at=3"))["seats"][0]["endorphins"] == 3


def test_a_record_of_the_first_revision_replays_and_is_practised_under_it(ala):
    game = start(ala, BOT)
    rest(ala, game)
    ok(ala.post(f"{game}/resign"))
    with second_revision():
        record = ok(ala.get(f"{game}/record"))
        assert engine.view(engine.replay(engine.parse_record(record)), 0)["seats"][0]["endorphins"] == 3
        practice = ok(ala.post("/practice-games", record=record))
        assert (practice["rules"], practice["seats"][0]["endorphins"]) == (1, 3)
