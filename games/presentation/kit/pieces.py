"""Drawings with numbers on them. A seat's pieces bear its number, so colour is never needed."""

from collections.abc import Mapping, Sequence
from typing import Any

from games.presentation.kit.colours import COLOURS
from games.presentation.kit.markup import box, element, fitted, placed, text, width_of
from games.presentation.kit.sheet import stamp

_ICON = 22

#: A drawing's name, or a few characters in a list of their own.
Token = str | list[str]


def pawn(seat: int, x: float, y: float, scale: float = 1) -> str:
    """Numbered from 1, like the bots' names."""
    number = text(seat + 1, 0, 7, 16, fill="#fff", font_weight="bold")
    return placed(x, y, stamp("pawn", 0, 0, 32, COLOURS[f"seat-{seat}"]), number, scale=scale)


def stone(seat: int, size: int, x: float, y: float, scale: float = 1) -> str:
    colour = COLOURS[f"seat-{seat}"]
    owner = text(seat + 1, -13, 0, 15, fill=colour, font_weight="bold")
    worth = fitted(f"×{size}", 9, 0, 16, 21, "middle", fill="#fff", font_weight="bold")
    return placed(x, y, stamp("stone", 0, 0, 52, colour), owner, worth, scale=scale)


def peak(shown: Mapping[str, Any]) -> str:
    """With its value and reward, in a square of 150 around 0,0."""
    parts = [
        stamp("field-peak", 0, 0, 150, COLOURS[f"peak-{shown['terrain']}"]),
        fitted(str(shown["value"]), 2, 0, 27, 28, "middle", font_weight="bold"),
    ]
    if reward := amounts(shown["reward"]):
        width = min(row_width(reward) * 1.25, 110)
        edge = {"stroke": COLOURS["field-edge"], "stroke_width": 3}
        parts += [
            box(0, 38, width + 16, 34, rx=17, fill=COLOURS["field"], **edge),
            row(reward, 0, 38, width, 1.25),
        ]
    return "".join(parts)


def amounts(goods: Mapping[str, int]) -> list[Token]:
    tokens: list[Token] = []
    for good, count in goods.items():
        tokens += [good] if count == 1 else [[str(count)], good]
    return tokens


def row_width(tokens: Sequence[Token]) -> float:
    return sum(map(_width, tokens))


def row(
    tokens: Sequence[Token], x: float, y: float, room: float, scale: float = 1, *, centred: bool = True
) -> str:
    """Icons and numbers side by side, shrunk if they need more than `room`."""
    width = row_width(tokens)
    left = -width / 2 if centred else 0
    parts = []
    for token in tokens:
        middle = left + _width(token) / 2
        if token == "for":
            parts.append(element("g", stamp("for", 0, middle, 16), transform="rotate(-90)"))
        elif isinstance(token, str):
            parts.append(stamp(token, middle, 0, _ICON))
        else:
            parts.append(text(token[0], middle + 1, 0, 15, font_weight="bold"))
        left += _width(token)
    return placed(x, y, *parts, scale=min(scale, room / max(width, 1)))


def _width(token: Token) -> float:
    if isinstance(token, str):
        return _ICON / 2 if token == "for" else _ICON
    return width_of(token[0], 15) + 4
