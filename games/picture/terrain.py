"""The map: tiles, paths, fields and what stands on them."""

from collections.abc import Iterator
from math import hypot
from typing import Any

from django.utils.translation import gettext as _

from games.picture import symbols
from games.picture.markup import FAINT, INK, PAPER, box, element, fitted, placed, text, width_of

#: Pixels from one field to the next. A tile is four of these across.
UNIT = 108
_TILE = 4
_MARGIN = 0.9
_TRAIL = "#6b4a2b"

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
        yield box(i * side, j * side, side, side, fill=f"url(#{terrain})", stroke=PAPER, stroke_width=4)
    trails = "".join(_trail(fields[path["a"]], fields[path["b"]], board) for path in board["paths"])
    yield element("path", d=trails, fill="none", stroke=PAPER, stroke_width=10)
    yield element("path", d=trails, fill="none", stroke=_TRAIL, stroke_width=5)
    if game["stacks"]["terrain"]:
        yield from _free_cells(board)
    for site in board["sites"]:
        outline = element(
            "path", d=_MOUNTAIN, fill="none", stroke=FAINT, stroke_width=2, stroke_dasharray="6 5"
        )
        yield _at(site, outline, _address(site))
    for field in fields.values():
        yield _at(field, *_face(field), _address(field))
    for field in fields.values():
        standing = [seat["seat"] for seat in game["seats"] if seat["position"] == field["id"]]
        if things := [*_things_on(field), *_pawns(standing)]:
            yield _at(field, *things)


_MOUNTAIN = "M-42 26L-8-38L8-14L16-24L42 26z"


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
            if (cell := (tile["i"] + east, tile["j"] + south)) not in taken:
                lines = [_("cell"), f"{cell[0]},{cell[1]}"]
                x, y = east * 66, south * 66
                yield _at(
                    field, *(text(line, x, y + 15 * n - 7, 13, fill=FAINT) for n, line in enumerate(lines))
                )


def _address(point: Json) -> str:
    backing = box(0, 34, width_of(point["id"], 13) + 6, 16, rx=8, fill=INK)
    return backing + text(point["id"], 0, 34, 13, fill="#fff")


def _face(field: Json) -> Iterator[str]:
    edge: Json = {"stroke": INK, "stroke_width": 2}
    if peak := field.get("peak"):
        yield element("path", d=_MOUNTAIN, fill="#fff", stroke_linejoin="round", **edge)
        yield text(f"×{peak['value']}", -4, -7, 17, font_weight="bold")
        yield symbols.row(symbols.amounts(peak["reward"]), 0, 14, 58, 0.9)
        yield box(0, 50, min(width_of(peak["name"], 12), 124) + 6, 15, rx=3, fill=PAPER)
        yield fitted(peak["name"], 0, 50, 12, 124, "middle")
    elif trades := field.get("trades"):
        yield box(0, -2, 68, 60, rx=6, fill="#fff", **edge)
        step = min(26, 54 / len(trades))
        for index, trade in enumerate(trades):
            tokens = [*symbols.amounts(trade["pay"]), "arrow", *symbols.amounts(trade["gain"])]
            yield symbols.row(tokens, 0, step * (index - (len(trades) - 1) / 2) - 3, 62, min(1, step / 21))
    elif cost := field.get("peak_cost"):
        yield element("path", d="M-34 28v-44L0-36L34-16v44z", fill="#ffe9c7", **edge)
        yield symbols.icon("summit", 0, -15, 1.1)
        yield symbols.row(symbols.amounts(cost), 0, 11, 62)
    elif field["kind"] == "parking":
        yield box(0, 0, 56, 56, rx=10, fill="#2f5f9e", **edge)
        yield text("P", 0, -2, 36, fill="#fff", font_weight="bold")
    else:
        if field["kind"] == "triangle":
            yield element("path", d="M0-37L37 0L0 37L-37 0z", fill=PAPER, **edge)
        else:
            yield element("circle", r=29, fill=PAPER, **edge)
        yield symbols.row(symbols.amounts(field.get("gain", {})), 0, 0, 48, 1.4)
    if field.get("bicycle"):
        yield element("circle", cx=-31, cy=20, r=14, fill="#d5ecf7", stroke=INK)
        yield symbols.icon("bicycle", -31, 20, 1.1)


def _things_on(field: Json) -> Iterator[str]:
    for height, stone in enumerate(field.get("stones", [])):
        y = 16 - 19 * height
        yield box(-47, y, 42, 19, rx=9, fill="#e9e6df", stroke=INK)
        yield symbols.pawn(stone["seat"], -57, y, 0.6)
        yield text(f"×{stone['size']}", -38, y, 13, font_weight="bold")
    if lying := symbols.amounts(field.get("goods", {})):
        width = min(symbols.row_width(lying) * 0.85, 78)
        yield box(-12, -40, width + 10, 23, rx=11, fill="#fff", stroke=INK, stroke_dasharray="3 2")
        yield symbols.row(lying, -12, -40, width)


def _pawns(seats: list[int]) -> Iterator[str]:
    if len(seats) == 1:
        yield symbols.pawn(seats[0], 38, -32, 1.3)
        return
    for place, seat in enumerate(seats):
        yield symbols.pawn(seat, 36 * (place - (len(seats) - 1) / 2), 64, 1.1)
