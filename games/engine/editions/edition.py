"""An edition: every number that is printed on a component. These objects are shared, so never changed."""

from collections.abc import Callable
from typing import Any, Final

from ..cards import CAMPFIRE_CARDS, CARDS
from ..things import GOODS, RESOURCES, TERRAIN_INDEX, TERRAINS, Amounts

TILE_SIZE: Final = 4
EDGES: Final = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


def _amounts(data: dict[str, int]) -> Amounts:
    return tuple([(index, data[name]) for index, name in enumerate(RESOURCES) if data.get(name)])


class Trade:
    __slots__ = ("gain", "pay")

    def __init__(self, data: dict[str, Any]) -> None:
        self.pay = _amounts(data["pay"])
        self.gain = _amounts(data["gain"])


class Spot:
    """A place printed on a tile, at an offset from its centre: a field, a triangle or a peak site."""

    __slots__ = ("bicycle", "dx", "dy", "gain", "kind", "name", "peak_cost", "trades")

    def __init__(self, name: str, kind: str, data: dict[str, Any]) -> None:
        self.name = name
        self.kind = kind
        self.dx: int = data["at"][0]
        self.dy: int = data["at"][1]
        self.gain = _amounts(data.get("gain", {}))
        self.trades: tuple[Trade, ...] = tuple([Trade(trade) for trade in data.get("trades", [])])
        self.peak_cost = _amounts(data.get("peak_cost", {}))
        self.bicycle: bool = data.get("bicycle", False)


def _field_kind(data: dict[str, Any]) -> str:
    for key, kind in (
        ("parking", "parking"),
        ("gain", "gain"),
        ("trades", "trade"),
        ("peak_cost", "peak_cost"),
    ):
        if data.get(key):
            return kind
    return "plain"


class Tile:
    __slots__ = ("covers", "id", "paths", "spots", "terrain")

    def __init__(self, data: dict[str, Any]) -> None:
        self.id: str = data["id"]
        self.terrain = TERRAIN_INDEX[data["terrain"]]
        self.covers: list[tuple[int, int]] = [(cell[0], cell[1]) for cell in data.get("covers", [])]
        # Sorted by name, so that the order of a document's keys has no effect on play.
        fields, edges, sites = data["fields"], data["edges"], data.get("sites", {})
        self.spots = [Spot(name, _field_kind(fields[name]), fields[name]) for name in sorted(fields)]
        for name, (di, dj) in EDGES.items():
            if name in edges:
                self.spots.append(Spot(name, "triangle", {"at": [2 * di, 2 * dj], "gain": edges[name]}))
        self.spots += [Spot(name, "site", {"at": sites[name]}) for name in sorted(sites)]
        names = [spot.name for spot in self.spots]
        self.paths: list[tuple[int, int]] = [(names.index(a), names.index(b)) for a, b in data["paths"]]


class Peak:
    __slots__ = ("id", "name", "reward", "terrain", "value")

    def __init__(self, data: dict[str, Any]) -> None:
        self.id: str = data["id"]
        self.name: str = data["name"]
        self.terrain = TERRAIN_INDEX[data["terrain"]]
        self.value: int = data["value"]
        self.reward = _amounts(data["reward"])


class Panorama:
    __slots__ = ("action", "cost", "id", "level", "min_players", "points")

    def __init__(self, data: dict[str, Any]) -> None:
        self.id: str = data["id"]
        self.level: int = data["level"]
        self.min_players: int = data["min_players"]
        self.cost = _amounts(data["cost"])
        self.points: int = data["points"]
        self.action = f"camp:panorama:{self.id}"


class Edition:
    """Made by `parse_edition`, which checks the document first."""

    def __init__(self, data: dict[str, Any]) -> None:
        self.data = data
        self.id: str = data["id"]
        self.name: str = data["name"]
        self.round_limit: int = data["round_limit"]
        self.stones: tuple[int, ...] = tuple(data["stones"])
        self.bank: list[int] = [data["bank"][name] for name in RESOURCES[: GOODS + 1]]
        hiking = [data["hiking_cards"].get(card, {"copies": 0, "price": 0}) for card in CARDS]
        self.copies: list[int] = [card["copies"] for card in hiking]
        self.prices: list[int] = [card["price"] for card in hiking]
        self.campfire_copies: list[int] = [data["campfire_cards"].get(card, 0) for card in CAMPFIRE_CARDS]
        self.badges: list[list[int]] = [data["badges"][terrain] for terrain in TERRAINS]
        self.start_tile = Tile(data["start_tile"])
        self.tiles: dict[str, Tile] = {tile["id"]: Tile(tile) for tile in data["tiles"]}
        self.peaks: dict[str, Peak] = {peak["id"]: Peak(peak) for peak in data["peaks"]}
        self.panoramas: dict[str, Panorama] = {card["id"]: Panorama(card) for card in data["panoramas"]}

    def __repr__(self) -> str:
        return f"<Edition {self.id}>"

    def __reduce__(self) -> tuple[Callable[[dict[str, Any]], "Edition"], tuple[dict[str, Any]]]:
        """Lets an edition travel to a worker process, in a compiled build too."""
        return Edition, (self.data,)


def peak_ids(edition: Edition, terrain: int) -> list[str]:
    return [peak.id for peak in edition.peaks.values() if peak.terrain == terrain]


def panorama_ids(edition: Edition, players: int, level: int) -> list[str]:
    cards = edition.panoramas.values()
    return [card.id for card in cards if card.level == level and card.min_players <= players]
