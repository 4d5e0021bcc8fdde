"""Goals: true, made from the seat's view alone, and good enough to play a game by."""

import re
from random import Random

import pytest
from django.utils import translation

from games import engine
from games.engine.views.passing import pass_until
from games.presentation import goals
from tests.games.engine.positions import ROW, position
from tests.games.support import recorded


def of_kind(state, kind, seat=0):
    return [goal for goal in goals.of_seat(state, seat) if goal["kind"] == kind]


def dealt(edition, seed, players=2):
    edition = engine.bundled_edition(edition)
    return engine.State(edition, engine.deal(edition, players, Random(seed)))


def test_a_first_goal_names_what_is_missing_and_the_move_that_gets_it():
    state = dealt("bieszczady-2", 1)
    found = {goal["subject"]: goal for goal in of_kind(state, "panorama")}
    assert len(found) == 3
    mushroom = found["panorama-1a"]
    assert (mushroom["points"], mushroom["missing"], mushroom["action"]) == (3, {"mushroom": 1}, "march:1,0")
    assert mushroom["next_step"] == "Get 1 mushroom at A5, 2 steps away."
    state.apply("march:1,0")
    assert goals.of_seat(state, 0)[0]["action"] == "collect"
    state.apply("collect")
    waiting = goals.of_seat(state, 0)[0]
    assert (waiting["next_step"], waiting.keys() & {"missing", "action"}) == ("Play Camp.", set())
    pass_until(state, 0)
    assert goals.of_seat(state, 0)[0]["action"] == "camp:panorama:panorama-1a"


def test_of_two_moves_to_one_field_a_goal_takes_the_shorter():
    state = dealt("bieszczady-1", 0)
    assert state.allows("march:-1,0")
    assert "walk:-1,0" in [goal["action"] for goal in of_kind(state, "panorama")]


def test_with_no_card_to_move_by_the_next_step_is_a_rest():
    first = of_kind(position(seat={"played": ["walk", "march"]}), "panorama")[0]
    assert first["action"] == "camp:rest"
    assert first["next_step"].endswith("First camp, to take your cards back.")


def test_peaks_and_stones_are_goals_once_the_map_has_them():
    assert of_kind(position(), "add_peak") == of_kind(position(), "stone") == []
    state = position(tiles=ROW[:1], at="2,0", goods={"mushroom": 3, "berry": 3, "herb": 3})
    (peak,) = of_kind(state, "add_peak")
    assert (peak["target"], "missing" in peak) == ("4,0", False)
    state.apply(peak["action"])
    state.apply(of_kind(state, "add_peak")[0]["action"])
    assert state.scores()[0].total == peak["points"]
    (stone,) = of_kind(state, "stone", seat=1)
    assert stone["points"] == 3 * state.board.fields[state.board.index[stone["target"]]].peak.value


def test_a_last_turn_has_only_the_goals_that_it_can_reach():
    table = {"tiles": ROW[:1], "at": "2,0", "goods": {"mushroom": 3, "berry": 3, "herb": 3}}
    rested, tired = ({"seat": {"played": played}, **table} for played in ([], ["march"]))
    assert of_kind(position(**tired), "add_peak") and of_kind(position(**tired), "discover")
    assert {goal["kind"] for goal in goals.of_seat(position(**tired, turns_left=2), 0)} == {"panorama"}
    last = position(**rested, turns_left=2)
    assert [goal["action"] for goal in of_kind(last, "add_peak")] == ["march:4,0"]
    assert goals.of_seat(last, 1) == []
    last.apply("camp:rest")
    assert goals.of_seat(last, 0) == []


@pytest.mark.parametrize("language", ["en", "pl"])
def test_goals_are_true_and_follow_from_the_view(language):
    record, rng = engine.parse_record(recorded("three-mixed")), Random(0)
    state, kinds = record.start(), set()
    with translation.override(language):
        for number, action in enumerate(record.actions):
            if number % 7 == 0:
                seat = rng.randrange(state.players)
                seen, found = engine.view(state, seat), goals.of_seat(state, seat)
                assert found == goals.of_seat(engine.sample(state.edition, seen, rng), seat)
                held = seen["seats"][seat]["backpack"] | {"endorphin": seen["seats"][seat]["endorphins"]}
                for goal in found:
                    kinds.add(goal["kind"])
                    short = {good: count - held.get(good, 0) for good, count in goal.get("cost", {}).items()}
                    assert goal.get("missing", {}) == {good: n for good, n in short.items() if n > 0}
                    assert "action" not in goal or (seat == state.seat and state.allows(goal["action"]))
                    assert not re.search(r"\d,-?\d|None|%", goal["text"] + goal["next_step"])
            state.apply(action)
    assert kinds == {"panorama", "add_peak", "stone", "discover"}
    assert goals.of_seat(state, 0) == []


@pytest.mark.parametrize("edition", engine.BUNDLED_IDS)
def test_players_who_only_follow_their_goals_finish_a_game(edition):
    state = dealt(edition, 2)
    while not state.ended:
        offered = [goal["action"] for goal in goals.of_seat(state, state.seat) if "action" in goal]
        fallbacks = [action for action in ("collect", "end_turn", "camp:rest") if state.allows(action)]
        state.apply([*offered, *fallbacks, *state.legal()][0])
    assert state.ended == "end_conditions"
    assert min(score.total for score in state.scores()) > 50
