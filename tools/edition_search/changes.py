"""Small changes to an edition. Each moves a whole set of like numbers, so that they stay regular."""

import copy
from collections.abc import Callable, Iterator
from random import Random
from typing import Any

from games.engine import Edition, EditionError, parse_edition
from games.engine.things import BASIC_GOODS, PANORAMA_LEVELS, RESOURCES, TERRAINS

Data = dict[str, Any]
_BASIC = RESOURCES[:BASIC_GOODS]


def changed(edition: Edition, rng: Random) -> tuple[str, Edition]:
    """A neighbour that has no mistakes, with what was changed."""
    while True:
        data = copy.deepcopy(edition.data)
        step = rng.choice((-1, 1))
        subject = rng.choice(_CHANGES)(data, step, rng)
        if data != edition.data:
            try:
                return f"{subject} {step:+}", parse_edition(data)
            except EditionError:
                continue


def _price(data: Data, step: int, rng: Random) -> str:
    card = rng.choice(sorted(data["hiking_cards"]))
    data["hiking_cards"][card]["price"] += step
    return f"the price of {card}"


def _badges(data: Data, step: int, rng: Random) -> str:
    terrain = rng.choice(TERRAINS)
    data["badges"][terrain] = [points + step for points in data["badges"][terrain]]
    return f"{terrain} badges"


def _peak_values(data: Data, step: int, rng: Random) -> str:
    terrain = rng.choice(TERRAINS)
    for peak in data["peaks"]:
        if peak["terrain"] == terrain:
            peak["value"] += step
    return f"the values of {terrain} peaks"


def _peak_costs(data: Data, step: int, rng: Random) -> str:
    terrain = rng.choice(TERRAINS)
    for field in _fields(data, terrain):
        if "peak_cost" in field:
            _resize(field["peak_cost"], step, rng)
    return f"the costs of {terrain} peaks"


def _gains(data: Data, step: int, rng: Random) -> str:
    terrain = rng.choice(TERRAINS)
    for field in _fields(data, terrain):
        if any(good in field.get("gain", {}) for good in _BASIC):
            _resize(field["gain"], step, rng)
    return f"the goods on {terrain} fields"


def _panorama_points(data: Data, step: int, rng: Random) -> str:
    level = rng.randint(1, PANORAMA_LEVELS)
    for card in data["panoramas"]:
        if card["level"] == level:
            card["points"] += step
    return f"the points of level {level} panoramas"


def _panorama_costs(data: Data, step: int, rng: Random) -> str:
    level = rng.randint(1, PANORAMA_LEVELS)
    for card in data["panoramas"]:
        if card["level"] == level:
            _resize(card["cost"], step, rng)
    return f"the costs of level {level} panoramas"


def _fields(data: Data, terrain: str) -> Iterator[Data]:
    for tile in (data["start_tile"], *data["tiles"]):
        if tile["terrain"] == terrain:
            yield from tile["fields"].values()


def _resize(amounts: dict[str, int], step: int, rng: Random) -> None:
    """By one basic good, of a kind that it has if it has any. It is never left empty."""
    held = [good for good in _BASIC if good in amounts]
    if step > 0 or (held and sum(amounts.values()) > 1):
        good = rng.choice(held or _BASIC)
        amounts[good] = amounts.get(good, 0) + step
        if not amounts[good]:
            del amounts[good]


_CHANGES: list[Callable[[Data, int, Random], str]] = [
    *[_price] * 3,  # There are more prices than anything else.
    *(_badges, _peak_values, _peak_costs, _gains, _panorama_points, _panorama_costs),
]
