"""The seven cards that move a pawn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..board import Board, Field, Reach
from ..things import (
    ARRIVAL,
    BICYCLE,
    ENDORPHIN,
    MARCH,
    PARAGLIDER,
    RUN,
    SHORTCUT,
    SIGHTSEEING,
    WALK,
)

if TYPE_CHECKING:
    from ..state import State

# The cards that follow paths, and the most steps that each takes. Only Sightseeing may take fewer.
STEPS: Final = {WALK: 1, MARCH: 2, SIGHTSEEING: 2, RUN: 4}
_CACHED_ANSWERS: Final = 32


def occupied_fields(state: State) -> int:
    """A set of Field.bit."""
    fields = state.board.fields
    occupied = 0
    for hiker in state.hikers:
        occupied |= fields[hiker.position].bit
    return occupied


def path_options(board: Board, origin: int, card: int, occupied: int) -> list[str]:
    """Walk, March, Sightseeing and Run. The list is shared: don't change it."""
    key = origin * 16 + card
    reach = board.reach.get(key)
    if reach is not None:
        known = reach.actions.get(occupied & reach.matters)
        if known is not None:
            return known
    actions: list[str] = []
    closed = board.free_sites | board.fields[origin].bit
    matters = _explore(board, origin, card, STEPS[card], closed, occupied, actions)
    # A Reach is replaced rather than widened, as other threads may be reading it.
    if reach is None or len(reach.actions) >= _CACHED_ANSWERS:
        reach = board.reach[key] = Reach(matters, {})
    elif matters & ~reach.matters:
        reach = board.reach[key] = Reach(matters | reach.matters, reach.actions.copy())
    reach.actions[occupied & reach.matters] = actions
    return actions


def _explore(
    board: Board, here: int, card: int, steps: int, closed: int, occupied: int, found: list[str]
) -> int:
    """Adds the moves that go on from `here`, and returns the fields at which it looked for a pawn."""
    looked_at = 0
    fields, links = board.fields, board.links
    for there in links[here]:
        bit = fields[there].bit
        if closed & bit:
            continue
        looked_at |= bit
        if occupied & bit:  # Jumped over, and not counted.
            looked_at |= _explore(board, there, card, steps, closed | bit, occupied, found)
            continue
        if steps == 1 or card == SIGHTSEEING:
            action = fields[there].moves[card]
            if action not in found:
                found.append(action)
        if steps > 1 and len(links[there]) > 1:  # A dead end has only the way back.
            looked_at |= _explore(board, there, card, steps - 1, closed | bit, occupied, found)
    return looked_at


def leap_options(board: Board, origin: int, card: int, occupied: int) -> list[str]:
    """Shortcut, Bicycle and Paraglider, which need no path."""
    options = []
    for field in landings(board, origin, card):
        if not occupied & field.bit:
            options.append(field.moves[card])
    return options


def landings(board: Board, origin: int, card: int) -> list[Field]:
    """Where a card that needs no path could lead if no pawn were in the way."""
    start = board.fields[origin]
    height = start.terrains[-1]  # Tiles are laid from the lowest terrain to the highest.
    key = card + 16 * (origin if card == SHORTCUT else height if card == PARAGLIDER else 0)
    fields = board.landings.get(key)
    if fields is None:
        if card == BICYCLE:
            fields = [field for field in board.fields if field.bicycle]
        elif card == PARAGLIDER:
            fields = [
                field for field in board.fields if field.terrains[0] < height and shows_endorphin(field)
            ]
        else:
            beside = [
                board.field_at(start.x + dx, start.y + dy) for dx, dy in [(0, -1), (1, 0), (0, 1), (-1, 0)]
            ]
            fields = [field for field in beside if field is not None]
        board.landings[key] = fields
    return fields


def shows_endorphin(field: Field) -> bool:
    for resource, _ in field.gain:  # noqa: SIM110 (a generator is several times slower)
        if resource == ENDORPHIN:
            return True
    return False


def move(state: State, target: str) -> str:
    state.hiker.position = state.board.index[target]
    return ARRIVAL


def route(state: State, card: int, target: int) -> tuple[int, ...]:
    """A shortest way in which a legal move can be made, from its origin to its target."""
    board, origin = state.board, state.hiker.position
    if card not in STEPS:
        return (origin, target)
    key = (origin, card, occupied_fields(state))
    routes = board.routes.get(key)
    if routes is None:
        routes = {}
        _trace(board, (origin,), STEPS[card], card == SIGHTSEEING, key[2], routes)
        if len(board.routes) >= _CACHED_ANSWERS:
            board.routes.clear()
        board.routes[key] = routes
    return routes[target]


def _trace(
    board: Board,
    way: tuple[int, ...],
    steps: int,
    may_stop: bool,
    occupied: int,
    routes: dict[int, tuple[int, ...]],
) -> None:
    for there in board.neighbours(way[-1]):
        if there in way:
            continue
        longer = (*way, there)
        if occupied & board.fields[there].bit:
            _trace(board, longer, steps, may_stop, occupied, routes)
            continue
        if (steps == 1 or may_stop) and (there not in routes or len(longer) < len(routes[there])):
            routes[there] = longer
        if steps > 1:
            _trace(board, longer, steps - 1, may_stop, occupied, routes)
