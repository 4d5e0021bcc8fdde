from dataclasses import replace
from itertools import combinations
from statistics import fmean

import pytest

from bots.search.packed import CARD_ONE
from bots.weights import bundled_weights
from games.engine.cards import CARD_INDEX
from games.engine.things import ENDORPHIN
from tests.bots.positions import evaluator_for, new_game
from tests.bots.test_thinking import plan

LOOKOUT = CARD_INDEX["lookout"]
DULL = ["herb_pouch"] * 3 + ["berry_jar"] * 2


def shopping(market, endorphins=6, owns_lookout=False):
    state = new_game()
    deck = list(state.market + state.deck)
    for card in market + ["lookout"] * owns_lookout:
        deck.remove(CARD_INDEX[card])
    state.market, state.deck = tuple(CARD_INDEX[card] for card in market), tuple(deck)
    state.hiker.goods[ENDORPHIN] = endorphins
    if owns_lookout:
        state.hiker.hand[LOOKOUT], state.hiker.bought = 1, (LOOKOUT,)
    return state


def test_a_fresh_market_is_worth_the_mean_of_its_best_purchases():
    state = shopping(DULL, endorphins=3)
    state.deck = state.deck[:12]
    evaluator = evaluator_for(state)
    decks, cards, purse = evaluator.decks, evaluator.me.cards, evaluator.endorphin_values

    def gain(card):
        left = 3 - state.edition.prices[card]
        if left < 0 or card == LOOKOUT:
            return 0
        return max(
            0, decks.deck(cards + CARD_ONE[card]).value - decks.deck(cards).value - purse[3] + purse[left]
        )

    mean = fmean(max(map(gain, market)) for market in combinations(state.deck, 5))
    find = decks.find(cards, 3)
    assert gain(find.card) + find.luck == pytest.approx(mean * (1 - evaluator.weights.lookout_gift))
    assert mean > 1


def test_lookout_is_worth_owning_only_while_the_market_is_poor():
    def worth(market):
        evaluator = evaluator_for(shopping(market), replace(bundled_weights(), lookout=0.25))
        return evaluator.decks.deck(evaluator.me.cards + CARD_ONE[LOOKOUT]).value

    assert worth(["lookout", *DULL[1:]]) > 0.5
    assert worth(["lookout", "run", *DULL[2:]]) == 0


def test_lookout_is_played_on_a_poor_market_and_not_on_a_good_one():
    assert plan(shopping(DULL, owns_lookout=True), nodes=1) == ["lookout:refresh"]
    assert plan(shopping(["run", *DULL[1:]], owns_lookout=True), nodes=1) == ["learning:buy:run"]
    assert plan(shopping(DULL, endorphins=0, owns_lookout=True), nodes=1) != ["lookout:refresh"]
