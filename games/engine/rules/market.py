"""Learning and Lookout: buying and retiring hiking cards."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..cards import CARDS
from ..things import BUY, ENDORPHIN, MARKET_SIZE, NO_STEP, RETIRE
from .actions import ids_for
from .gaining import gain, pay

if TYPE_CHECKING:
    from ..state import State

LEARNING_BUYS: Final = ids_for("learning:buy", CARDS)
LOOKOUT_BUYS: Final = ids_for("buy", CARDS)
FIRST_RETIREMENTS: Final = ids_for("learning:retire", CARDS)
FURTHER_RETIREMENTS: Final = ids_for("retire", CARDS)


def add_buy_options(options: list[str], state: State, ids: list[str]) -> None:
    prices, endorphins = state.edition.prices, state.hiker.goods[ENDORPHIN]
    for card in state.market:
        if prices[card] <= endorphins and ids[card] not in options:
            options.append(ids[card])


def buy(state: State, card: int) -> str:
    hiker, market = state.hiker, state.market
    pay(state, ENDORPHIN, state.edition.prices[card])
    hiker.hand[card] += 1
    hiker.bought += (card,)
    slot = market.index(card)
    state.market = market[:slot] + state.deck[:1] + market[slot + 1 :]
    state.deck = state.deck[1:]
    return NO_STEP


def add_retire_options(options: list[str], state: State, ids: list[str]) -> None:
    hand = state.hiker.hand
    for card in state.hiker.bought:
        if hand[card] and ids[card] not in options:
            options.append(ids[card])


def retire(state: State, card: int) -> str:
    state.hiker.hand[card] -= 1
    state.hiker.retired += (card,)
    gain(state, ENDORPHIN, state.revision.retirement_pay)
    return RETIRE


def refresh(state: State) -> str:
    cards = state.deck + state.market
    state.market = cards[:MARKET_SIZE]
    state.deck = cards[MARKET_SIZE:]
    return BUY
