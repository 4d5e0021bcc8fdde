from games.engine import view
from tests.games.engine.positions import (
    after,
    bank,
    held,
    options,
    position,
    seen,
)

BASICS = {"mushroom": 3, "berry": 3, "herb": 3}


def test_resting_pays_two_endorphins_and_returns_every_played_card():
    state = after(position(cards=["run"], seat={"played": ["walk", "run"]}), "camp:rest")
    assert (held(state), seen(state)["played"], seen(state)["hand_size"]) == ({"endorphin": 2}, [], 6)


def test_resting_takes_what_the_bank_has():
    assert held(after(position(bank={"endorphin": 1}), "camp:rest")) == {"endorphin": 1}
    assert held(after(position(bank={"endorphin": 0}), "camp:rest")) == {}


def test_camp_is_left_when_all_else_is_played():
    assert position(seat={"played": ["walk", "march", "discovery", "learning"]}).legal() == ["camp:rest"]


def test_a_panorama_is_paid_in_full():
    assert options(position(goods={"mushroom": 2, "berry": 1}), "camp:panorama:") == {"panorama-1a"}
    assert options(position(goods={"mushroom": 1, "berry": 1}), "camp:panorama:") == set()


def test_a_panorama_turns_up_the_next_and_returns_the_cards_without_endorphins():
    before = position(goods={"mushroom": 2, "berry": 1}, seat={"played": ["walk"]})
    state = after(before, "camp:panorama:panorama-1a")
    assert before.reveals("camp:panorama:panorama-1a")
    assert (held(state), seen(state)["played"], seen(state)["panoramas"]) == ({}, [], ["panorama-1a"])
    assert view(state, None)["panoramas"][0]["top"]["id"] == "panorama-2a"
    assert bank(state)["mushroom"] == bank(before)["mushroom"] + 2


def test_panoramas_are_bought_in_order_from_any_pile():
    piles = [["panorama-3a"], ["panorama-2b"], ["panorama-1c"]]
    assert options(position(goods=BASICS, piles=piles), "camp:panorama:") == {"panorama-1c"}
    state = position(goods=BASICS, piles=piles, seat={"panoramas": ["panorama-1a"]})
    assert options(state, "camp:panorama:") == {"panorama-2b"}


def test_the_sixth_panorama_empties_its_pile_and_reveals_nothing():
    state = position(
        goods={"basket": 2, "jar": 1, "pouch": 1, "herb": 2},
        piles=[["panorama-6a"], [], []],
        seat={"panoramas": [f"panorama-{level}a" for level in range(1, 6)]},
    )
    assert not state.reveals("camp:panorama:panorama-6a")
    assert view(after(state, "camp:panorama:panorama-6a"), None)["panoramas"][0] == {"pile": 0, "size": 0}
