"""Writing SVG. Only presentation attributes are used, since renderers outside browsers know little CSS."""

from html import escape

FONT = "Verdana, 'DejaVu Sans', sans-serif"


def element(name: str, *children: str, **attributes: object) -> str:
    """`children` are markup. An attribute's underscores become hyphens."""
    written = "".join(f' {key.replace("_", "-")}="{_value(value)}"' for key, value in attributes.items())
    return f"<{name}{written}>{''.join(children)}</{name}>" if children else f"<{name}{written}/>"


def placed(x: float, y: float, *children: str, scale: float = 1) -> str:
    resized = f" scale({scale:.3g})" if scale != 1 else ""
    return element("g", *children, transform=f"translate({_value(x)} {_value(y)}){resized}")


def plain(words: object) -> str:
    """Anyone's text as character data. XML has no way to write most control characters."""
    return escape("".join(letter if letter.isprintable() else " " for letter in str(words)))


def text(words: object, x: float, y: float, size: float, anchor: str = "middle", **more: object) -> str:
    """A line whose vertical middle is at `y`."""
    return element("text", plain(words), x=x, y=y + size * 0.35, font_size=size, text_anchor=anchor, **more)


def width_of(words: object, size: float) -> float:
    """A generous guess, as the font is the viewer's."""
    return len(str(words)) * size * 0.62


def fitted(words: str, x: float, y: float, size: float, room: float, anchor: str, **more: object) -> str:
    """A line that shrinks until it fits."""
    return text(words, x, y, min(size, room / max(width_of(words, 1), 1)), anchor, **more)


def box(x: float, y: float, width: float, height: float, **more: object) -> str:
    """A rectangle around a centre."""
    return element("rect", x=x - width / 2, y=y - height / 2, width=width, height=height, **more)


def _value(value: object) -> str:
    return f"{round(value, 2):g}" if isinstance(value, float) else plain(value)
