"""Discovery: laying a terrain tile, or selling basic goods."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..pieces.board import Board
from ..things import BERRY, ENDORPHIN, HERB, MUSHROOM, NO_STEP, RESOURCES, SELL
from .actions import ids_for
from .gaining import gain, gain_all, pay

if TYPE_CHECKING:
    from ..state import State

FIRST_SALES: Final = ids_for("discovery:sell", RESOURCES)
FURTHER_SALES: Final = ids_for("sell", RESOURCES)


def open_cells(board: Board, position: int) -> dict[tuple[int, int], int]:
    """The free cells across the triangles of this field's tiles, each with its triangle's field."""
    return {
        (i, j): triangle
        for tile in board.fields[position].tiles
        for i, j, triangle in board.tiles[tile].exits
        if (i, j) not in board.taken_cells
    }


def tile_options(board: Board, position: int) -> list[str]:
    """The list is shared: don't change it."""
    actions = board.discoveries.get(position)
    if actions is None:
        actions = [f"discovery:tile:{i},{j}" for i, j in open_cells(board, position)]
        board.discoveries[position] = actions
    return actions


def discover(state: State, i: int, j: int) -> str:
    triangle = open_cells(state.board, state.hiker.position)[i, j]
    state.board = state.board.with_tile(state.terrain_stack[0], i, j)
    state.terrain_stack = state.terrain_stack[1:]
    gain_all(state, state.board.fields[triangle].gain)
    return NO_STEP


def add_sale_options(options: list[str], goods: list[int], ids: list[str]) -> None:
    if goods[MUSHROOM]:
        options.append(ids[MUSHROOM])
    if goods[BERRY]:
        options.append(ids[BERRY])
    if goods[HERB]:
        options.append(ids[HERB])


def sell(state: State, good: int) -> str:
    pay(state, good, 1)
    gain(state, ENDORPHIN, state.revision.sale_price)
    return SELL
