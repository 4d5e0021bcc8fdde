"""A game as one SVG, drawn from the same reply that clients get and from nothing else."""

from typing import Any

from django.utils import translation

from games.picture import panel, symbols, terrain
from games.picture.markup import INK, PAPER, element, placed, plain

_PADDING = 24
#: The panel grows with the map, to stay legible when a chat shrinks the picture.
_LARGEST_PANEL_SCALE = 2


def draw(game: dict[str, Any]) -> str:
    beside = panel.Panel(game)
    left, top, width, height = terrain.bounds(game["board"]) if "board" in game else (0, 0, 0, 0)
    panel_height = beside.height + _PADDING
    scale = min(max(height / panel_height, 1), _LARGEST_PANEL_SCALE)
    whole_width = round(width + (panel.WIDTH + 2 * _PADDING) * scale)
    whole_height = round(max(height, panel_height * scale))
    return element(
        "svg",
        element("title", plain(panel.headline(game))),
        symbols.definitions(),
        element("rect", width=whole_width, height=whole_height, fill=PAPER),
        placed(-left, -top, *terrain.draw(game)) if "board" in game else "",
        placed(width + _PADDING * scale, 0, *beside.parts, scale=scale),
        xmlns="http://www.w3.org/2000/svg",
        **{"xmlns:xlink": "http://www.w3.org/1999/xlink", "xml:lang": translation.get_language()},
        viewBox=f"0 0 {whole_width} {whole_height}",
        width=whole_width,
        height=whole_height,
        role="img",
        font_family="Verdana, 'DejaVu Sans', sans-serif",
        fill=INK,
    )
