"""The drawings. Each thing, terrain and seat has a shape of its own, so colour is never needed."""

from collections.abc import Mapping, Sequence

from games.picture.markup import INK, element, placed, text, width_of

#: Icons are drawn in a square of this side, around the origin.
ICON = 20

_ICONS = {
    "mushroom": [("M-3 0h6l1 9h-8z", "#f6ead0"), ("M-9 1a9 10 0 0 1 18 0z", "#c4552d")],
    "berry": [
        ("M-9 4a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M0 4a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", "#4a4fb5"),
        ("M-4.5-4a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0", "#6c72d6"),
    ],
    "herb": [("M-6 6C-9-4-2-9 8-9C9 1 4 8-6 6z", "#63b04b"), ("M-9 9L4-5", "none")],
    "basket": [("M-6 0a6 9 0 0 1 12 0", "none"), ("M-9 0h18l-3 9h-12zM-3 0l1 9M3 0l-1 9", "#d79a4c")],
    "jar": [("M-5-5l-2 3v11h14v-11l-2-3z", "#a98be0"), ("M-6-9h12v4h-12zM-4 1h8v5h-8z", "#fff")],
    "pouch": [("M-3-4l-3-5h12l-3 5c9 6 8 13-3 13s-12-7-3-13z", "#9cc08a"), ("M-5-4h10", "none")],
    "endorphin": [("M0 9C-15-2-6-13 0-5C6-13 15-2 0 9z", "#f7c431")],
    "campfire": [
        ("M0-10C2-5 7-3 6 2S-6 8-6 1c0-2 1-4 2-5l2 2z", "#f08a24"),
        ("M-8 6l16 4M8 6l-16 4", "none"),
    ],
    "bicycle": [
        ("M-10 3a4 4 0 1 0 8 0a4 4 0 1 0-8 0M2 3a4 4 0 1 0 8 0a4 4 0 1 0-8 0", "#fff"),
        ("M-6 3l3-7h7l2 7M-3-4l3 7l4-7l-1-3h3M-5-6h4", "none"),
    ],
    "summit": [("M-10 8L-2-8l4 8l2-3l6 11z", "#aeb4bb")],
    "arrow": [("M-6 0h11M1-4l4 4l-4 4", "none")],
}

#: A terrain's colour, the colour of its pattern, and the pattern.
_TERRAINS = {
    "forest": ("#a9cb97", "#86b074", "M12 4l8 16h-6v4h-4v-4h-6zM37 29l8 16h-6v4h-4v-4h-6z"),
    "meadow": ("#efe3a4", "#cdbd68", "M9 20l-4-8l6 6l1-9l2 9l5-6l-3 8zM34 45l-4-8l6 6l1-9l2 9l5-6l-3 8z"),
    "rock": ("#d3d4d8", "#b4b6bd", "M4 20l3-7l8-2l6 9zM29 45l2-6l6-3l7 4l2 5z"),
}

_SEATS = [
    ("M-15 0a15 15 0 1 0 30 0a15 15 0 1 0-30 0", "#b3261e"),
    ("M-13-13h26v26h-26z", "#1558b0"),
    ("M0-18L18 0L0 18L-18 0z", "#17693a"),
    ("M-8-14h16l8 14l-8 14h-16l-8-14z", "#7b2d9e"),
    ("M0-17l16 12l-6 19h-20l-6-19z", "#3a3a3a"),
]

#: An icon's name, or a few characters in a list of their own.
Token = str | list[str]


def definitions() -> str:
    icons = [
        element(
            "g",
            *(element("path", d=outline, fill=fill) for outline, fill in parts),
            id=name,
            stroke=INK,
            stroke_width=1.2,
            stroke_linejoin="round",
            stroke_linecap="round",
        )
        for name, parts in _ICONS.items()
    ]
    patterns = [
        element(
            "pattern",
            element("rect", width=50, height=50, fill=ground),
            element("path", d=outline, fill=colour),
            id=name,
            width=50,
            height=50,
            patternUnits="userSpaceOnUse",
        )
        for name, (ground, colour, outline) in _TERRAINS.items()
    ]
    return element("defs", *icons, *patterns)


def icon(name: str, x: float = 0, y: float = 0, scale: float = 1) -> str:
    return placed(x, y, f'<use xlink:href="#{name}"/>', scale=scale)


def pawn(seat: int, x: float, y: float, scale: float = 1) -> str:
    """Numbered from 1, like the bots' names."""
    outline, colour = _SEATS[seat]
    return placed(
        x,
        y,
        element("path", d=outline, fill=colour, stroke="#fff", stroke_width=2.5),
        text(seat + 1, 0, 0, 18, fill="#fff", font_weight="bold"),
        scale=scale,
    )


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
        is_icon = isinstance(token, str)
        parts.append(
            icon(str(token), middle) if is_icon else text(token[0], middle + 1, 0, 15, font_weight="bold")
        )
        left += _width(token)
    return placed(x, y, *parts, scale=min(scale, room / max(width, 1)))


def _width(token: Token) -> float:
    if isinstance(token, str):
        return ICON * (0.7 if token == "arrow" else 1.05)
    return width_of(token[0], 15) + 4
