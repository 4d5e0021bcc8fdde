import pytest

from tests.games.engine.positions import (
    after,
    bank,
    field,
    held,
    options,
    position,
    reason,
)

NO_BASICS = {"mushroom": 0, "berry": 0, "herb": 0}


def test_small_harvest_gains_one_and_leaves_one():
    state = after(position(cards=["small_harvest"]), "small_harvest:harvest:herb")
    assert (held(state), field(state, "0,1")["goods"]) == ({"herb": 1}, {"herb": 1})
    assert (state.seat, bank(state)["herb"]) == (1, 18)


def test_a_harvest_needs_the_good_in_the_bank():
    state = position(cards=["small_harvest"], bank={"berry": 0})
    assert options(state, "small_harvest:harvest:") == {"mushroom", "herb"}


def test_harvesting_the_last_good_leaves_none():
    state = after(position(cards=["small_harvest"], bank={"herb": 1}), "small_harvest:harvest:herb")
    assert held(state) == {"herb": 1}
    assert "goods" not in field(state, "0,1")


def test_big_harvest_must_be_made_twice_and_the_goods_may_differ():
    state = after(position(cards=["big_harvest"]), "big_harvest:harvest:herb")
    assert options(state) == {"harvest:mushroom", "harvest:berry", "harvest:herb"}
    state = after(state, "harvest:berry")
    assert held(state) == field(state, "0,1")["goods"] == {"herb": 1, "berry": 1}
    assert state.seat == 1


def test_the_second_harvest_is_skipped_when_the_bank_is_empty():
    state = position(cards=["big_harvest"], bank=NO_BASICS | {"herb": 2})
    assert after(state, "big_harvest:harvest:herb").seat == 1


def test_a_discard_comes_before_the_second_harvest_and_can_make_it_possible():
    state = position(cards=["big_harvest"], goods={"berry": 10}, bank=NO_BASICS | {"herb": 1})
    state = after(state, "big_harvest:harvest:herb")
    assert options(state) == {"discard:berry", "discard:herb"}
    assert options(after(state, "discard:berry")) == {"harvest:berry"}


@pytest.mark.parametrize(
    ("card", "good", "container"),
    [
        ("mushroom_basket", "mushroom", "basket"),
        ("berry_jar", "berry", "jar"),
        ("herb_pouch", "herb", "pouch"),
    ],
)
def test_packing_turns_two_goods_into_a_container_and_leaves_another(card, good, container):
    state = after(position(cards=[card], goods={good: 5}), f"{card}:pack")
    assert options(state) == {"pack", "end_turn"}
    state = after(state, "pack")
    assert (held(state), field(state, "0,1")["goods"]) == ({good: 1, container: 2}, {container: 2})
    assert state.seat == 1


def test_packing_needs_a_container_in_the_bank():
    state = position(cards=["berry_jar"], goods={"berry": 4}, bank={"jar": 0})
    assert reason(state, "berry_jar:pack") == "The bank has run out of this good: jar"


def test_packing_the_last_container_leaves_none_and_ends_the_turn():
    state = after(position(cards=["berry_jar"], goods={"berry": 4}, bank={"jar": 1}), "berry_jar:pack")
    assert (state.seat, held(state)) == (1, {"berry": 2, "jar": 1})
    assert "goods" not in field(state, "0,1")
