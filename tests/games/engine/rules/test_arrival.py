from games.engine import view
from tests.games.engine.positions import (
    ROW,
    after,
    arrived,
    edition_with,
    field,
    held,
    options,
    position,
    seen,
)

PEAK = {"tiles": ROW, "peaks": {"3,1": "forest-peak-4"}}
TWO_PEAKS = {"mushroom": 2, "berry": 2}


def test_collecting_is_optional_and_ends_the_turn():
    state = after(position(), "walk:-1,0")
    assert options(state) == {"collect", "end_turn"}
    assert (after(state, "collect").seat, held(after(state, "collect"))) == (1, {"mushroom": 1})
    assert (after(state, "end_turn").seat, held(after(state, "end_turn"))) == (1, {})


def test_a_lone_triangle_is_a_full_field():
    assert held(after(position(), "march:2,0", "collect")) == {"berry": 1}


def test_the_turn_ends_by_itself_when_nothing_is_possible():
    assert after(position(), "walk:1,1").seat == 1


def test_collecting_takes_what_the_bank_has_even_nothing():
    assert held(after(arrived("7,1", tiles=ROW, bank={"berry": 2}), "collect")) == {"berry": 2}
    assert held(after(arrived("7,1", tiles=ROW, bank={"berry": 0}), "collect")) == {}


def test_any_number_of_a_lying_good_can_be_picked_up():
    state = arrived("0,0", lying={"0,0": {"herb": 2, "jar": 1}})
    assert options(state, "pick_up:") == {"herb:1", "herb:2", "jar:1"}


def test_each_kind_is_picked_up_once_and_the_field_is_used_afterwards():
    state = after(arrived("0,0", lying={"0,0": {"herb": 2, "jar": 1}}), "pick_up:herb:1")
    assert options(state) == {"pick_up:jar:1", "collect", "end_turn"}
    state = after(state, "pick_up:jar:1", "collect")
    assert (held(state), field(state, "0,0")["goods"]) == ({"herb": 1, "jar": 1, "endorphin": 1}, {"herb": 1})


def test_the_next_arrival_may_pick_up_the_same_kind():
    state = arrived("0,0", lying={"0,0": {"herb": 1}, "-1,0": {"herb": 1}})
    assert "pick_up:herb:1" in after(state, "pick_up:herb:1", "end_turn", "walk:-1,0").legal()


def test_picked_up_goods_can_pay_for_the_field():
    state = arrived("9,-1", tiles=ROW, lying={"9,-1": {"berry": 2}})
    assert options(after(state, "pick_up:berry:2")) == {"trade:1", "end_turn"}


def test_nothing_is_picked_up_after_the_field_is_used():
    state = after(arrived("1,1", goods={"endorphin": 2}, lying={"1,1": {"jar": 1}}), "trade:0")
    assert options(state) == {"trade:0", "trade:1", "trade:2", "end_turn"}


def test_goods_are_not_picked_up_without_a_move():
    state = after(position(cards=["small_harvest"]), "small_harvest:harvest:herb", "camp:rest")
    assert not options(state, "pick_up")


def test_trades_repeat_and_mix_until_nothing_is_affordable():
    state = after(arrived("1,1", goods={"endorphin": 2}), "trade:0", "trade:2")
    assert (state.seat, held(state)) == (1, {"mushroom": 1, "herb": 1})


def test_a_trade_needs_its_good_in_the_bank():
    assert options(arrived("1,1", goods={"endorphin": 1}, bank={"berry": 0}), "trade:") == {"0", "2"}


def test_a_trade_needs_only_one_of_each_good_and_no_endorphin():
    trades = [{"pay": {"jar": 1}, "gain": {"herb": 3, "endorphin": 2}}]
    edition = edition_with(lambda data: data["start_tile"]["fields"]["f"].update(trades=trades))
    state = arrived("1,1", edition=edition, goods={"jar": 1}, bank={"herb": 1, "endorphin": 0})
    assert held(after(state, "trade:0")) == {"herb": 1}


def test_a_peak_is_paid_for_and_brings_the_next_badge():
    state = arrived("4,0", tiles=ROW, goods={"mushroom": 1, "berry": 1})
    assert options(state) == {"add_peak:3,1", "add_peak:5,-1", "end_turn"}
    assert state.reveals("add_peak:3,1")
    state = after(state, "add_peak:3,1")
    assert (state.seat, held(state), seen(state)["badges"]) == (1, {}, [3])
    assert field(state, "3,1")["peak"]["id"] == "forest-peak-1"


def test_badges_are_taken_from_the_top_of_their_stack():
    edition = edition_with(lambda data: data["badges"].update(forest=[9, 7, 5, 3, 1]))
    state = after(
        arrived("4,0", edition=edition, tiles=ROW, goods=TWO_PEAKS), "add_peak:3,1", "add_peak:5,-1"
    )
    assert seen(state)["badges"] == [9, 7]
    assert view(state, None)["stacks"]["peaks"][0] == {"terrain": "forest", "size": 3, "next_badge": 5}


def test_a_further_peak_is_paid_for_again():
    state = after(arrived("4,0", tiles=ROW, goods=TWO_PEAKS), "add_peak:3,1")
    assert options(state) == {"add_peak:5,-1", "end_turn"}
    assert held(after(state, "add_peak:5,-1")) == {}


def test_a_peak_needs_one_of_the_tiles_terrain_to_be_left():
    state = position(
        at="4,-1", tiles=ROW, goods=TWO_PEAKS, peak_stacks=[[], ["meadow-peak-1"], ["rock-peak-1"]]
    )
    assert after(state, "walk:4,0").seat == 1


def test_a_stone_is_free_brings_the_reward_and_ends_the_turn():
    state = arrived("3,1", **PEAK)
    assert options(state) == {"stone:1", "stone:2", "stone:3", "end_turn"}
    state = after(state, "stone:3")
    assert (state.seat, held(state), seen(state)["stones"]) == (1, {"endorphin": 2}, [3, 2, 2, 1])


def test_a_stone_must_be_smaller_than_the_top_one():
    assert options(arrived("3,1", **PEAK, stones={"3,1": [[1, 3]]}), "stone:") == {"1", "2"}
    state = arrived("3,1", **PEAK, players=3, stones={"3,1": [[1, 3], [2, 2]]})
    assert options(state, "stone:") == {"1"}
    assert [stone["seat"] for stone in field(after(state, "stone:1"), "3,1")["stones"]] == [1, 2, 0]


def test_nothing_goes_on_the_smallest_stone():
    assert after(position(at="4,0", **PEAK, stones={"3,1": [[1, 1]]}), "walk:3,1").seat == 1


def test_a_seat_has_one_stone_on_a_peak():
    assert after(position(at="4,0", **PEAK, stones={"3,1": [[0, 3], [1, 2]]}), "walk:3,1").seat == 1


def test_only_stones_still_held_are_placed():
    assert options(arrived("3,1", **PEAK, seat={"stones": [2]}), "stone:") == {"2"}


def test_a_stone_is_placed_even_if_its_reward_has_run_out():
    assert held(after(arrived("3,1", **PEAK, bank={"endorphin": 0}), "stone:1")) == {}
