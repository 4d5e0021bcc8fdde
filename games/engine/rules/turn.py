"""The course of a turn: which actions are open, which rule carries one out, and what is settled next."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..actions import END_TURN, NO_CARD, Action
from ..things import (
    ADD_PEAK,
    ARRIVAL,
    BACKPACK_LIMIT,
    BERRY_JAR,
    BICYCLE,
    BIG_HARVEST,
    BURY,
    BUY,
    DISCARD,
    DISCOVERY,
    FREE_PEAK,
    HARVEST,
    HERB_POUCH,
    KEEP,
    LEARNING,
    LOOKOUT,
    MARCH,
    MUSHROOM_BASKET,
    NO_STEP,
    PACK,
    PANORAMA_LEVELS,
    PARAGLIDER,
    PLAY_CARD,
    RETIRE,
    RUN,
    SELL,
    SHORTCUT,
    SIGHTSEEING,
    SMALL_HARVEST,
    TRADE,
    WALK,
)
from . import arrival, camp, campfires, discovery, ending, gaining, gathering, market, movement

if TYPE_CHECKING:
    from ..state import State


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
    hand, origin = hiker.hand, hiker.position
    occupied = movement.occupied_fields(state)
    options: list[str] = []
    if hand[WALK]:
        options += movement.path_options(board, origin, WALK, occupied)
    if hand[MARCH]:
        options += movement.path_options(board, origin, MARCH, occupied)
    if hand[DISCOVERY]:
        if state.terrain_stack:
            options += discovery.tile_options(board, origin)
        discovery.add_sale_options(options, hiker.goods, discovery.FIRST_SALES)
    if hand[LEARNING]:
        market.add_buy_options(options, state, market.LEARNING_BUYS)
        market.add_retire_options(options, state, market.FIRST_RETIREMENTS)
    camp.add_camp_options(options, state)  # Camp returns to the hand whenever it is played.
    if hand[SIGHTSEEING]:
        options += movement.path_options(board, origin, SIGHTSEEING, occupied)
    if hand[RUN]:
        options += movement.path_options(board, origin, RUN, occupied)
    if hand[SHORTCUT]:
        options += movement.leap_options(board, origin, SHORTCUT, occupied)
    if hand[BICYCLE]:
        options += movement.leap_options(board, origin, BICYCLE, occupied)
    if hand[PARAGLIDER]:
        options += movement.leap_options(board, origin, PARAGLIDER, occupied)
    if hand[SMALL_HARVEST]:
        gathering.add_harvest_options(options, state.bank, gathering.SMALL_HARVESTS)
    if hand[BIG_HARVEST]:
        gathering.add_harvest_options(options, state.bank, gathering.BIG_HARVESTS)
    if hand[MUSHROOM_BASKET] or hand[BERRY_JAR] or hand[HERB_POUCH]:
        gathering.add_pack_options(options, state)
    if hand[LOOKOUT] and state.market:
        options.append("lookout:refresh")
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
    else:
        campfires.bury(state, action.order)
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
