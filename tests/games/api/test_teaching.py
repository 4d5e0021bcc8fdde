"""Goals through the API, and playing on from a finished game."""

import pytest

from fivepeaks.core.live import holds
from tests.api import ok, refusal
from tests.games.api.test_practice import cut, practise
from tests.games.support import events, move, start, stored

POSITION = ["board", "market", "panoramas", "bank", "stacks", "turn", "active_seat"]


def test_goals_come_only_when_asked_for_and_only_to_those_who_play(ala, bartek, celina):
    path = start(ala, bartek, visibility="public")
    assert not ok(ala.get(path)).keys() & {"goals", "unavailable"}
    mine, theirs, watched = (ok(each.get(f"{path}?explain=true")) for each in (ala, bartek, celina))
    assert mine["unavailable"] and any("action" in goal for goal in mine["goals"])
    assert mine["goals"] == ok(ala.get(f"{path}/actions?explain=true"))["goals"]
    assert theirs["goals"] and not theirs["unavailable"]
    assert not any("action" in goal for goal in theirs["goals"])
    assert watched["goals"] == watched["unavailable"] == []


def test_a_preview_a_move_and_a_wait_explain_too(ala, bartek):
    path = start(ala, bartek)
    version = stored(path).version
    waits = [bartek.get(f"{path}?since={version}&wait=5{more}") for more in ("&explain=true", "")]
    body = {"version": version, "actions": ["march:-1,-1", "collect"]}
    previewed = ok(ala.post(f"{path}/preview?explain=true", **body))
    assert ok(ala.post(f"{path}/moves?explain=true", **body))["goals"] == previewed["goals"] != []
    explained, plain = map(holds.attached, waits)
    assert explained.question != plain.question
    assert explained.attempt()["goals"] and "goals" not in plain.attempt()


def test_a_finished_game_is_played_on_from_any_version(ala):
    path, _game = practise(ala, record=cut("two-campfires", 60))
    ok(ala.post(f"{path}/resign"))
    version = [event["version"] for event in events(ala, path) if "action" in event][39]
    then = ok(ala.get(f"{path}?at={version}"))
    _path, again = practise(ala, game=path.removeprefix("/games/"), at=version, level="normal")
    assert [again[key] for key in POSITION] == [then[key] for key in POSITION]
    assert (again["your_turn"], again["your_seat"]) == (True, then["active_seat"])
    assert practise(ala, game=path.removeprefix("/games/"))[1]["turn"] == 0


@pytest.mark.parametrize("body", [{}, {"at": 2}])
def test_only_a_finished_game_that_one_may_see_is_played_on(ala, bartek, celina, body):
    path = start(ala, bartek)
    body = {"game": path.removeprefix("/games/"), **body}
    ok(move(ala, path, "camp:rest"))
    assert refusal(ala.post("/practice-games", **body)) == (409, "game_not_finished")
    ok(ala.post(f"{path}/resign"))
    assert refusal(celina.post("/practice-games", **body)) == (404, "not_found")
    assert ala.post("/practice-games", **body | {"at": 999}).json()["field"] == "at"
    assert refusal(ala.post("/practice-games", **body, scenario="buy")) == (400, "invalid_request")
    practise(bartek, **body)
