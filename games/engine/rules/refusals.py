"""Why an action is illegal. Reasons use only what the acting seat can see."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..cards import CAMPFIRE_CARDS, CARD_TABLE, CARDS, FLIES, NO_CARD, RIDES, STEPS_ASIDE
from ..errors import IllegalAction, Shortfall
from ..pieces.naming import place_name, place_title, tile_name
from ..things import (
    BACKPACK_LIMIT,
    BASIC_GOODS,
    ENDORPHIN,
    FOREST,
    GOODS,
    PLAY_CARD,
    RESOURCES,
    TERRAINS,
    Amounts,
    gettext_noop,
)
from .actions import Action
from .arrival import here, sold_out
from .gaining import NOTHING_LYING
from .gathering import PACK_SIZE
from .movement import occupied_fields, shows_endorphin

if TYPE_CHECKING:
    from ..state import State

# By step: the kinds of action that it takes, and what to say of any other.
_STEPS = {
    "play_card": ((), gettext_noop("A turn starts with playing a card")),
    "arrival": (
        ("pick_up", "collect", "trade", "add_peak", "stone"),
        gettext_noop("After a move you can only pick goods up, use the field or end the turn"),
    ),
    "trade": (("trade",), gettext_noop("You can only trade again or end the turn")),
    "add_peak": (("add_peak",), gettext_noop("You can only add another peak or end the turn")),
    "free_peak": (("add_peak",), gettext_noop("You must add your free peak first")),
    "sell": (("sell",), gettext_noop("You can only sell another good or end the turn")),
    "retire": (("retire",), gettext_noop("You can only retire another card or end the turn")),
    "harvest": (("harvest",), gettext_noop("You must make your second harvest first")),
    "pack": (("pack",), gettext_noop("You can only pack again or end the turn")),
    "buy": (("buy",), gettext_noop("You can only buy a card or end the turn")),
    "discard": (("discard",), gettext_noop("Your backpack holds only %(limit)s goods: discard one first")),
    "keep": (("keep",), gettext_noop("You must keep one of the campfire cards first")),
    "bury": (("bury",), gettext_noop("You must put the other campfire cards under the deck first")),
}
NO_TILE_LEFT = gettext_noop("No terrain tile is left")
STARTS_TOO_LOW = gettext_noop("%(card)s starts only from a meadow or from rock")
_NONE_IN_BANK = gettext_noop("The bank has run out of this good: %(good)s")
_ONLY_BASIC = gettext_noop("Only mushrooms, berries and herbs can be sold or harvested")
_NOT_IN_HAND = gettext_noop("%(card)s is not in your hand")
_NO_SUCH_PLACE = gettext_noop("The map has no such place")
_NOT_A_GOOD = gettext_noop("Endorphins are not goods")


def refusal(state: State, action: Action) -> IllegalAction:
    """The reason against a well-formed action that is not among the legal ones."""
    if state.ended:
        return IllegalAction(gettext_noop("The game is over"))
    kinds = _STEPS[state.step][0]
    plays_card = action.card != NO_CARD
    if not (state.step == PLAY_CARD if plays_card else action.kind in kinds):
        return reminder(state)
    if plays_card and not state.hiker.hand[action.card]:
        return IllegalAction(_NOT_IN_HAND, card=CARDS[action.card])
    return _REASONS[action.kind](state, action)


def reminder(state: State) -> IllegalAction:
    """The reason against anything that does not belong to the present step."""
    return IllegalAction(_STEPS[state.step][1], limit=BACKPACK_LIMIT)


def _shortfall(state: State, cost: Amounts) -> IllegalAction:
    goods = state.hiker.goods
    good, needed = next((good, count) for good, count in cost if goods[good] < count)
    return Shortfall(
        gettext_noop("You can't pay for this (%(good)s: you need %(needed)s and have %(held)s)"),
        {RESOURCES[each]: count - goods[each] for each, count in cost if goods[each] < count},
        good=RESOURCES[good],
        needed=needed,
        held=goods[good],
    )


def _move(state: State, action: Action) -> IllegalAction:
    board, card = state.board, CARD_TABLE[action.card]
    if action.target not in board.index:
        return IllegalAction(_NO_SUCH_PLACE)
    field = board.fields[board.index[action.target]]
    if field.kind == "site":
        template = gettext_noop("%(field)s is no field until a peak is added there")
        return IllegalAction(template, field=place_name(board, field.index))
    if field.index == state.hiker.position:
        return IllegalAction(gettext_noop("A move must end on another field"))
    if occupied_fields(state) & field.bit:
        return IllegalAction(
            gettext_noop("Another pawn stands at %(field)s"), field=place_title(board, field.index)
        )
    if card.does == STEPS_ASIDE:
        template = gettext_noop("%(card)s leads only to a field directly above, below, left or right")
    elif card.does == RIDES:
        template = gettext_noop("%(card)s leads only to a bicycle field")
    elif card.steps == 1:
        template = gettext_noop("%(card)s needs exactly 1 step")
    elif card.steps == 2 and card.may_stop:
        template = gettext_noop("%(card)s needs 1 or 2 steps")
    elif card.steps and not card.may_stop:
        template = gettext_noop("%(card)s needs exactly %(steps)s steps")
        return IllegalAction(template, card=card.id, steps=card.steps)
    elif card.does != FLIES:
        raise NotImplementedError(f"No reason is worded against a move with {card.id}")
    elif max(here(state).terrains) == FOREST:
        template = STARTS_TOO_LOW
    elif not shows_endorphin(field):
        template = gettext_noop("%(card)s lands only on a field that gives endorphins")
    else:
        template = gettext_noop("%(card)s lands only on lower terrain")
    return IllegalAction(template, card=card.id)


def _discover(state: State, action: Action) -> IllegalAction:
    if not state.terrain_stack:
        return IllegalAction(NO_TILE_LEFT)
    for number, laid in enumerate(state.board.tiles):
        if (action.x, action.y) == (laid.i, laid.j) or (action.x, action.y) in laid.tile.covers:
            return IllegalAction(gettext_noop("Tile %(tile)s already lies there"), tile=tile_name(number))
    return IllegalAction(gettext_noop("That cell does not lie across a triangle of your tile"))


def _sell(state: State, action: Action) -> IllegalAction:
    if action.item >= BASIC_GOODS:
        return IllegalAction(_ONLY_BASIC)
    return _shortfall(state, ((action.item, 1),))


def _buy(state: State, action: Action) -> IllegalAction:
    if action.item not in state.market:
        return IllegalAction(gettext_noop("%(card)s is not in the market"), card=CARDS[action.item])
    return _shortfall(state, ((ENDORPHIN, state.edition.prices[action.item]),))


def _retire(state: State, action: Action) -> IllegalAction:
    if CARD_TABLE[action.item].starting:
        return IllegalAction(gettext_noop("A starting card can't be retired"))
    return IllegalAction(_NOT_IN_HAND, card=CARDS[action.item])


def _panorama(state: State, action: Action) -> IllegalAction:
    card = next((pile[0] for pile in state.piles if pile and pile[0].id == action.target), None)
    if card is None:
        template = gettext_noop("No pile has the panorama %(panorama)s on top")
        return IllegalAction(template, panorama=action.target)
    owned = len(state.hiker.panoramas)
    if card.level <= owned:
        return IllegalAction(gettext_noop("You already have a panorama of level %(level)s"), level=card.level)
    if card.level > owned + 1:
        template = gettext_noop("Panoramas are bought in order, and your next is level %(level)s")
        return IllegalAction(template, level=owned + 1)
    return _shortfall(state, card.cost)


def _harvest(state: State, action: Action) -> IllegalAction:
    if action.item >= BASIC_GOODS:
        return IllegalAction(_ONLY_BASIC)
    return IllegalAction(_NONE_IN_BANK, good=RESOURCES[action.item])


def _pack(state: State, action: Action) -> IllegalAction:
    good = CARD_TABLE[action.card].good  # The step of packing again comes only when that is legal.
    if state.hiker.goods[good] < PACK_SIZE:
        return _shortfall(state, ((good, PACK_SIZE),))
    return IllegalAction(_NONE_IN_BANK, good=RESOURCES[good + BASIC_GOODS])


def _refresh(state: State, action: Action) -> IllegalAction:
    return IllegalAction(gettext_noop("The market is empty"))


def _pick_up(state: State, action: Action) -> IllegalAction:
    if action.item >= GOODS:
        return IllegalAction(_NOT_A_GOOD)
    good = RESOURCES[action.item]
    count = state.lying.get(state.hiker.position, NOTHING_LYING)[action.item]
    if action.item in state.picked:
        return IllegalAction(gettext_noop("You have already picked up this good here: %(good)s"), good=good)
    if not count:
        return IllegalAction(gettext_noop("This good does not lie here: %(good)s"), good=good)
    template = gettext_noop("You can pick up from 1 to %(count)s of this good: %(good)s")
    return IllegalAction(template, count=count, good=good)


def _collect(state: State, action: Action) -> IllegalAction:
    return IllegalAction(gettext_noop("This field gives nothing to collect"))


def _trade(state: State, action: Action) -> IllegalAction:
    trades = here(state).trades
    if not trades:
        return IllegalAction(gettext_noop("This field offers no trade"))
    if action.number >= len(trades):
        template = gettext_noop("This field's trades are numbered from 0 to %(last)s")
        return IllegalAction(template, last=len(trades) - 1)
    missing = sold_out(state.bank, trades[action.number])
    if missing >= 0:
        return IllegalAction(_NONE_IN_BANK, good=RESOURCES[missing])
    return _shortfall(state, trades[action.number].pay)


def _add_peak(state: State, action: Action) -> IllegalAction:
    field, board = here(state), state.board
    if not field.peak_cost:
        return IllegalAction(gettext_noop("Peaks can't be added from this field"))
    if not state.peak_stacks[field.terrains[0]]:
        template = gettext_noop("No peak of this terrain is left: %(terrain)s")
        return IllegalAction(template, terrain=TERRAINS[field.terrains[0]])
    if action.target not in board.index:
        return IllegalAction(_NO_SUCH_PLACE)
    site = board.fields[board.index[action.target]]
    if site.kind != "site" or site.tiles != field.tiles:
        template = gettext_noop("%(field)s is not a free peak site of your tile")
        return IllegalAction(template, field=place_title(board, site.index))
    return _shortfall(state, field.peak_cost)


def _stone(state: State, action: Action) -> IllegalAction:
    cairn = state.stones.get(state.hiker.position, ())
    if here(state).peak is None:
        return IllegalAction(gettext_noop("Stones can be placed only on peaks"))
    if any(seat == state.seat for seat, _ in cairn):
        return IllegalAction(gettext_noop("You already have a stone on this peak"))
    if action.number not in state.hiker.stones:
        return IllegalAction(gettext_noop("You have no ×%(size)s stone"), size=action.number)
    template = gettext_noop("Your stone must be smaller than the ×%(size)s on top")
    return IllegalAction(template, size=cairn[-1][1])


def _discard(state: State, action: Action) -> IllegalAction:
    if action.item >= GOODS:
        return IllegalAction(_NOT_A_GOOD)
    template = gettext_noop("This good is not in your backpack: %(good)s")
    return IllegalAction(template, good=RESOURCES[action.item])


def _keep(state: State, action: Action) -> IllegalAction:
    template = gettext_noop("%(card)s is not among the cards that you drew")
    return IllegalAction(template, card=CAMPFIRE_CARDS[action.item])


def _bury(state: State, action: Action) -> IllegalAction:
    return IllegalAction(gettext_noop("List exactly the drawn cards that you did not keep"))


# Resting and ending the turn are missing: where their step takes them, they are always legal.
_REASONS = {
    "move": _move,
    "discover": _discover,
    "sell": _sell,
    "buy": _buy,
    "retire": _retire,
    "panorama": _panorama,
    "harvest": _harvest,
    "pack": _pack,
    "refresh": _refresh,
    "pick_up": _pick_up,
    "collect": _collect,
    "trade": _trade,
    "add_peak": _add_peak,
    "stone": _stone,
    "discard": _discard,
    "keep": _keep,
    "bury": _bury,
}
