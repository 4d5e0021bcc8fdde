"""A game as one SVG, drawn from the same reply that clients get and from nothing else."""

from typing import Any

from games.presentation.kit import sheet
from games.presentation.kit.colours import COLOURS
from games.presentation.kit.markup import element, placed
from games.presentation.picture import panel, terrain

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
    return sheet.document(
        panel.headline(game),
        whole_width,
        whole_height,
        element("rect", width=whole_width, height=whole_height, fill=COLOURS["paper"]),
        placed(-left, -top, *terrain.draw(game)) if "board" in game else "",
        placed(width + _PADDING * scale, 0, *beside.parts, scale=scale),
    )
