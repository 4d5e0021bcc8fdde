import pytest

from games.engine import dump, load, view
from tests.games.engine.positions import (
    ROW,
    after,
    arrived,
    position,
    reason,
)

FOUR_ROCK = {"13,1": "rock-peak-1", "11,-1": "rock-peak-2", "15,-1": "rock-peak-3", "17,1": "rock-peak-4"}
FIVE_ROCK = FOUR_ROCK | {"19,-1": "rock-peak-5"}
SIX = [f"panorama-{level}a" for level in range(1, 7)]


def with_seat_1(state, **changes):
    data = dump(state)
    data["seats"][1].update(changes)
    return load(state.edition, data)


def triggered(state):
    return view(state, None)["ending"]["triggered"]


def fifth_rock_peak(**changes):
    return arrived("20,0", tiles=ROW, peaks=FOUR_ROCK, goods={"pouch": 1, "mushroom": 2}, **changes)


def last_stone(peaks=FIVE_ROCK, **changes):
    return arrived("17,1", tiles=ROW, peaks=peaks, seat={"stones": [1]}, **changes)


def sixth_panorama(**changes):
    goods = {"basket": 2, "jar": 1, "pouch": 1, "herb": 2}
    return position(goods=goods, piles=[SIX[5:], [], []], seat={"panoramas": SIX[:5]}, **changes)


def test_one_condition_is_not_enough():
    assert not triggered(after(fifth_rock_peak(), "add_peak:19,-1"))
    assert not triggered(after(last_stone(FOUR_ROCK), "stone:1"))
    assert not triggered(after(sixth_panorama(), "camp:panorama:panorama-6a"))


@pytest.mark.parametrize("other", [{"stones": []}, {"panoramas": SIX}])
def test_the_fifth_rock_peak_joins_another_seats_condition(other):
    assert triggered(after(with_seat_1(fifth_rock_peak(), **other), "add_peak:19,-1"))


def test_the_last_stone_joins_either_other_condition():
    assert triggered(after(last_stone(), "stone:1"))
    assert triggered(after(with_seat_1(last_stone(FOUR_ROCK), panoramas=SIX), "stone:1"))


def test_the_sixth_panorama_joins_either_other_condition():
    assert triggered(after(sixth_panorama(tiles=ROW, peaks=FIVE_ROCK), "camp:panorama:panorama-6a"))
    assert triggered(after(with_seat_1(sixth_panorama(), stones=[]), "camp:panorama:panorama-6a"))


def test_two_seats_with_the_same_condition_count_once():
    assert not triggered(after(with_seat_1(last_stone(FOUR_ROCK), stones=[]), "stone:1"))


def test_the_end_is_triggered_only_at_the_close_of_the_turn():
    state = after(
        arrived("11,-1", tiles=ROW, peaks=FIVE_ROCK, seat={"stones": [1]}, campfire=["tall_stone"]), "stone:1"
    )
    assert (view(state, None)["ending"]["conditions_met"], triggered(state)) == (2, False)
    assert triggered(after(state, "keep:tall_stone"))


def test_every_seat_takes_a_last_turn_the_one_that_triggered_too():
    state, seats = after(last_stone(players=3), "stone:1"), []
    while not state.ended:
        seats.append(state.seat)
        state.apply("camp:rest")
    assert (seats, state.ended, state.legal()) == ([1, 2, 0], "end_conditions", [])
    assert reason(state, "camp:rest") == "The game is over"


def test_the_game_stops_when_the_last_seat_finishes_the_last_round():
    state = after(position(turn=2 * 119), "camp:rest")
    assert (state.round, state.ended) == (120, None)
    state = after(state, "camp:rest")
    assert (state.round, state.ended, triggered(state)) == (120, "round_limit", False)


def test_last_turns_are_played_past_the_round_limit():
    state = after(last_stone(turn=2 * 119), "stone:1", "camp:rest")
    assert (state.round, state.ended) == (121, None)
    assert after(state, "camp:rest").ended == "end_conditions"


def test_a_trigger_in_the_very_last_turn_beats_the_round_limit():
    state = position(tiles=ROW, peaks=FIVE_ROCK, others=["17,1"], turn=2 * 119 + 1, step="arrival")
    state = after(with_seat_1(state, stones=[1]), "stone:1")
    assert (state.ended, view(state, None)["ending"]["turns_left"]) == (None, 2)
