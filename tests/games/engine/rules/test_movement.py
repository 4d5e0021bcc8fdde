import pytest

from games.engine import describe
from tests.games.engine.positions import (
    ROW,
    after,
    edition_with,
    options,
    position,
    reason,
    seen,
)


def test_walk_takes_exactly_one_step():
    assert options(position(), "walk:") == {"-1,0", "-1,1", "1,1"}


def test_march_takes_exactly_two_steps():
    assert options(position(at="0,0", others=["-2,0"]), "march:") == {"-1,0", "0,-2", "0,1", "2,0"}


def test_sightseeing_takes_one_or_two_steps():
    state = position(at="2,0", others=["-2,0"], cards=["sightseeing"])
    assert options(state, "sightseeing:") == {"1,1", "0,0", "0,1"}


def test_run_takes_exactly_four_steps():
    state = position(tiles=ROW, at="2,0", others=["20,0"], cards=["run"])
    assert options(state, "run:") == {"-1,0", "-1,1", "-2,0", "-1,-1", "0,-2", "4,-2", "4,2", "6,0"}
    assert reason(state, "run:0,0") == "Run needs exactly 4 steps"


def test_a_pawn_is_jumped_over_along_any_of_its_paths():
    state = position(at="2,0", others=["1,1"])
    assert options(state, "walk:") == {"0,0", "0,1"}


def test_a_chain_of_jumps_counts_as_one_step():
    state = position(players=4, at="2,0", others=["1,1", "0,0", "-1,-1"])
    assert options(state, "walk:") == {"0,1", "0,-2", "-1,0"}
    assert describe(state, "walk:0,-2")["path"] == ["2,0", "1,1", "0,0", "-1,-1", "0,-2"]


def test_a_pawn_in_a_dead_end_leads_nowhere():
    assert options(position(at="1,1", others=["2,0"]), "walk:") == {"0,0", "0,1"}


def test_a_move_never_returns_to_the_field_it_left():
    state = position(at="-2,0", others=["-1,0"])
    assert "-2,0" not in options(state, "march:")
    assert reason(state, "march:-2,0") == "A move must end on another field"


def test_a_field_is_not_jumped_over_twice():
    # From 0,0 over 1,1 to the dead end 2,0, the only way on would be back over 1,1.
    assert options(position(at="0,0", others=["1,1"]), "march:") == {"-1,0", "-1,1", "0,-2"}


def test_the_parking_is_jumped_over_while_anyone_waits_there():
    assert options(position(at="1,1"), "walk:") == {"0,0", "2,0", "-1,0", "-1,1"}


def test_the_empty_parking_is_a_field_without_effect():
    state = after(position(at="1,1", others=["0,-2"]), "walk:0,1")
    assert (state.seat, seen(state)["position"]) == (1, "0,1")


def test_a_site_has_no_paths_until_its_peak_is_added():
    assert options(position(tiles=ROW, at="4,0"), "walk:") == {"5,1", "3,-1", "4,-1"}
    assert "3,1" in options(position(tiles=ROW, at="4,0", peaks={"3,1": "forest-peak-1"}), "walk:")


def test_a_joined_field_has_the_paths_of_both_tiles():
    assert options(position(tiles=ROW, at="2,0"), "walk:") == {"1,1", "3,-1"}


def test_shortcut_goes_straight_to_a_free_neighbour_without_a_path():
    state = position(at="-1,0", others=["-1,1"], cards=["shortcut"])
    assert options(state, "shortcut:") == {"-1,-1", "0,0", "-2,0"}


def test_shortcut_reaches_a_peak_but_not_a_site():
    at_hand = {"tiles": ROW, "at": "4,-1", "cards": ["shortcut"]}
    assert options(position(**at_hand), "shortcut:") == {"4,-2", "4,0", "3,-1"}
    assert "5,-1" in options(position(**at_hand, peaks={"5,-1": "forest-peak-1"}), "shortcut:")


def test_bicycle_goes_to_any_free_bicycle_field():
    state = position(tiles=ROW, at="0,0", others=["8,-1"], cards=["bicycle"])
    assert options(state, "bicycle:") == {"3,-1", "15,0"}
    assert options(position(tiles=ROW[:1], cards=["bicycle"]), "bicycle:") == {"0,0", "3,-1"}


@pytest.mark.parametrize(
    ("at", "targets"),
    [
        pytest.param("12,0", {"0,0", "4,-1", "8,-1"}, id="from rock"),
        pytest.param("8,0", {"0,0", "4,-1"}, id="from meadow"),
        pytest.param("4,0", set(), id="from forest"),
        pytest.param("6,0", {"0,0", "4,-1"}, id="from forest and meadow"),
        pytest.param("10,0", {"0,0", "4,-1", "8,-1"}, id="from meadow and rock"),
    ],
)
def test_paraglider_flies_down_to_an_endorphin(at, targets):
    assert options(position(tiles=ROW, at=at, cards=["paraglider"]), "paraglider:") == targets


def test_paraglider_avoids_pawns_and_ignores_rewards():
    state = position(
        tiles=ROW, at="8,0", others=["0,0"], cards=["paraglider"], peaks={"3,1": "forest-peak-4"}
    )
    assert options(state, "paraglider:") == {"4,-1"}


def test_paraglider_lands_on_a_joined_field_by_its_lower_terrain():
    edition = edition_with(lambda data: data["tiles"][6]["edges"].update(west={"endorphin": 1}))
    assert "6,0" in options(
        position(edition=edition, tiles=ROW, at="8,0", cards=["paraglider"]), "paraglider:"
    )


def test_a_card_that_can_do_nothing_cannot_be_played():
    state = position(at="0,0", cards=["bicycle", "paraglider", "berry_jar"])
    playable = {action.split(":")[0] for action in state.legal()}
    assert playable == {"walk", "march", "discovery", "learning", "camp"}


def test_a_played_card_stays_out_of_the_hand():
    state = after(position(), "walk:-1,0", "collect", "camp:rest")
    assert seen(state)["played"] == ["walk"]
    assert reason(state, "walk:-1,-1") == "Walk is not in your hand"


def test_a_second_copy_of_a_card_can_still_be_played():
    state = after(position(cards=["sightseeing"] * 2), "sightseeing:-1,0", "collect", "camp:rest")
    assert options(state, "sightseeing:")
