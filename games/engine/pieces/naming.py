"""Names for places, which people can find on the map and say aloud.

Tiles get letters in the order in which they are laid. The places that a tile brings are numbered as a page is
read. A name depends only on the tiles laid before, so nothing that happens later changes it.
"""

from typing import Final

from .board import Board, Field

_LETTERS: Final = "ABCDEFGHJKLMNPQRSTUVWXYZ"  # I and O would be read as digits.


def tile_name(number: int) -> str:
    """A for the start tile, and after Z come AA, AB and so on."""
    rounds, letter = divmod(number, len(_LETTERS))
    return (tile_name(rounds - 1) if rounds else "") + _LETTERS[letter]


def place_name(board: Board, index: int) -> str:
    if index >= len(board.names):
        board.names = _all_names(board)
    return board.names[index]


def place_title(board: Board, index: int) -> str:
    """For a sentence. An edition's peaks may share a name, so the place's own stands beside it."""
    peak, name = board.fields[index].peak, place_name(board, index)
    return f"{peak.name} ({name})" if peak else name


def _all_names(board: Board) -> list[str]:
    unnamed = board.fields[len(board.names) :]
    names = board.names + [""] * len(unnamed)
    counts = [0] * len(board.tiles)
    for field in sorted(unnamed, key=_reading_order):
        tile = field.tiles[0]
        counts[tile] += 1
        names[field.index] = f"{tile_name(tile)}{counts[tile]}"
    return names


def _reading_order(field: Field) -> tuple[int, int]:
    return field.y, field.x
