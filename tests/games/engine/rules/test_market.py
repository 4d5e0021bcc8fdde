from games.engine import dump, view
from tests.games.engine.positions import (
    after,
    held,
    options,
    position,
    reason,
    seen,
)

MARKET = ["sightseeing", "run", "lookout", "run", "bicycle"]
DECK = ["paraglider", "shortcut", "berry_jar", "herb_pouch", "big_harvest", "small_harvest"]


def market(state):
    return [slot["card"] for slot in view(state, None)["market"]]


def test_each_affordable_card_is_offered_once():
    state = position(hiking=MARKET + DECK, goods={"endorphin": 3})
    assert [a for a in state.legal() if a.startswith("learning")] == [
        "learning:buy:run",
        "learning:buy:lookout",
        "learning:buy:bicycle",
    ]


def test_buying_takes_the_lowest_slot_and_the_deck_fills_it():
    state = after(position(hiking=MARKET + DECK, goods={"endorphin": 9}), "learning:buy:run")
    assert market(state) == ["sightseeing", "paraglider", "lookout", "run", "bicycle"]
    assert (state.seat, held(state)) == (1, {"endorphin": 6})
    assert seen(state)["hand"] == ["camp", "discovery", "march", "run", "walk"]


def test_with_an_empty_deck_the_market_shrinks_and_nothing_is_revealed():
    state = position(hiking=MARKET, goods={"endorphin": 3})
    assert not state.reveals("learning:buy:run")
    assert position(hiking=MARKET + DECK[:1], goods={"endorphin": 3}).reveals("learning:buy:run")
    assert market(after(state, "learning:buy:run")) == ["sightseeing", "lookout", "run", "bicycle"]


def test_only_bought_cards_in_the_hand_are_retired():
    state = position(cards=["run", "lookout"], seat={"played": ["run"]})
    assert options(state, "learning:retire:") == {"lookout"}


def test_retiring_pays_two_endorphins_a_card_and_can_be_repeated():
    state = after(position(cards=["run", "run"]), "learning:retire:run")
    assert options(state) == {"retire:run", "end_turn"}
    state = after(state, "retire:run")
    assert (state.seat, held(state), seen(state)["retired"]) == (1, {"endorphin": 4}, ["run", "run"])


def test_a_retired_card_never_comes_back():
    state = after(position(cards=["run"]), "learning:retire:run", "camp:rest", "camp:rest")
    assert seen(state)["hand"] == ["camp", "discovery", "learning", "march", "walk"]


def test_lookout_puts_the_market_under_the_deck_slot_0_first():
    state = after(position(hiking=MARKET + DECK, cards=["lookout"]), "lookout:refresh")
    assert dump(state)["hiking"] == DECK + MARKET
    assert state.seat == 1  # Nothing is affordable.


def test_lookout_buys_at_most_one_card():
    state = after(
        position(hiking=MARKET + DECK, cards=["lookout"], goods={"endorphin": 2}), "lookout:refresh"
    )
    assert options(state) == {"buy:paraglider", "end_turn"}
    rich = after(position(hiking=MARKET + DECK, cards=["lookout"], goods={"endorphin": 9}), "lookout:refresh")
    assert after(rich, "buy:paraglider").seat == 1


def test_lookout_with_a_short_deck_deals_old_cards_again():
    state = after(position(hiking=MARKET + DECK[:2], cards=["lookout"]), "lookout:refresh")
    assert market(state) == DECK[:2] + MARKET[:3]


def test_lookout_reveals_even_with_an_empty_deck():
    state = position(hiking=MARKET[:2], cards=["lookout"])
    assert state.reveals("lookout:refresh")
    assert market(after(state, "lookout:refresh")) == MARKET[:2]


def test_lookout_needs_a_market():
    assert reason(position(hiking=[], cards=["lookout"]), "lookout:refresh") == "The market is empty"
