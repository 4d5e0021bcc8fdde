"""An edition's drawings under their public ids, which are `KIND-SUBJECT`. Add ids, but never change one."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.utils import translation
from django.utils.translation import gettext as _

from games import engine
from games.presentation import editions
from games.presentation.kit import pieces, prints, sheet
from games.presentation.kit.colours import COLOURS
from games.presentation.kit.sheet import stamp
from games.presentation.phrases import phrasebook

Json = dict[str, Any]

_SEATS = range(5)
_DECKS = ("starting_cards", "hiking_cards", "campfire_cards")


@dataclass(frozen=True)
class Drawing:
    kind: str
    subject: str
    name: str
    size: tuple[int, int]
    markup: str

    @property
    def id(self) -> str:
        return f"{self.kind}-{self.subject}"

    def svg(self) -> str:
        return sheet.document(self.name, *self.size, self.markup)


def drawings(edition: engine.Edition) -> Mapping[str, Drawing]:
    """By id, in the active language."""
    return _drawings(edition, translation.get_language())


@lru_cache(maxsize=32)
def _drawings(edition: engine.Edition, language: str) -> Mapping[str, Drawing]:
    shown = editions.edition(edition)
    groups = (_icons, _cards, _map, _pieces)
    return {drawing.id: drawing for group in groups for drawing in group(shown)}


def _square(kind: str, subject: str, name: str, side: int, symbol: str, tint: str = "") -> Drawing:
    markup = stamp(symbol, side / 2, side / 2, side, tint and COLOURS[tint])
    return Drawing(kind, subject, name, (side, side), markup)


def _icons(edition: Json) -> Iterator[Drawing]:
    names = {thing["id"]: thing["name"] for part in ("goods", *_DECKS) for thing in edition[part]} | {
        "point": _("point"),
        "badge": _("badge"),
        "panorama": _("panorama"),
        "cairn": _("cairn"),
        "backpack": _("backpack"),
        "cards": _("cards"),
        "unknown": _("unknown thing"),
    }
    for thing, name in names.items():
        # A few reach a little beyond their square.
        yield Drawing("icon", thing, name, (64, 64), stamp(thing, 32, 32, 60))


def _cards(edition: Json) -> Iterator[Drawing]:
    for deck in _DECKS:
        for card in edition[deck]:
            markup = prints.card(card, is_campfire=deck == "campfire_cards")
            yield Drawing("card", card["id"], card["name"], prints.CARD, markup)
    yield Drawing("back", "hiking", _("hiking card"), prints.CARD, prints.back("backpack", "noon"))
    yield Drawing("back", "campfire", _("campfire card"), prints.CARD, prints.back("campfire", "night"))
    for card in edition["panoramas"]:
        name = f"{_('panorama')}: {_('Level %d') % card['level']}, {_points(card['points'])}"
        yield Drawing("panorama", card["id"], name, prints.PANORAMA, prints.panorama(card))


def _map(edition: Json) -> Iterator[Drawing]:
    for terrain in edition["terrains"]:
        key, name = terrain["id"], terrain["name"]
        yield _square("terrain", key, name, 400, f"terrain-{key}")
        yield _square("mountain", key, f"{_('peak')}: {name}", 64, "peak", f"peak-{key}")
    fields = {
        "parking": _("car park"),
        "plain": _("empty field"),
        "gain": _("field with goods"),
        "trade": _("trading field"),
        "peak_cost": _("add a peak here"),
        "triangle": _("field between tiles"),
    }
    for kind, name in fields.items():
        yield _square("field", kind, name, 100, f"field-{kind}")
    yield _square("field", "peak", _("peak"), 150, "field-peak", "peak-rock")
    yield _square("marker", "site", _("room for a peak"), 100, "site")
    yield _square("marker", "bicycle", _("bicycle field"), 44, "bicycle-stop")
    for peak in edition["peaks"]:
        yield Drawing("peak", peak["id"], peak["name"], prints.PEAK, prints.peak(peak))


def _pieces(edition: Json) -> Iterator[Drawing]:
    for seat in _SEATS:
        name = _("pawn %d") % (seat + 1)
        yield Drawing("pawn", str(seat), name, (64, 84), pieces.pawn(seat, 32, 43, 2))
        for size in sorted(set(edition["stones"])):
            name = _("×%(size)d stone of player %(number)d") % {"size": size, "number": seat + 1}
            yield Drawing("stone", f"{seat}-{size}", name, (52, 26), pieces.stone(seat, size, 26, 13))
    for stack in edition["badges"]:
        terrain = stack["terrain"]
        for points in sorted(set(stack["points"])):
            name = f"{_('badge')}: {phrasebook().name(terrain)}, {_points(points)}"
            yield Drawing("badge", f"{terrain}-{points}", name, prints.BADGE, prints.badge(terrain, points))


def _points(count: int) -> str:
    return phrasebook().amount("point", count)
