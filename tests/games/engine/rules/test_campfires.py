from games.engine import describe, dump, view
from tests.games.engine.positions import (
    ROW,
    after,
    arrived,
    edition_with,
    held,
    options,
    seen,
)

DECK = ["extra_herb", "tall_stone", "tall_stone", "jar_points", "extra_peak", "extra_berry", "pouch_points"]
BURY = "bury:tall_stone,extra_peak,jar_points,tall_stone"


def on_peak(peak="forest-peak-1", campfire=DECK, **changes):
    """forest-peak-1 gives one draw, rock-peak-1 two, and meadow-peak-2 one and a berry."""
    return arrived("3,1", tiles=ROW, peaks={"3,1": peak}, campfire=campfire, **changes)


def test_five_cards_are_drawn_and_one_must_be_kept():
    assert on_peak().reveals("stone:1")
    state = after(on_peak(), "stone:1")
    assert options(state) == {"keep:extra_herb", "keep:tall_stone", "keep:jar_points", "keep:extra_peak"}


def test_only_the_seat_that_drew_sees_the_cards():
    state = after(on_peak(), "stone:1")
    assert view(state, 0)["drawn"] == DECK[:5]
    assert "drawn" not in view(state, 1)
    assert "drawn" not in view(state, None)


def test_there_is_one_bury_for_each_distinct_order():
    state = after(on_peak(), "stone:1")
    assert len(after(state, "keep:extra_herb").legal()) == 12
    assert len(after(state, "keep:tall_stone").legal()) == 24


def test_buried_cards_go_under_the_deck_the_first_nearest_the_top():
    state = after(on_peak(), "stone:1", "keep:extra_herb", BURY)
    assert dump(state)["campfire"] == [*DECK[5:], "tall_stone", "extra_peak", "jar_points", "tall_stone"]
    assert (state.seat, seen(state)["campfires"]) == (1, ["extra_herb"])


def test_burying_is_skipped_when_there_is_one_order():
    state = after(on_peak(campfire=DECK[:3]), "stone:1", "keep:extra_herb")
    assert (state.seat, dump(state)["campfire"]) == (1, ["tall_stone", "tall_stone"])


def test_the_last_card_is_still_kept_explicitly():
    assert after(on_peak(campfire=DECK[:1]), "stone:1").legal() == ["keep:extra_herb"]


def test_an_empty_deck_gives_nothing_and_reveals_nothing():
    state = on_peak(campfire=[])
    assert not state.reveals("stone:1")
    assert "gain" not in describe(state, "stone:1")
    assert view(after(state, "stone:1"), 1)["pending"] == {}


def test_a_double_draw_comes_one_after_the_other_and_the_bury_reveals():
    state = after(on_peak("rock-peak-1"), "stone:1")
    assert not state.reveals("keep:extra_herb")
    state = after(state, "keep:extra_herb")
    assert state.reveals(BURY)
    state = after(state, BURY)
    assert view(state, 0)["drawn"] == [*DECK[5:], "tall_stone", "extra_peak", "jar_points"]
    state = after(state, "keep:extra_berry")
    assert not any(state.reveals(action) for action in state.legal())
    assert after(state, state.legal()[0]).seat == 1


def test_a_keep_reveals_when_it_starts_the_second_draw():
    state = after(on_peak("rock-peak-1", DECK[:3]), "stone:1")
    assert (state.reveals("keep:extra_herb"), state.reveals("keep:tall_stone")) == (True, False)


def test_the_second_draw_lapses_when_the_first_took_the_last_card():
    state = after(on_peak("rock-peak-1", DECK[:1]), "stone:1")
    assert not state.reveals("keep:extra_herb")
    assert after(state, "keep:extra_herb").seat == 1


def test_discards_come_before_the_draw_and_the_last_one_reveals():
    state = on_peak("meadow-peak-2", goods={"jar": 10}, campfires=["extra_berry"])
    assert not state.reveals("stone:1")
    state = after(state, "stone:1")
    assert "drawn" not in view(state, 0)
    assert not state.reveals("discard:jar")
    state = after(state, "discard:jar")
    assert state.reveals("discard:jar")
    assert after(state, "discard:jar").step == "keep"


def test_a_card_does_not_work_on_the_reward_that_brought_it():
    state = after(on_peak("meadow-peak-2", ["extra_berry"]), "stone:1", "keep:extra_berry")
    assert held(state) == {"berry": 1}


def test_a_second_copy_may_be_kept():
    state = after(on_peak(campfires=["tall_stone"]), "stone:1", "keep:tall_stone")
    assert seen(state)["campfires"] == ["tall_stone", "tall_stone"]


def test_a_trade_may_give_a_card_which_works_in_the_next_trade():
    trades = [{"pay": {"endorphin": 1}, "gain": {"herb": 1, "campfire": 1}}]
    edition = edition_with(lambda data: data["start_tile"]["fields"]["f"].update(trades=trades))
    state = arrived("1,1", edition=edition, goods={"endorphin": 2}, campfire=["extra_herb"])
    assert state.reveals("trade:0")
    assert held(after(state, "trade:0", "keep:extra_herb", "trade:0")) == {"herb": 3}


def test_extra_peak_must_add_a_free_peak_with_its_badge():
    state = arrived("4,0", tiles=ROW, goods={"mushroom": 2, "berry": 2}, campfires=["extra_peak"])
    state = after(state, "add_peak:3,1")
    assert state.legal() == ["add_peak:5,-1"]
    assert "pay" not in describe(state, "add_peak:5,-1")
    state = after(state, "add_peak:5,-1")
    assert (state.seat, held(state), seen(state)["badges"]) == (1, {"mushroom": 1, "berry": 1}, [3, 3])


def test_extra_peak_needs_a_site_on_the_same_tile_and_a_peak():
    ready = {"tiles": ROW, "goods": {"mushroom": 1, "berry": 1}, "campfires": ["extra_peak"]}
    assert after(arrived("4,0", **ready, peaks={"5,-1": "forest-peak-2"}), "add_peak:3,1").seat == 1
    stacks = [["forest-peak-1"], ["meadow-peak-1"], ["rock-peak-1"]]
    assert after(arrived("4,0", **ready, peak_stacks=stacks), "add_peak:3,1").seat == 1


def test_a_free_peak_earns_no_further_one_but_the_next_paid_one_does():
    def four_sites(data):
        data["tiles"][2]["sites"].update(r=[-1, 0], s=[1, 0])
        data["tiles"][2]["paths"] += [["b", "r"], ["a", "s"]]

    ready = {"tiles": ROW, "goods": {"mushroom": 2, "berry": 2}, "campfires": ["extra_peak"] * 2}
    state = after(arrived("4,0", edition=edition_with(four_sites), **ready), "add_peak:3,1", "add_peak:5,-1")
    assert options(state) == {"add_peak:3,0", "add_peak:5,0", "end_turn"}
    assert after(state, "add_peak:3,0").legal() == ["add_peak:5,0"]
