"""`?hands=all`."""

from tests.api import ok, refusal
from tests.games.support import move, play_actions, recorded, rest, start, stored


def hands(shown):
    return [seat.get("hand") for seat in shown["seats"]]


def test_a_game_in_play_shows_no_more_with_it(ala, bartek, anonymous):
    game = start(ala, bartek, visibility="public")
    for caller in (ala, anonymous):
        for query in ("", "&at=3", "&since=1", "&since=1&wait=1"):
            asked, plain = caller.get(f"{game}?hands=all{query}"), caller.get(f"{game}?{query}")
            assert (asked.content, asked.get("ETag")) == (plain.content, plain.get("ETag"))
    assert refusal(ala.get(f"{game}?hands=mine")) == (400, "invalid_request")


def test_a_finished_game_shows_each_hand_as_its_owner_saw_it(ala, bartek, anonymous):
    game = start(ala, bartek, visibility="public")

    def own_hands():
        return [hands(ok(caller.get(game)))[seat] for seat, caller in enumerate((ala, bartek))]

    at_first = own_hands()
    ok(move(ala, game, "march:-1,-1", "collect"))
    rest(bartek, game)
    ok(bartek.post(f"{game}/resign"))
    assert hands(ok(anonymous.get(f"{game}?hands=all"))) == own_hands() != at_first
    assert hands(ok(anonymous.get(f"{game}?hands=all&until=my_turn&wait=1"))) == own_hands()
    assert hands(ok(anonymous.get(f"{game}?hands=all&at=3"))) == at_first
    assert hands(ok(anonymous.get(game))) == hands(ok(anonymous.get(f"{game}?at=3"))) == [None, None]


def test_each_form_has_its_own_tag(ala, bartek):
    game = start(ala, bartek)
    ok(ala.post(f"{game}/resign"))
    paths = game, f"{game}?hands=all"
    tags = [ala.get(path)["ETag"] for path in paths]
    statuses = [[ala.get(path, {"If-None-Match": tag}).status_code for tag in tags] for path in paths]
    assert statuses == [[304, 200], [200, 304]]


def test_a_preview_of_the_last_move_shows_one_hand(ala, bartek):
    record = recorded("two-purposeful")
    game, callers = start(ala, bartek, deal=record), [ala, bartek]
    play_actions(callers, game, record["actions"][:-1])
    row = stored(game)
    mover = callers[row.active_seat]
    shown = ok(mover.post(f"{game}/preview?hands=all", version=row.version, actions=record["actions"][-1:]))
    assert shown["status"] == "finished"
    assert hands(shown).count(None) == 1
