"""The map: tiles, paths, fields and what stands on them."""

from collections.abc import Iterator
from math import hypot
from typing import Any

from games.presentation.kit import pieces
from games.presentation.kit.colours import COLOURS
from games.presentation.kit.markup import box, element, fitted, placed, text, width_of
from games.presentation.kit.sheet import stamp
from games.presentation.phrases import phrasebook

#: Pixels from one field to the next. A tile is four of these across.
UNIT = 108
_TILE = 4
_MARGIN = 1
_DIRECTIONS = {(0, -1): "north", (1, 0): "east", (0, 1): "south", (-1, 0): "west"}

Json = dict[str, Any]


def bounds(board: Json) -> tuple[float, float, float, float]:
    """The map's left, top, width and height, in pixels."""
    columns, rows = zip(*_cells(board), strict=True)
    reach = _TILE / 2 + _MARGIN
    left, top = _TILE * min(columns) - reach, _TILE * min(rows) - reach
    right, bottom = _TILE * max(columns) + reach, _TILE * max(rows) + reach
    return left * UNIT, top * UNIT, (right - left) * UNIT, (bottom - top) * UNIT


def draw(game: Json) -> Iterator[str]:
    board = game["board"]
    fields = {field["id"]: field for field in board["fields"]}
    side = _TILE * UNIT
    for (i, j), terrain in _cells(board).items():
        yield stamp(f"terrain-{terrain}", i * side, j * side, side)
    trails = "".join(_trail(fields[path["a"]], fields[path["b"]], board) for path in board["paths"])
    yield element("path", d=trails, fill="none", stroke=COLOURS["path-edge"], stroke_width=14)
    yield element("path", d=trails, fill="none", stroke=COLOURS["path"], stroke_width=9)
    yield from map(_letter, board["tiles"])
    if game["stacks"]["terrain"]:
        yield from _free_cells(board)
    for site in board["sites"]:
        yield _at(site, stamp("site", 0, 0, 100), _address(site))
    for field in fields.values():
        yield _at(field, *_face(field), _address(field))
    for field in fields.values():
        standing = [seat["seat"] for seat in game["seats"] if seat["position"] == field["id"]]
        if things := [*_things_on(field), *_pawns(standing)]:
            yield _at(field, *things)


def _cells(board: Json) -> dict[tuple[int, int], str]:
    return {
        (cell["i"], cell["j"]): tile["terrain"]
        for tile in board["tiles"]
        for cell in [tile, *tile.get("covers", [])]
    }


def _at(point: Json, *children: str) -> str:
    return placed(point["x"] * UNIT, point["y"] * UNIT, *children)


def _trail(start: Json, end: Json, board: Json) -> str:
    """A straight line, or a bow where that would seem to call at a place on the way."""
    x, y, across, down = start["x"], start["y"], end["x"] - start["x"], end["y"] - start["y"]
    length = hypot(across, down)
    bend = 0.0
    for other in board["fields"] + board["sites"] if length > 1.5 else []:
        along = ((other["x"] - x) * across + (other["y"] - y) * down) / length
        aside = ((other["y"] - y) * across - (other["x"] - x) * down) / length
        if 0.1 < along < length - 0.1 and abs(aside) < 0.4:
            bend = -1.05 if aside > 0 else 1.05
    middle = (across / 2 - bend * down / length, down / 2 + bend * across / length)
    steps = " ".join(f"{value * UNIT:.0f}" for value in (*middle, across, down))
    return f"M{x * UNIT} {y * UNIT}q{steps}"


def _free_cells(board: Json) -> Iterator[str]:
    """Names the empty cell beyond each lone triangle, as the labels of actions do."""
    tiles, taken = {tile["id"]: tile for tile in board["tiles"]}, _cells(board)
    for field in board["fields"]:
        if field["kind"] == "triangle":
            tile = tiles[field["tiles"][0]]
            east, south = (field["x"] - tile["x"]) // 2, (field["y"] - tile["y"]) // 2
            if (tile["i"] + east, tile["j"] + south) not in taken:
                way, *rest = phrasebook().cell(_DIRECTIONS[east, south], field["name"]).rsplit(" ", 2)
                lines = [way, " ".join(rest)]
                x, y = east * 70, south * 68
                yield _at(
                    field,
                    *(
                        text(line, x, y + 15 * n - 7, 12, fill=COLOURS["muted"])
                        for n, line in enumerate(lines)
                    ),
                )


def _letter(tile: Json) -> str:
    """In the tile's corner, where no field can lie."""
    corner = -1.68 * UNIT
    backing = box(corner, corner, width_of(tile["name"], 34) + 22, 46, rx=10, fill=COLOURS["field"])
    return _at(tile, backing, text(tile["name"], corner, corner, 34, font_weight="bold"))


def _address(point: Json) -> str:
    backing = box(0, 36, width_of(point["name"], 17) + 12, 20, rx=10)
    return backing + text(point["name"], 0, 36, 17, fill="#fff", font_weight="bold")


def _face(field: Json) -> Iterator[str]:
    if peak := field.get("peak"):
        yield placed(0, -12, pieces.peak(peak), scale=0.72)
        yield box(0, 54, min(width_of(peak["name"], 12), 124) + 6, 15, rx=3, fill=COLOURS["field"])
        yield fitted(peak["name"], 0, 54, 12, 124, "middle")
    elif trades := field.get("trades"):
        yield box(0, -3, 72, 62, rx=10, fill=COLOURS["trade"], stroke=COLOURS["trade-edge"], stroke_width=2.5)
        step = min(26, 54 / len(trades))
        for index, trade in enumerate(trades):
            tokens = [*pieces.amounts(trade["pay"]), "for", *pieces.amounts(trade["gain"])]
            yield pieces.row(tokens, 0, step * (index - (len(trades) - 1) / 2) - 4, 66, min(1, step / 21))
    elif cost := field.get("peak_cost"):
        yield stamp("field-peak_cost", 0, -3, 82)
        yield pieces.row(pieces.amounts(cost), 0, 9, 64, 1.15)
    else:
        yield stamp(f"field-{field['kind']}", 0, 0, 82)
        yield pieces.row(pieces.amounts(field.get("gain", {})), 0, 0, 54, 1.6)
    if field.get("bicycle"):
        yield stamp("bicycle-stop", *((-44, -34) if "trades" in field else (-30, -27)), 32)


def _things_on(field: Json) -> Iterator[str]:
    for height, stone in enumerate(field.get("stones", [])):
        yield pieces.stone(stone["seat"], stone["size"], -46, 8 - 21 * height, 0.88)
    if lying := pieces.amounts(field.get("goods", {})):
        width = min(pieces.row_width(lying), 78)
        x, y = (44 + width / 2, 16) if "peak" in field else (0, -46)
        yield box(
            x, y, width + 10, 26, rx=7, fill=COLOURS["lying"], stroke=COLOURS["highlight"], stroke_width=2
        )
        yield placed(x, y, element("g", pieces.row(lying, 0, 0, width), fill="#fff"))


def _pawns(seats: list[int]) -> Iterator[str]:
    if len(seats) == 1:
        yield pieces.pawn(seats[0], 42, -32, 1.6)
        return
    for place, seat in enumerate(seats):
        yield pieces.pawn(seat, 36 * (place - (len(seats) - 1) / 2), 68, 1.25)
