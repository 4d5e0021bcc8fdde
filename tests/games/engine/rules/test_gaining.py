import pytest

from tests.games.engine.positions import (
    ROW,
    after,
    arrived,
    bank,
    field,
    held,
    options,
    position,
)


def test_ten_goods_fit_and_endorphins_take_no_room():
    state = after(arrived("-1,0", goods={"jar": 9, "endorphin": 30}), "collect")
    assert (state.seat, held(state)) == (1, {"jar": 9, "mushroom": 1, "endorphin": 30})


def test_the_whole_gain_comes_first_and_then_goods_are_discarded_one_by_one():
    state = after(arrived("7,1", tiles=ROW, goods={"jar": 9, "endorphin": 1}), "collect")
    assert (held(state)["berry"], options(state)) == (3, {"discard:berry", "discard:jar"})
    assert after(state, "discard:jar").step == "discard"
    state = after(state, "discard:jar", "discard:berry")
    assert (state.seat, bank(state)["jar"], bank(state)["berry"]) == (1, 13, 18)


def test_nothing_is_discarded_without_need():
    assert not options(position(goods={"jar": 10}), "discard")
    assert not options(arrived("-1,0", goods={"jar": 10}), "discard")


def test_arrival_goes_on_after_a_discard():
    state = arrived("0,0", goods={"jar": 10}, lying={"0,0": {"herb": 2}})
    assert options(after(state, "pick_up:herb:1", "discard:jar")) == {"collect", "end_turn"}


def test_trading_goes_on_after_a_discard():
    state = after(arrived("1,1", goods={"jar": 10, "endorphin": 2}), "trade:0", "discard:jar")
    assert (state.step, "end_turn" in state.legal()) == ("trade", True)


@pytest.mark.parametrize(("at", "good"), [("-1,0", "mushroom"), ("-1,-1", "berry"), ("-1,1", "herb")])
def test_an_extra_card_adds_one_of_its_own_good(at, good):
    assert held(after(arrived(at, campfires=[f"extra_{good}"]), "collect")) == {good: 2}
    others = [f"extra_{other}" for other in ("mushroom", "berry", "herb") if other != good]
    assert held(after(arrived(at, campfires=others), "collect")) == {good: 1}


def test_the_extra_comes_once_an_action_and_a_second_copy_adds_nothing():
    assert held(after(arrived("7,1", tiles=ROW, campfires=["extra_berry"] * 2), "collect")) == {"berry": 4}


def test_each_trade_brings_its_own_extra():
    state = after(arrived("1,1", goods={"endorphin": 2}, campfires=["extra_herb"]), "trade:2", "trade:2")
    assert held(state) == {"herb": 4}


def test_two_extra_cards_work_in_one_action():
    state = after(position(campfires=["extra_berry", "extra_mushroom"]), "discovery:tile:1,0")
    assert held(state) == {"berry": 2, "mushroom": 2}


def test_a_pick_up_brings_its_extra_from_the_bank():
    ready = {"lying": {"0,0": {"herb": 3}}, "campfires": ["extra_herb"]}
    state = after(arrived("0,0", **ready), "pick_up:herb:2")
    assert (held(state), bank(state)["herb"], field(state, "0,0")["goods"]) == ({"herb": 3}, 19, {"herb": 1})
    assert held(after(arrived("0,0", **ready, bank={"herb": 0}), "pick_up:herb:2")) == {"herb": 2}


def test_the_extra_is_taken_before_a_harvests_copy_is_left():
    state = position(cards=["small_harvest"], campfires=["extra_herb"], bank={"herb": 2})
    state = after(state, "small_harvest:harvest:herb")
    assert held(state) == {"herb": 2}
    assert "goods" not in field(state, "0,1")


def test_a_container_brings_no_extra():
    kept = ["extra_mushroom", "extra_peak", "tall_stone", "basket_points"]
    assert held(after(arrived("12,0", tiles=ROW, campfires=kept), "collect")) == {"jar": 1}
