"""An edition's components as JSON. Nothing here depends on a game, so nothing here is secret."""

from typing import Any

from ..cards import CAMPFIRE_CARDS, CARDS, STARTING_CARDS
from ..editions.edition import Edition, Panorama, Peak, Spot, Tile
from ..things import BACKPACK_LIMIT, RESOURCES, TERRAINS, Amounts, amounts_json


def peak_json(peak: Peak) -> dict[str, Any]:
    return {
        "id": peak.id,
        "name": peak.name,
        "terrain": TERRAINS[peak.terrain],
        "value": peak.value,
        "reward": amounts_json(peak.reward),
    }


def panorama_json(card: Panorama) -> dict[str, Any]:
    return {"id": card.id, "level": card.level, "cost": amounts_json(card.cost), "points": card.points}


def effects_json(spot: Spot, gain: Amounts) -> dict[str, Any]:
    """What a field offers. The gain is given apart, as a joined triangle shows more than its spot."""
    effects: dict[str, Any] = {}
    if gain:
        effects["gain"] = amounts_json(gain)
    if spot.trades:
        effects["trades"] = [{"pay": amounts_json(t.pay), "gain": amounts_json(t.gain)} for t in spot.trades]
    if spot.peak_cost:
        effects["peak_cost"] = amounts_json(spot.peak_cost)
    if spot.bicycle:
        effects["bicycle"] = True
    return effects


def covers_json(tile: Tile) -> dict[str, Any]:
    return {"covers": [{"i": i, "j": j} for i, j in tile.covers]} if tile.covers else {}


def _tile_json(tile: Tile) -> dict[str, Any]:
    return {
        "id": tile.id,
        "terrain": TERRAINS[tile.terrain],
        **covers_json(tile),
        "fields": [
            {"id": spot.name, "x": spot.dx, "y": spot.dy, "kind": spot.kind, **effects_json(spot, spot.gain)}
            for spot in tile.spots
            if spot.kind != "site"
        ],
        "sites": [
            {"id": spot.name, "x": spot.dx, "y": spot.dy} for spot in tile.spots if spot.kind == "site"
        ],
        "paths": [{"a": tile.spots[a].name, "b": tile.spots[b].name} for a, b in tile.paths],
    }


def components(edition: Edition) -> dict[str, Any]:
    """Everything in the box. On a tile, x and y are offsets from its centre, and ids are local names."""
    return {
        "id": edition.id,
        "name": edition.name,
        **({"note": edition.data["note"]} if edition.data.get("note") else {}),
        "round_limit": edition.round_limit,
        "backpack_limit": BACKPACK_LIMIT,
        "stones": list(edition.stones),
        "bank": dict(zip(RESOURCES, edition.bank, strict=False)),
        "starting_cards": [{"id": card} for card in STARTING_CARDS],
        "hiking_cards": [
            {"id": card, "copies": copies, "price": price}
            for card, copies, price in zip(CARDS, edition.copies, edition.prices, strict=True)
            if copies
        ],
        "campfire_cards": [
            {"id": card, "copies": copies}
            for card, copies in zip(CAMPFIRE_CARDS, edition.campfire_copies, strict=True)
            if copies
        ],
        "badges": [
            {"terrain": terrain, "points": list(points)}
            for terrain, points in zip(TERRAINS, edition.badges, strict=True)
        ],
        "peaks": [peak_json(peak) for peak in edition.peaks.values()],
        "panoramas": [
            panorama_json(card) | {"min_players": card.min_players} for card in edition.panoramas.values()
        ],
        "start_tile": _tile_json(edition.start_tile),
        "tiles": [_tile_json(tile) for tile in edition.tiles.values()],
    }
