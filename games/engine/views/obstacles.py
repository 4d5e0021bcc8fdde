"""Why the acting seat can't use a card in its hand, a panorama, a market card or its field.

An obstacle has `why`, an IllegalAction, and names the thing as a described action would: by `kind`, `card`,
`subject` and `trade`. Most reasons are the very refusals that such an action would meet.
"""

from collections.abc import Iterator
from typing import Any

from ..cards import (
    CAMPS,
    CARD_TABLE,
    CARDS,
    DISCOVERS,
    FLIES,
    FOLLOWS_PATHS,
    HARVESTS,
    LEAPS,
    LEARNS,
    PACKS,
    REFRESHES,
    cards_that,
)
from ..errors import IllegalAction, Shortfall
from ..rules.actions import parse_legal
from ..rules.arrival import here, site_options
from ..rules.discovery import open_cells
from ..rules.movement import landings
from ..rules.refusals import NO_TILE_LEFT, STARTS_TOO_LOW, refusal, reminder
from ..rules.turn import legal_actions
from ..state import State
from ..things import (
    ADD_PEAK,
    ARRIVAL,
    BASIC_GOODS,
    BUY,
    FOREST,
    FREE_PEAK,
    HARVEST,
    PLAY_CARD,
    RESOURCES,
    TRADE,
    gettext_noop,
)

Obstacle = dict[str, Any]

_LEARNING, _CAMP = cards_that(LEARNS)[0], cards_that(CAMPS)[0]
_AT_THE_FIELD = (ARRIVAL, TRADE, ADD_PEAK, FREE_PEAK)


def obstacles(state: State) -> list[Obstacle]:
    if state.ended:
        return []
    return [*_in_hand(state), *_of_parts(state), *_in_market(state), *_on_piles(state), *_at_field(state)]


def obstacles_after(state: State, seat: int, action: str) -> list[Obstacle]:
    """The same after a seat's action, which may have ended its turn by leaving nothing to do at its field."""
    if state.step != PLAY_CARD and not state.ended:
        return obstacles(state)
    if parse_legal(action).kind not in ("move", "pick_up", "trade", "add_peak"):
        return []
    staying = state.copy()
    staying.seat, staying.hiker, staying.step, staying.ended = seat, staying.hikers[seat], ARRIVAL, None
    staying.options = legal_actions(staying)
    return list(_at_field(staying))


def _against(state: State, action: str, **names: str | int) -> Iterator[Obstacle]:
    if not state.allows(action):
        parsed = parse_legal(action)  # Made from the position, so as few as the legal ones.
        yield {"kind": parsed.kind, **names, "why": refusal(state, parsed)}


def _in_hand(state: State) -> Iterator[Obstacle]:
    playable = {parse_legal(action).card for action in state.legal()}
    for card, count in enumerate(state.hiker.hand):
        if count and state.step != PLAY_CARD:
            yield {"kind": "play", "card": CARDS[card], "why": reminder(state)}
        elif count and card not in playable:
            yield {"kind": "play", "card": CARDS[card], "why": _against_card(state, card)}


def _against_card(state: State, card: int) -> IllegalAction:
    row = CARD_TABLE[card]
    if row.does == FOLLOWS_PATHS:
        template = gettext_noop("No free field lies as many steps away as %(card)s needs")
    elif row.does == FLIES and max(here(state).terrains) == FOREST:
        template = STARTS_TOO_LOW
    elif row.does in LEAPS:
        origin = state.hiker.position
        if any(field.index != origin for field in landings(state.board, origin, card)):
            template = gettext_noop("Pawns stand on all the fields to which %(card)s leads from here")
        else:
            template = gettext_noop("%(card)s leads to no field from here")
    elif row.does == DISCOVERS and state.terrain_stack:
        template = gettext_noop(
            "Your tile has no triangle with a free cell beyond it, "
            "and you have no mushroom, berry or herb to sell"
        )
    elif row.does == DISCOVERS:
        template = gettext_noop("No terrain tile is left, and you have no mushroom, berry or herb to sell")
    elif row.does == LEARNS:
        return _against_learning(state)
    elif row.does == HARVESTS:
        template = gettext_noop("The bank has run out of mushrooms, berries and herbs")
    elif row.does in (PACKS, REFRESHES):
        return refusal(state, parse_legal(f"{row.id}:{'pack' if row.does == PACKS else 'refresh'}"))
    else:
        raise NotImplementedError(f"No reason is worded against a card that {row.does}")
    return IllegalAction(template, card=row.id)


def _against_learning(state: State) -> IllegalAction:
    if not state.market:
        return IllegalAction(gettext_noop("The market is empty, and you hold no bought card to retire"))
    cheapest = min(state.market, key=lambda card: state.edition.prices[card])
    short = refusal(state, parse_legal(f"{CARDS[_LEARNING]}:buy:{CARDS[cheapest]}"))
    assert isinstance(short, Shortfall)
    template = gettext_noop("You can afford no card in the market, and hold no bought card to retire")
    return Shortfall(template, short.missing)


def _of_parts(state: State) -> Iterator[Obstacle]:
    """What is closed within a card that may yet be played: laying a tile, or harvesting one good."""
    if state.step == HARVEST:
        for good in RESOURCES[:BASIC_GOODS]:
            yield from _against(state, f"harvest:{good}", subject=good)
    if state.step != PLAY_CARD:
        return
    for row in [CARD_TABLE[card] for card, count in enumerate(state.hiker.hand) if count]:
        if row.does == HARVESTS:
            for good in RESOURCES[:BASIC_GOODS]:
                yield from _against(state, f"{row.id}:harvest:{good}", card=row.id, subject=good)
        elif row.does == DISCOVERS and (why := _against_tile(state)):
            yield {"kind": "discover", "card": row.id, "subject": "tile", "why": why}


def _against_tile(state: State) -> IllegalAction | None:
    if not state.terrain_stack:
        return IllegalAction(NO_TILE_LEFT)
    if not open_cells(state.board, state.hiker.position):
        return IllegalAction(gettext_noop("Your tile has no triangle with a free cell beyond it"))
    return None


def _in_market(state: State) -> Iterator[Obstacle]:
    learning = CARDS[_LEARNING]
    for card in [CARDS[card] for card in dict.fromkeys(state.market)]:
        if state.step == BUY:
            yield from _against(state, f"buy:{card}", subject=card)
        elif state.step == PLAY_CARD and not state.hiker.hand[_LEARNING]:
            template = gettext_noop(
                "Buying needs %(card)s, which stays among your played cards until you camp"
            )
            why = IllegalAction(template, card=learning)
            yield {"kind": "buy", "card": learning, "subject": card, "why": why}
        else:
            yield from _against(state, f"{learning}:buy:{card}", card=learning, subject=card)


def _on_piles(state: State) -> Iterator[Obstacle]:
    for pile in state.piles:
        if pile:
            yield from _against(state, pile[0].action, card=CARDS[_CAMP], subject=pile[0].id)


def _at_field(state: State) -> Iterator[Obstacle]:
    field = here(state)
    for use in _closed_uses(state):
        if state.step == PLAY_CARD:
            use["why"] = IllegalAction(gettext_noop("A field is used only on arriving at it"))
        elif state.step not in _AT_THE_FIELD:
            use["why"] = reminder(state)
        yield use | {"subject": field.id}


def _closed_uses(state: State) -> Iterator[Obstacle]:
    field = here(state)
    if field.gain:
        yield from _against(state, "collect")
    for number in range(len(field.trades)):
        yield from _against(state, f"trade:{number}", trade=number)
    if field.peak_cost:
        if state.peak_stacks[field.terrains[0]] and not site_options(state):
            yield {
                "kind": "add_peak",
                "why": IllegalAction(gettext_noop("Every site of this tile has its peak")),
            }
        else:
            sites = site_options(state) or [state.board.tiles[field.tiles[0]].sites[0][1]]
            yield from _against(state, sites[0])
    if field.peak and state.hiker.stones:  # If any stone may be placed, the smallest may.
        yield from _against(state, f"stone:{min(state.hiker.stones)}")
    elif field.peak:
        yield {"kind": "stone", "why": IllegalAction(gettext_noop("You have placed all your stones"))}
