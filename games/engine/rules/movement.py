"""The cards that move a pawn."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..cards import CARD_TABLE, FLIES, FOLLOWS_PATHS, RIDES, STEPS_ASIDE
from ..pieces.board import Board, Field, Reach
from ..things import ARRIVAL, ENDORPHIN

if TYPE_CHECKING:
    from ..state import State

_CARD_COUNT: Final = len(CARD_TABLE)
_CACHED_ANSWERS: Final = 32


def occupied_fields(state: State) -> int:
    """A set of Field.bit."""
    fields = state.board.fields
    occupied = 0
    for hiker in state.hikers:
        occupied |= fields[hiker.position].bit
    return occupied


def path_options(board: Board, origin: int, card: int, occupied: int) -> list[str]:
    """For a card that follows paths. The list is shared: don't change it."""
    key = origin * _CARD_COUNT + card
    reach = board.reach.get(key)
    if reach is not None:
        known = reach.actions.get(occupied & reach.matters)
        if known is not None:
            return known
    actions: list[str] = []
    closed = board.free_sites | board.fields[origin].bit
    matters = _explore(board, origin, card, CARD_TABLE[card].steps, closed, occupied, actions)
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
    may_end = steps == 1 or CARD_TABLE[card].may_stop
    fields, links = board.fields, board.links
    for there in links[here]:
        bit = fields[there].bit
        if closed & bit:
            continue
        looked_at |= bit
        if occupied & bit:  # Jumped over, and not counted.
            looked_at |= _explore(board, there, card, steps, closed | bit, occupied, found)
            continue
        if may_end:
            action = fields[there].moves[card]
            if action not in found:
                found.append(action)
        if steps > 1 and len(links[there]) > 1:  # A dead end has only the way back.
            looked_at |= _explore(board, there, card, steps - 1, closed | bit, occupied, found)
    return looked_at


def leap_options(board: Board, origin: int, card: int, occupied: int) -> list[str]:
    """For a card that needs no path."""
    options = []
    for field in landings(board, origin, card):
        if not occupied & field.bit:
            options.append(field.moves[card])
    return options


def landings(board: Board, origin: int, card: int) -> list[Field]:
    """Where a card that needs no path could lead if no pawn were in the way."""
    start, does = board.fields[origin], CARD_TABLE[card].does
    height = start.terrains[-1]  # Tiles are laid from the lowest terrain to the highest.
    key = card + _CARD_COUNT * (0 if does == RIDES else height if does == FLIES else origin)
    fields = board.landings.get(key)
    if fields is None:
        if does == RIDES:
            fields = [field for field in board.fields if field.bicycle]
        elif does == FLIES:
            fields = [
                field for field in board.fields if field.terrains[0] < height and shows_endorphin(field)
            ]
        elif does == STEPS_ASIDE:
            beside = [
                board.field_at(start.x + dx, start.y + dy) for dx, dy in [(0, -1), (1, 0), (0, 1), (-1, 0)]
            ]
            fields = [field for field in beside if field is not None]
        else:
            raise NotImplementedError(f"No rule moves a pawn with a card that {does}")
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
    row = CARD_TABLE[card]
    if row.does != FOLLOWS_PATHS:
        return (origin, target)
    key = (origin, card, occupied_fields(state))
    routes = board.routes.get(key)
    if routes is None:
        routes = {}
        _trace(board, (origin,), row.steps, row.may_stop, key[2], routes)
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
