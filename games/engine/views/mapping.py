"""The map as JSON: whole, one field of it, or what a tile or a peak has added."""

from functools import lru_cache
from typing import Any

from ..editions.edition import TILE_SIZE, Edition
from ..pieces.board import Board, Field, TileKey, laid_out
from ..pieces.naming import place_name, tile_name
from ..state import State
from ..things import TERRAINS, counts_json
from .catalogue import covers_json, effects_json, peak_json


def board_json(state: State) -> dict[str, Any]:
    board = state.board
    if board.json is None:
        board.json = _bare_board(board)
    fields = board.json["fields"].copy()
    for index, counts in state.lying.items():
        place = _place_in_view(board, index)
        fields[place] = fields[place] | {"goods": counts_json(counts)}
    for index, cairn in state.stones.items():
        place = _place_in_view(board, index)
        fields[place] = fields[place] | {"stones": [{"seat": seat, "size": size} for seat, size in cairn]}
    return board.json | {"fields": fields}


def offer(state: State, field_id: str) -> dict[str, Any]:
    """A field as a view lists it, less its stones, and less a `peak_cost` that can buy no more peaks."""
    board = state.board
    field = board.fields[board.index[field_id]]
    shown = field.json or _bare_field(board, field)
    if field.index in state.lying:
        shown = shown | {"goods": counts_json(state.lying[field.index])}
    if field.peak_cost and not _has_room_for_peak(state, field):
        shown = {key: value for key, value in shown.items() if key != "peak_cost"}
    return shown


@lru_cache(maxsize=128)
def added_by_tile(edition: Edition, tiles: TileKey) -> dict[str, Any]:
    """What the last of these tiles, each an (id, i, j), added to the map. It is shared: only read it."""
    board, number = laid_out(edition, tiles), len(tiles)
    own = [field for field in board.fields if number in field.tiles]
    fields = [field for field in own if field.kind != "site"]
    return {
        "tiles": [_tile(board, number)],
        "fields": [_bare_field(board, field) for field in fields],
        "paths": _paths(board, fields),
        "sites": [_site(board, site) for site in own if site.kind == "site"],
    }


def added_by_peak(board: Board, field_id: str) -> dict[str, Any]:
    """What the peak that has just been put here added to the map."""
    field = board.fields[board.index[field_id]]
    ends = [sorted([field.index, other]) for other in board.neighbours(field.index)]
    return {
        "fields": [field.json or _bare_field(board, field)],
        "paths": [{"a": board.fields[a].id, "b": board.fields[b].id} for a, b in ends],
    }


def _has_room_for_peak(state: State, field: Field) -> bool:
    board = state.board
    sites = board.tiles[field.tiles[0]].sites
    return bool(state.peak_stacks[field.terrains[0]]) and any(
        board.fields[site].peak is None for site, _ in sites
    )


def _place_in_view(board: Board, index: int) -> int:
    """The view lists fields in the board's order, without the free sites."""
    return index - (board.free_sites & (board.fields[index].bit - 1)).bit_count()


def _bare_board(board: Board) -> dict[str, Any]:
    """The part of the view that only tiles and peaks change."""
    fields = [field for field in board.fields if field.kind != "site"]
    return {
        "tiles": [_tile(board, number) for number in range(len(board.tiles))],
        "fields": [field.json or _bare_field(board, field) for field in fields],
        "paths": _paths(board, fields),
        "sites": [_site(board, site) for site in board.fields if site.kind == "site"],
    }


def _tile(board: Board, number: int) -> dict[str, Any]:
    laid = board.tiles[number]
    return {
        "id": laid.tile.id,
        "name": tile_name(number),
        "terrain": TERRAINS[laid.tile.terrain],
        "i": laid.i,
        "j": laid.j,
        "x": TILE_SIZE * laid.i,
        "y": TILE_SIZE * laid.j,
        **covers_json(laid.tile),
    }


def _paths(board: Board, fields: list[Field]) -> list[dict[str, str]]:
    """Those that have both ends among these fields."""
    indexes = {field.index for field in fields}
    return [
        {"a": field.id, "b": board.fields[other].id}
        for field in fields
        for other in board.links[field.index]
        if other > field.index and other in indexes
    ]


def _site(board: Board, site: Field) -> dict[str, Any]:
    return {
        "id": site.id,
        "name": place_name(board, site.index),
        "x": site.x,
        "y": site.y,
        "tile": board.tiles[site.tiles[0]].tile.id,
        "terrain": TERRAINS[site.terrains[0]],
    }


def _bare_field(board: Board, field: Field) -> dict[str, Any]:
    field.json = {
        "id": field.id,
        "name": place_name(board, field.index),
        "x": field.x,
        "y": field.y,
        "kind": field.kind,
        "terrains": [TERRAINS[terrain] for terrain in field.terrains],
        "tiles": [board.tiles[tile].tile.id for tile in field.tiles],
        **effects_json(field.spot, field.gain),
        **({"peak": peak_json(field.peak)} if field.peak else {}),
    }
    return field.json
