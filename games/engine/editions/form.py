"""The form of an edition document: keys, types and limits. Every mistake is reported with its place."""

import re
import unicodedata
from collections.abc import Collection, Iterator
from typing import Any

from ..cards import CAMPFIRE_CARDS, HIKING_CARDS, STARTING_CARDS
from ..errors import shown
from ..things import (
    GOODS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PANORAMA_LEVELS,
    RESOURCES,
    STARTING_ENDORPHINS,
    TERRAINS,
)
from .edition import EDGES, TILE_SIZE

FORMAT = "fivepeaks-edition/1"
ID_PATTERN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,39}")

# These keep the length of a game, the size of a view and the search for legal moves bounded.
MAX_ROUNDS = 500
MAX_TILES = 30
MAX_PEAKS = 45
MAX_PANORAMAS = 120
MAX_STONES = 10
MAX_COPIES = 20
MAX_BANK = 200
MAX_AMOUNT = 20
MAX_POINTS = 1000
MAX_TRADES = 6
MAX_COVERS = 3
MAX_PATHS = 40
MAX_PATHS_AT_A_PLACE = 6

PAYABLE = RESOURCES[: GOODS + 1]
_TOP_KEYS = (
    *("format", "id", "name", "round_limit", "stones", "bank", "hiking_cards", "campfire_cards"),
    *("badges", "peaks", "panoramas", "start_tile", "tiles"),
)
_EFFECTS = ("parking", "gain", "trades", "peak_cost")
# An Edition passes over an unknown key, but would read one of these in the wrong place too.
_MEANINGFUL_ELSEWHERE = (*STARTING_CARDS, "campfire", "covers")
_MISSING = object()  # Reported once, by the check of the object that lacks the key.


class Form:
    def __init__(self) -> None:
        self.problems: list[str] = []
        self.broken: set[str] = set()  # Top-level keys, and tiles as "tiles[N]", that can't be read at all.
        self.part = ""  # The one being checked.

    def report(self, place: str, mistake: str, readable: bool = False) -> None:
        self.problems.append(f"{place or 'edition'}: {mistake}")
        if not readable:
            self.broken.add(self.part)

    def _expected(self, place: str, what: str, value: Any) -> None:
        self.broken.add(self.part)
        if value is not _MISSING:
            self.report(place, f"must be {what}, not {shown(value)}")

    def enter(self, top: dict[str, Any], key: str) -> Any:
        self.part = key
        return top[key]

    def mapping(self, place: str, value: Any, known: Collection[str], noun: str) -> dict[str, Any]:
        """The entries of an object whose keys are known."""
        if not isinstance(value, dict):
            self._expected(place, "an object", value)
            return {}
        for key in value:
            if key not in known:
                mistake = f"unknown {noun} {shown(key)} (known: {', '.join(known)})"
                self.report(place, mistake, readable=key not in _MEANINGFUL_ELSEWHERE)
        return {key: item for key, item in value.items() if key in known}

    def keys(
        self, place: str, value: Any, required: Collection[str], optional: Collection[str] = ()
    ) -> dict[str, Any]:
        found = self.mapping(place, value, (*required, *optional), "key")
        if found.get("note") not in (None, ""):
            self.text(f"{place}.note".lstrip("."), found["note"], 2000, "\r\n\t")
        for key in required:
            if key not in found and isinstance(value, dict):
                self.report(place, f"{key!r} is missing")
        return dict.fromkeys(required, _MISSING) | found

    def items(self, place: str, value: Any, least: int, most: int) -> Iterator[tuple[str, Any]]:
        """A list's items with their places, which go by id where an item has one."""
        if not isinstance(value, list):
            self._expected(place, "a list", value)
            return
        if not least <= len(value) <= most:
            self.report(place, f"must have {least} to {most} items, not {len(value)}")
        for index, item in enumerate(value[:most]):
            named = isinstance(item, dict) and _is_id(item.get("id"))
            yield f"{place}[{item['id'] if named else index}]", item

    def number(self, place: str, value: Any, least: int, most: int) -> bool:
        if type(value) is int and least <= value <= most:
            return True
        self._expected(place, f"a whole number from {least} to {most}", value)
        return False

    def text(self, place: str, value: Any, most: int = 80, controls: str = "") -> None:
        if not isinstance(value, str) or len(value) > most or not value.strip():
            self._expected(place, f"text of 1 to {most} characters", value)
        elif any(unicodedata.category(char) in ("Cc", "Cs") and char not in controls for char in value):
            self.report(place, "holds a character that can't be printed")

    def identifier(self, place: str, value: Any, taken: set[str]) -> None:
        if not _is_id(value):
            self._expected(place, "up to 40 letters, digits, '-' and '_'", value)
        elif value in taken:
            self.report(place, f"{shown(value)} is used twice")
        else:
            taken.add(value)

    def choice(self, place: str, value: Any, choices: tuple[str, ...]) -> None:
        if value not in choices:
            self._expected(place, " or ".join(map(repr, choices)), value)

    def amounts(self, place: str, value: Any, known: Collection[str], may_be_empty: bool = False) -> None:
        for good, count in self.mapping(place, value, known, "good").items():
            self.number(f"{place}.{good}", count, 1, MAX_AMOUNT)
        if value == {} and not may_be_empty:
            self.report(place, "must name at least one good")

    def pair(self, place: str, value: Any, reach: int) -> tuple[int, int] | None:
        if not isinstance(value, list) or len(value) != 2:
            self._expected(place, "two whole numbers, like [1, -1]", value)
            return None
        valid = [self.number(f"{place}[{index}]", value[index], -reach, reach) for index in (0, 1)]
        return (value[0], value[1]) if all(valid) else None


def _is_id(value: Any) -> bool:
    return isinstance(value, str) and ID_PATTERN.fullmatch(value) is not None


def check_form(data: Any) -> Form:
    form = Form()
    top = form.keys("", data, _TOP_KEYS, ["note"])
    form.choice("format", form.enter(top, "format"), (FORMAT,))
    if "format" in form.broken and top["tiles"] is _MISSING and isinstance(data, dict):
        form.problems = [f"format: this is no edition, which has the format {FORMAT!r}"]
        form.broken.update(_TOP_KEYS)
        return form
    form.identifier("id", form.enter(top, "id"), set())
    form.text("name", form.enter(top, "name"))
    form.number("round_limit", form.enter(top, "round_limit"), 1, MAX_ROUNDS)
    _check_supplies(form, top)
    _check_peaks(form, top)
    _check_panoramas(form, form.enter(top, "panoramas"))
    ids: set[str] = set()
    _check_tile(form, "start_tile", form.enter(top, "start_tile"), ids, start=True)
    for index, (place, tile) in enumerate(form.items("tiles", form.enter(top, "tiles"), 1, MAX_TILES)):
        form.part = f"tiles[{index}]"
        _check_tile(form, place, tile, ids, start=False)
    return form


def _check_supplies(form: Form, top: dict[str, Any]) -> None:
    for place, size in form.items("stones", form.enter(top, "stones"), 1, MAX_STONES):
        form.number(place, size, 1, MAX_AMOUNT)
    for good, count in form.keys("bank", form.enter(top, "bank"), PAYABLE).items():
        form.number(f"bank.{good}", count, sum(STARTING_ENDORPHINS) if good == "endorphin" else 1, MAX_BANK)
    for card, entry in form.mapping(
        "hiking_cards", form.enter(top, "hiking_cards"), HIKING_CARDS, "card"
    ).items():
        entry = form.keys(f"hiking_cards.{card}", entry, ["copies", "price"], ["note"])
        form.number(f"hiking_cards.{card}.copies", entry["copies"], 0, MAX_COPIES)
        form.number(f"hiking_cards.{card}.price", entry["price"], 0, MAX_AMOUNT)
    for card, copies in form.mapping(
        "campfire_cards", form.enter(top, "campfire_cards"), CAMPFIRE_CARDS, "card"
    ).items():
        form.number(f"campfire_cards.{card}", copies, 0, MAX_COPIES)


def _check_peaks(form: Form, top: dict[str, Any]) -> None:
    for terrain, badges in form.keys("badges", form.enter(top, "badges"), TERRAINS).items():
        for place, points in form.items(f"badges.{terrain}", badges, 0, MAX_PEAKS):
            form.number(place, points, 0, MAX_POINTS)
    ids: set[str] = set()
    for place, peak in form.items("peaks", form.enter(top, "peaks"), 1, MAX_PEAKS):
        peak = form.keys(place, peak, ["id", "name", "terrain", "value", "reward"], ["note"])
        form.identifier(f"{place}.id", peak["id"], ids)
        form.text(f"{place}.name", peak["name"])
        form.choice(f"{place}.terrain", peak["terrain"], TERRAINS)
        form.number(f"{place}.value", peak["value"], 0, MAX_POINTS)
        form.amounts(f"{place}.reward", peak["reward"], RESOURCES, may_be_empty=True)


def _check_panoramas(form: Form, panoramas: Any) -> None:
    ids: set[str] = set()
    for place, card in form.items("panoramas", panoramas, 1, MAX_PANORAMAS):
        card = form.keys(place, card, ["id", "level", "min_players", "cost", "points"], ["note"])
        form.identifier(f"{place}.id", card["id"], ids)
        form.number(f"{place}.level", card["level"], 1, PANORAMA_LEVELS)
        form.number(f"{place}.min_players", card["min_players"], MIN_PLAYERS, MAX_PLAYERS)
        form.amounts(f"{place}.cost", card["cost"], PAYABLE)
        form.number(f"{place}.points", card["points"], 0, MAX_POINTS)


def _check_tile(form: Form, place: str, data: Any, ids: set[str], start: bool) -> None:
    optional = ["sites", "note", "covers"] if start else ["sites", "note"]
    tile = form.keys(place, data, ["id", "terrain", "edges", "fields", "paths"], optional)
    form.identifier(f"{place}.id", tile["id"], ids)
    form.choice(f"{place}.terrain", tile["terrain"], TERRAINS[:1] if start else TERRAINS)
    layout = _Layout(form, place, tile.get("covers", []))
    for edge, gain in form.mapping(f"{place}.edges", tile["edges"], EDGES, "edge").items():
        form.amounts(f"{place}.edges.{edge}", gain, RESOURCES, may_be_empty=True)
        layout.paths_at[edge] = 0
    parkings = 0
    for where, field in layout.named("fields", tile["fields"]):
        field = form.keys(where, field, ["at"], [*_EFFECTS, "bicycle", "note"])
        layout.put(f"{where}.at", field["at"])
        _check_field(form, where, field)
        parkings += field.get("parking") is True
    for where, at in layout.named("sites", tile.get("sites", {})):
        layout.put(where, at)
    if parkings != int(start) and isinstance(tile["fields"], dict):
        mistake = "the start tile needs exactly one parking" if start else "only the start tile has a parking"
        form.report(f"{place}.fields", mistake)
    layout.check_paths(tile["paths"])


def _check_field(form: Form, place: str, field: dict[str, Any]) -> None:
    for flag in ("parking", "bicycle"):
        if not isinstance(field.get(flag, False), bool):
            form.report(f"{place}.{flag}", f"must be true or false, not {shown(field[flag])}")
    effects = [key for key in _EFFECTS if field.get(key)]
    if len(effects) > 1:
        form.report(place, f"has {' and '.join(effects)}, but a field may have only one of them")
    if "gain" in field:
        form.amounts(f"{place}.gain", field["gain"], RESOURCES)
    if "peak_cost" in field:
        form.amounts(f"{place}.peak_cost", field["peak_cost"], PAYABLE)
    if "trades" in field:
        for where, trade in form.items(f"{place}.trades", field["trades"], 1, MAX_TRADES):
            trade = form.keys(where, trade, ["pay", "gain"])
            form.amounts(f"{where}.pay", trade["pay"], PAYABLE)
            form.amounts(f"{where}.gain", trade["gain"], RESOURCES)


class _Layout:
    """Where a tile's fields and sites lie, and the paths between them."""

    def __init__(self, form: Form, place: str, covers: Any) -> None:
        self.form = form
        self.place = place
        self.paths_at: dict[str, int] = {}
        self.used: dict[tuple[int, int], str] = {}
        self.cells = [(0, 0)]
        for where, item in form.items(f"{place}.covers", covers, 0, MAX_COVERS):
            cell = form.pair(where, item, 1)
            if cell in self.cells:
                form.report(where, "the tile has this cell already")
            elif cell:
                self.cells.append(cell)

    def named(self, key: str, value: Any) -> Iterator[tuple[str, Any]]:
        place, room = f"{self.place}.{key}", 9 * len(self.cells)
        if not isinstance(value, dict):
            self.form.mapping(place, value, (), "name")
            return
        if len(value) > room:
            self.form.report(place, f"the tile has room for {room}, not {len(value)}")
        for name, item in list(value.items())[:room]:
            if not _is_id(name):
                self.form.identifier(f"{place} (a name)", name, set())
                continue
            if name in self.paths_at or name in EDGES:
                self.form.report(f"{place}.{name}", "an edge or another field has this name")
            self.paths_at[name] = 0
            yield f"{place}.{name}", item

    def put(self, place: str, value: Any) -> None:
        at = self.form.pair(place, value, 1 if len(self.cells) == 1 else TILE_SIZE + 1)
        if at is None:
            return
        if not any(
            abs(at[0] - TILE_SIZE * i) <= 1 and abs(at[1] - TILE_SIZE * j) <= 1 for i, j in self.cells
        ):
            self.form.report(place, "must lie within 1 of the centre of a cell that the tile takes")
        elif at in self.used:
            self.form.report(place, f"is the same spot as {self.used[at]}", readable=True)
        self.used.setdefault(at, place)

    def check_paths(self, paths: Any) -> None:
        form, seen = self.form, set()
        for place, path in form.items(f"{self.place}.paths", paths, 1, MAX_PATHS):
            if not (isinstance(path, list) and len(path) == 2 and all(isinstance(end, str) for end in path)):
                form.report(place, 'must be two names, like ["a", "north"]')
            elif unknown := [end for end in path if end not in self.paths_at]:
                form.report(place, f"the tile has no field, site or edge named {shown(unknown[0])}")
            elif path[0] == path[1]:
                form.report(place, "must join two different places")
            elif frozenset(path) in seen:
                form.report(place, "is listed twice")
            else:
                seen.add(frozenset(path))
                for end in path:
                    self.paths_at[end] += 1
        for name, count in self.paths_at.items():
            if count > MAX_PATHS_AT_A_PLACE:
                form.report(
                    f"{self.place}.paths",
                    f"{count} meet at {name!r}, and the limit is {MAX_PATHS_AT_A_PLACE}",
                )
