"""The course of a turn: which actions are open, which rule carries one out, and what is settled next."""

from __future__ import annotations

from itertools import compress
from typing import TYPE_CHECKING, Final

from ..cards import (
    CAMPS,
    CARD_TABLE,
    DISCOVERS,
    FOLLOWS_PATHS,
    HARVESTS,
    LEAPS,
    LEARNS,
    NO_CARD,
    PACKS,
    REFRESHES,
)
from ..things import (
    ADD_PEAK,
    ARRIVAL,
    BACKPACK_LIMIT,
    BURY,
    BUY,
    DISCARD,
    FREE_PEAK,
    HARVEST,
    KEEP,
    NO_STEP,
    PACK,
    PANORAMA_LEVELS,
    PLAY_CARD,
    RETIRE,
    SELL,
    TRADE,
)
from . import arrival, camp, campfires, discovery, ending, gaining, gathering, market, movement
from .actions import END_TURN, Action

if TYPE_CHECKING:
    from ..state import State

_CARD_NUMBERS: Final = range(len(CARD_TABLE))


def legal_actions(state: State) -> list[str]:
    step = state.step
    if step == PLAY_CARD:
        return _card_options(state)
    if step == DISCARD:
        return gaining.discard_options(state)
    if step == KEEP:
        return campfires.keep_options(state)
    if step == BURY:
        return campfires.bury_options(state)
    return _follow_up_options(state, step)


def _card_options(state: State) -> list[str]:
    hiker, board = state.hiker, state.board
    origin = hiker.position
    occupied = movement.occupied_fields(state)
    options: list[str] = []
    for card in compress(_CARD_NUMBERS, hiker.hand):
        does = CARD_TABLE[card].does
        if does == FOLLOWS_PATHS:
            options += movement.path_options(board, origin, card, occupied)
        elif does == CAMPS:
            camp.add_camp_options(options, state)
        elif does == DISCOVERS:
            if state.terrain_stack:
                options += discovery.tile_options(board, origin)
            discovery.add_sale_options(options, hiker.goods, discovery.FIRST_SALES)
        elif does == LEARNS:
            market.add_buy_options(options, state, market.LEARNING_BUYS)
            market.add_retire_options(options, state, market.FIRST_RETIREMENTS)
        elif does in LEAPS:
            options += movement.leap_options(board, origin, card, occupied)
        elif does == PACKS:
            if gathering.can_pack(state, card):
                options.append(gathering.FIRST_PACKS[card])
        elif does == HARVESTS:
            gathering.add_harvest_options(options, state.bank, gathering.FIRST_HARVESTS[card])
        elif does == REFRESHES:
            if state.market:
                options.append("lookout:refresh")
        else:
            raise NotImplementedError(f"No rule plays a card that {does}")
    return options


def _follow_up_options(state: State, step: str) -> list[str]:
    """Empty when nothing but ending the turn is possible."""
    options: list[str] = []
    if step == ARRIVAL:
        options = arrival.arrival_options(state)
    elif step == SELL:
        discovery.add_sale_options(options, state.hiker.goods, discovery.FURTHER_SALES)
    elif step == RETIRE:
        market.add_retire_options(options, state, market.FURTHER_RETIREMENTS)
    elif step == TRADE:
        options = arrival.trade_options(state)
    elif step == BUY:
        market.add_buy_options(options, state, market.LOOKOUT_BUYS)
    elif step == ADD_PEAK:
        options = arrival.paid_peak_options(state)
    elif step == PACK:
        if gathering.can_pack(state, state.hiker.played[-1]):
            options.append("pack")
    elif step == HARVEST:
        gathering.add_harvest_options(options, state.bank, gathering.SECOND_HARVESTS)
        return options  # This step and the next can't be declined.
    elif step == FREE_PEAK:
        return arrival.site_options(state)
    if options:
        options.append(END_TURN)
    return options


def perform(state: State, action: Action) -> str:
    """Carries out a legal action, and returns the step that follows once all that is pending is settled."""
    card, kind = action.card, action.kind
    if card != NO_CARD:
        state.hiker.hand[card] -= 1
        state.hiker.played += (card,)
    if kind == "move":
        return movement.move(state, action.target)
    if kind == "end_turn":
        return NO_STEP
    if kind == "rest":
        return camp.rest(state)
    if kind == "collect":
        return arrival.collect(state)
    if kind == "sell":
        return discovery.sell(state, action.item)
    if kind == "buy":
        return market.buy(state, action.item)
    if kind == "retire":
        return market.retire(state, action.item)
    if kind == "trade":
        return arrival.trade(state, action.number)
    if kind == "harvest":
        return gathering.harvest(state, card, action.item)
    if kind == "pick_up":
        return arrival.pick_up(state, action.item, action.number)
    if kind == "discover":
        return discovery.discover(state, action.x, action.y)
    if kind == "pack":
        return gathering.pack(state)
    if kind == "panorama":
        return camp.buy_panorama(state, action.target)
    if kind == "add_peak":
        return arrival.add_peak(state, action.target)
    if kind == "stone":
        return arrival.place_stone(state, action.number)
    if kind == "refresh":
        return market.refresh(state)
    if kind == "discard":
        gaining.pay(state, action.item, 1)
    elif kind == "keep":
        campfires.keep(state, action.item)
    elif kind == "bury":
        campfires.bury(state, action.order)
    else:
        raise NotImplementedError(f"No rule carries out {kind}")
    return state.then


def settle(state: State, then: str) -> None:
    """Finds the next question: discards, then campfire cards, then `then`, or else the next turn."""
    state.options = None
    state.then = then
    goods = state.hiker.goods
    if goods[0] + goods[1] + goods[2] + goods[3] + goods[4] + goods[5] > BACKPACK_LIMIT:
        state.step = DISCARD
        return
    if state.drawn:
        state.step = BURY
        return
    if state.draws:
        if state.campfire_deck:
            campfires.draw(state)
            state.step = KEEP
            return
        state.draws = 0
    if then:
        state.then = NO_STEP
        options = _follow_up_options(state, then)
        if options:
            state.step = then
            state.options = options
            return
    ending.close_turn(state)


def turns_something_up(state: State, action: Action) -> bool:
    kind = action.kind
    if kind == "discover" or kind == "add_peak" or kind == "refresh":
        return True
    if kind == "buy":
        return bool(state.deck)
    if kind == "panorama":
        return state.edition.panoramas[action.target].level < PANORAMA_LEVELS
    if state.draws or (kind in ("stone", "collect", "trade") and arrival.offers_campfire(state)):
        # Whether a draw starts depends on counts and on the cards already drawn, never on the deck's order.
        trial = state.copy()
        settle(trial, state.revision.perform(trial, action))
        return trial.step == KEEP
    return False
