"""The sheet of drawings, for a web page and for SVG documents that stand alone.

Renderers on phones mishandle `symbol` and `currentColor`, so a document gets plain groups with fixed colours.
"""

import re
from functools import cache
from importlib.resources import files
from xml.etree import ElementTree

from django.utils import translation

from games.presentation.kit import landscapes
from games.presentation.kit.colours import COLOURS
from games.presentation.kit.markup import FONT, element, plain

# Text can't match, as its quotes are escaped.
_REFERENCE = re.compile(r'(?:href="|fill="url\()#([^")]+)')


@cache
def symbols() -> str:
    """Every drawing, as a `symbol` with the id `i-NAME`."""
    source = files(__package__).joinpath("drawings.svg").read_text(encoding="utf-8")
    source = re.sub(r"<!--.*?-->|</?svg.*?>", "", source)
    return re.sub(r"var\(--([\w-]+)\)", lambda name: COLOURS[name[1]], source) + "".join(landscapes.symbols())


def stamp(name: str, x: float, y: float, width: float, colour: str = "") -> str:
    """A drawing around a centre. `colour` is the tint of a pawn, stone or peak."""
    left, top, across, down = map(float, _nodes()[f"i-{name}"].attrib["viewBox"].split())
    scale = width / across
    place = f"translate({x - (left + across / 2) * scale:.1f} {y - (top + down / 2) * scale:.1f})"
    target = f"#i-{name}{colour.replace('#', '.')}"
    return element("use", **{"xlink:href": target}, transform=f"{place} scale({scale:.4g})")


def view_behind(card: str) -> str:
    return _nodes()[f"i-{card}"].attrib["data-view"]


def document(title: str, width: float, height: float, *parts: str) -> str:
    """A whole SVG, with the drawings that its parts refer to and no others."""
    return element(
        "svg",
        element("title", plain(title)),
        element("defs", *_definitions("".join(parts)).values()),
        *parts,
        xmlns="http://www.w3.org/2000/svg",
        **{"xmlns:xlink": "http://www.w3.org/1999/xlink", "xml:lang": translation.get_language()},
        viewBox=f"0 0 {width} {height}",
        width=width,
        height=height,
        role="img",
        font_family=FONT,
        fill=COLOURS["ink"],
    )


@cache
def _nodes() -> dict[str, ElementTree.Element]:
    return {node.attrib["id"]: node for node in ElementTree.fromstring(f"<svg>{symbols()}</svg>")}


def _definitions(markup: str) -> dict[str, str]:
    """By id, each after those that it uses, since some renderers read in one pass."""
    found: dict[str, str] = {}
    for key in dict.fromkeys(_REFERENCE.findall(markup)):
        found |= {**_definitions(_definition(key)), key: _definition(key)}
    return found


@cache
def _definition(key: str) -> str:
    name, _, tint = key.partition(".")
    node, colour = _nodes()[name], tint and f"#{tint}"
    if node.tag != "symbol":
        return _written(node, colour)
    return element("g", *(_written(child, colour) for child in node), id=key)


def _written(node: ElementTree.Element, colour: str) -> str:
    if node.tag == "use":
        x, y, width, height = (float(node.get(key, 0)) for key in ("x", "y", "width", "height"))
        name = node.attrib["href"].removeprefix("#i-")
        return stamp(name, x + width / 2, y + height / 2, width, node.get("color", colour))
    attributes = {key: value.replace("currentColor", colour) for key, value in node.items()}
    return element(node.tag, *(_written(child, colour) for child in node), **attributes)
