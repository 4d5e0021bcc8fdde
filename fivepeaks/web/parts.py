"""What the web client is made of. A stylesheet, an area or a file of icons joins it by being there."""

from functools import cache
from pathlib import Path

from django.http import HttpRequest
from django.template.loader import render_to_string
from django.utils import translation
from django.views.i18n import JSONCatalog

from games.presentation.kit import sheet
from games.presentation.kit.colours import PALETTE

STATIC = Path(__file__).parent / "static" / "web"
_ICONS = Path(__file__).parent / "templates" / "web" / "icons"
#: These lead in this order, so that the rest, which follow by name, can override them.
_FIRST_STYLES = ["base", "pages", "pieces", "game", "map"]


@cache
def stylesheet() -> str:
    def place(path: Path) -> tuple[int, str]:
        return [*_FIRST_STYLES, path.stem].index(path.stem), path.stem

    paths = sorted(STATIC.glob("styles/*.css"), key=place)
    return "\n".join([_colours(), *(path.read_text(encoding="utf-8") for path in paths)])


def _colours() -> str:
    light, dark = (" ".join(f"--{name}: {pair[side]};" for name, pair in PALETTE.items()) for side in (0, 1))
    return f":root, .daylight {{ {light} }}\n@media (prefers-color-scheme: dark) {{ :root {{ {dark} }} }}\n"


@cache
def page(language: str) -> str:
    context = {
        "language": language,
        "drawings": sheet.symbols(),
        "areas": sorted(f"web/areas/{path.name}" for path in STATIC.glob("areas/*.js")),
        "icons": sorted(f"web/icons/{path.name}" for path in _ICONS.glob("*.svg")),
    }
    with translation.override(language):
        return render_to_string("web/index.html", context)


@cache
def catalog(language: str) -> str:
    with translation.override(language):
        return JSONCatalog(packages=["fivepeaks"]).get(HttpRequest()).content.decode()
