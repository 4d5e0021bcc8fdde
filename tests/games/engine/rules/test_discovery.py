from games.engine import view
from tests.games.engine.positions import (
    ROW,
    after,
    bank,
    edition_with,
    field,
    held,
    options,
    position,
    reason,
    seen,
)


def test_a_tile_goes_across_a_triangle_of_your_tile():
    assert options(position(), "discovery:tile:") == {"0,-1", "1,0", "-1,0"}


def test_the_cell_under_the_start_tile_is_blocked():
    state = position(tiles=[("forest-3", 1, 0), ("forest-2", 1, 1)], at="4,4")
    assert options(state, "discovery:tile:") == {"2,1", "1,2"}


def test_a_joined_field_discovers_from_both_tiles():
    state = position(tiles=ROW[:1], at="2,0")
    assert options(state, "discovery:tile:") == {"0,-1", "-1,0", "1,-1", "2,0", "1,1"}


def test_the_top_tile_is_laid_and_both_halves_are_gained():
    state = after(position(), "discovery:tile:1,0")
    assert held(state) == field(state, "2,0")["gain"] == {"berry": 1, "mushroom": 1}
    assert field(state, "2,0")["tiles"] == ["start", "forest-1"]
    assert (state.seat, view(state, 0)["stacks"]["terrain"]) == (1, 12)


def test_a_tile_that_joins_several_gives_only_the_field_shared_with_yours():
    state = position(tiles=[("forest-3", 1, 0), ("forest-2", 0, -1)], at="4,0")
    state = after(state, "discovery:tile:1,-1")
    assert held(state) == field(state, "4,-2")["gain"] == {"herb": 2}
    assert field(state, "2,-4")["gain"] == {"herb": 1, "mushroom": 1}
    assert field(state, "2,-4")["tiles"] == ["forest-2", "forest-1"]


def test_a_joined_field_has_both_terrains():
    assert field(position(tiles=ROW), "6,0")["terrains"] == ["forest", "meadow"]
    assert field(position(tiles=ROW), "2,0")["terrains"] == ["forest"]


def test_pawns_and_goods_stay_on_a_triangle_that_is_joined():
    state = after(position(others=["2,0"], lying={"2,0": {"jar": 1}}), "discovery:tile:1,0")
    assert (seen(state, 1)["position"], field(state, "2,0")["goods"]) == ("2,0", {"jar": 1})


def test_a_tile_without_the_facing_triangle_gives_your_half():
    def drop_west(data):
        del data["tiles"][0]["edges"]["west"]
        data["tiles"][0]["paths"].remove(["a", "west"])

    assert held(after(position(edition=edition_with(drop_west)), "discovery:tile:1,0")) == {"berry": 1}


def test_discovery_is_legal_when_it_brings_nothing():
    assert held(after(position(bank={"berry": 0, "mushroom": 0}), "discovery:tile:1,0")) == {}


def test_no_tile_is_laid_from_an_empty_stack():
    assert reason(position(terrain_stack=[]), "discovery:tile:1,0") == "No terrain tile is left"


def test_only_basic_goods_are_sold():
    assert options(position(goods={"herb": 1, "jar": 1}), "discovery:sell:") == {"herb"}


def test_selling_goes_on_until_the_seat_stops_or_runs_out():
    state = after(position(goods={"herb": 1, "berry": 1}), "discovery:sell:herb")
    assert options(state) == {"sell:berry", "end_turn"}
    assert held(after(state, "end_turn")) == {"berry": 1, "endorphin": 1}
    sold_out = after(state, "sell:berry")
    assert (sold_out.seat, held(sold_out)) == (1, {"endorphin": 2})


def test_selling_to_a_bank_without_endorphins_brings_nothing():
    state = after(position(goods={"herb": 1}, bank={"endorphin": 0, "herb": 3}), "discovery:sell:herb")
    assert (held(state), bank(state)["herb"]) == ({}, 4)
