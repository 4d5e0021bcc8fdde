"""Whole components, as they would be printed. Each function draws from 0,0 to the size named above it."""

from collections.abc import Mapping
from textwrap import wrap
from typing import Any

from games.presentation.kit import pieces, sheet
from games.presentation.kit.colours import COLOURS
from games.presentation.kit.markup import box, element, fitted, placed, text, width_of
from games.presentation.kit.sheet import stamp

Json = Mapping[str, Any]

_NUMERALS = ("I", "II", "III", "IV", "V", "VI")

CARD = (250, 350)


def card(shown: Json, *, is_campfire: bool) -> str:
    parts = [
        _blank(*CARD),
        _window(sheet.view_behind(shown["id"])),
        element("circle", cx=125, cy=82, r=58, fill=COLOURS["card"], fill_opacity=0.55),
        stamp(shown["id"], 125, 82, 98),
        fitted(shown["name"], 125, 179, 21, 196, "middle", font_weight="bold"),
        _paragraph(shown["text"], 125, 268, 15, 232, 136),
    ]
    if "price" in shown:
        parts.append(_label([[str(shown["price"])], "endorphin"], 45, 33))
    if is_campfire:
        parts.append(_label(["campfire"], 36, 33, width=36))
    return "".join(parts)


def back(icon: str, view: str) -> str:
    """A card's other side."""
    disc = element("circle", cx=125, cy=175, r=66, fill=COLOURS["card"], fill_opacity=0.85)
    return _blank(*CARD) + _window(view, height=330) + disc + stamp(icon, 125, 175, 92)


PANORAMA = (250, 210)


def panorama(shown: Json) -> str:
    one_by_one = [good for good, count in shown["cost"].items() for _ in range(count)]
    cost = one_by_one if len(one_by_one) <= 7 else pieces.amounts(shown["cost"])
    return "".join(
        [
            _blank(*PANORAMA),
            _window(f"level-{shown['level']}"),
            _label([[_NUMERALS[shown["level"] - 1]]], 45, 131),
            _label(["point", [str(shown["points"])]], 197, 131, width=70),
            pieces.row(cost, 125, 181, 226, 1.7),
        ]
    )


PEAK = (160, 170)


def peak(shown: Json) -> str:
    plate = box(80, 149, 156, 36, rx=10, fill=COLOURS["field"], stroke=COLOURS["field-edge"], stroke_width=2)
    return placed(80, 70, pieces.peak(shown)) + plate + _paragraph(shown["name"], 80, 149, 13, 148, 33)


BADGE = (64, 64)


def badge(terrain: str, points: int) -> str:
    worth = fitted(str(points), 48, 48, 18, 20, "middle", font_weight="bold")
    disc = element("circle", cx=48, cy=48, r=13.5, fill=COLOURS[terrain], stroke=COLOURS["ink"])
    return stamp("badge", 29, 31, 64) + disc + worth


def _blank(width: int, height: int) -> str:
    edge = {"stroke": COLOURS["line"], "stroke_width": 2}
    return box(width / 2, height / 2, width - 2, height - 2, rx=16, fill=COLOURS["card"], **edge)


def _window(view: str, height: int = 144) -> str:
    """A landscape that fills a rounded frame at the top of a card."""
    key, middle = f"window-{height}", 10 + height / 2
    frame = element("clipPath", box(125, middle, 230, height, rx=9), id=key)
    landscape = stamp(f"view-{view}", 125, middle, height * 1.6)
    return element("defs", frame) + element("g", landscape, clip_path=f"url(#{key})")


def _label(tokens: list[pieces.Token], x: float, y: float, width: float = 54) -> str:
    return box(x, y, width, 30, rx=9, fill=COLOURS["card"]) + pieces.row(tokens, x, y, width - 8, 1.2)


def _paragraph(words: str, x: float, y: float, size: float, width: float, height: float) -> str:
    """Lines around a centre, in smaller type if they need more room. SVG wraps nothing by itself."""
    while len(lines := wrap(words, int(width / width_of("n", size)))) * size * 1.25 > height:
        size *= 0.95
    top = y - (len(lines) - 1) * size * 1.25 / 2
    return "".join(text(line, x, top + index * size * 1.25, size) for index, line in enumerate(lines))
