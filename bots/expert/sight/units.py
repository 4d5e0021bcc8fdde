"""How features are written. Each is one byte, so that a row is made by joining remembered pieces."""

from math import fsum
from typing import Final

from games.engine.editions.edition import Edition
from games.engine.things import PANORAMA_LEVELS, TERRAINS, Amounts

ONE: Final = 8  # a true flag, and about the usual size of any feature
FAR: Final = 12  # steps; nothing counts as further away
CLOSENESS: Final = [16, 14, 11, 8, 6, 4, 3, 2, 1, 1, 0, 0, 0]  # by steps
EFFORT: Final = [1, 1, 1, 3, 3, 3, 1, 3]  # by resource: roughly the fields to visit for one
_USUAL_SCORE: Final = 120.0


def packed(features: list[int]) -> bytes:
    try:
        return bytes(features)
    except ValueError:  # only in an edition with huge numbers
        return bytes([min(255, max(0, feature)) for feature in features])


def flag(true: bool) -> int:
    return ONE if true else 0


def effort_of(amounts: Amounts) -> int:
    effort = 0
    for resource, count in amounts:
        effort += EFFORT[resource] * count
    return effort


def mean(numbers: list[int]) -> float:
    return sum(numbers) / len(numbers) if numbers else 0.0


def point_scale(edition: Edition) -> float:
    """The factor that brings an edition's points to the size that the network knows."""
    cards = edition.panoramas.values()
    panoramas = fsum([mean([c.points for c in cards if c.level == n + 1]) for n in range(PANORAMA_LEVELS)])
    stones = sum(edition.stones) * mean([peak.value for peak in edition.peaks.values()])
    badges = 2.0 * fsum([mean(edition.badges[terrain]) for terrain in range(len(TERRAINS))])
    return _USUAL_SCORE / max(1.0, panoramas + stones + badges)
