"""The set-up: the order of every stack, which is all the chance that a game has."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from random import Random
from typing import Any, TypeVar

from ..cards import CAMPFIRE_CARDS, CARDS
from ..editions.edition import Edition, panorama_ids, peak_ids
from ..errors import RecordError, shown
from ..things import MAX_PLAYERS, MIN_PLAYERS, PANORAMA_LEVELS, TERRAINS, pile_count

T = TypeVar("T")


@dataclass
class Setup:
    """Stacks of ids, top first. `hiking` starts with the market."""

    players: int
    terrain: list[str]
    peaks: dict[str, list[str]]
    hiking: list[str]
    campfire: list[str]
    panoramas: list[list[str]]

    def to_json(self) -> dict[str, Any]:
        return {
            "terrain": list(self.terrain),
            "peaks": {terrain: list(self.peaks[terrain]) for terrain in TERRAINS},
            "hiking": list(self.hiking),
            "campfire": list(self.campfire),
            "panoramas": [list(pile) for pile in self.panoramas],
        }

    @classmethod
    def from_json(cls, edition: Edition, players: int, data: Any) -> "Setup":
        """Raises RecordError unless `deal` could have given this set-up."""
        _check_players(players)
        data = _object("setup", data)
        terrain = _stack("setup.terrain", data.get("terrain"), edition.tiles)
        order = [edition.tiles[tile].terrain for tile in terrain]
        if order != sorted(order):
            raise RecordError("setup.terrain: forest tiles must come first, then meadow, then rock")
        stacks = _object("setup.peaks", data.get("peaks"))
        peaks = {
            name: _stack(f"setup.peaks.{name}", stacks.get(name), peak_ids(edition, index))
            for index, name in enumerate(TERRAINS)
        }
        hiking = _stack("setup.hiking", data.get("hiking"), hiking_deck(edition))
        campfire = _stack("setup.campfire", data.get("campfire"), campfire_deck(edition))
        return cls(players, terrain, peaks, hiking, campfire, _piles(edition, players, data.get("panoramas")))


def deal(edition: Edition, players: int, rng: Random) -> Setup:
    _check_players(players)
    levels = [
        rng.sample(panorama_ids(edition, players, level), pile_count(players))
        for level in range(1, PANORAMA_LEVELS + 1)
    ]
    return Setup(
        players,
        terrain=terrain_stack(edition, edition.tiles, rng),
        peaks={name: shuffled(peak_ids(edition, index), rng) for index, name in enumerate(TERRAINS)},
        hiking=shuffled(hiking_deck(edition), rng),
        campfire=shuffled(campfire_deck(edition), rng),
        panoramas=[list(pile) for pile in zip(*levels, strict=True)],
    )


def shuffled(items: Iterable[T], rng: Random) -> list[T]:
    stack = list(items)
    rng.shuffle(stack)
    return stack


def terrain_stack(edition: Edition, tiles: Iterable[str], rng: Random) -> list[str]:
    return sorted(shuffled(tiles, rng), key=lambda tile: edition.tiles[tile].terrain)


def hiking_deck(edition: Edition) -> list[str]:
    return [card for card, copies in zip(CARDS, edition.copies, strict=True) for _ in range(copies)]


def campfire_deck(edition: Edition) -> list[str]:
    counts = zip(CAMPFIRE_CARDS, edition.campfire_copies, strict=True)
    return [card for card, copies in counts for _ in range(copies)]


def _check_players(players: Any) -> None:
    if type(players) is not int or not MIN_PLAYERS <= players <= MAX_PLAYERS:
        raise RecordError(f"players: must be {MIN_PLAYERS} to {MAX_PLAYERS}, not {shown(players)}")


def _object(place: str, value: Any) -> dict[str, Any]:
    if not isinstance(value, dict):
        raise RecordError(f"{place}: must be an object, not {shown(value)}")
    return value


def _ids(place: str, value: Any) -> list[str]:
    if not isinstance(value, list):
        raise RecordError(f"{place}: must be a list of ids, not {shown(value)}")
    for index, item in enumerate(value):
        if not isinstance(item, str):
            raise RecordError(f"{place}[{index}]: must be an id, not {shown(item)}")
    return list(value)


def _stack(place: str, value: Any, expected: Iterable[str]) -> list[str]:
    ids = _ids(place, value)
    has, needs = Counter(ids), Counter(list(expected))
    for index, item in enumerate(ids):
        if item not in needs:
            raise RecordError(f"{place}[{index}]: {shown(item)} does not belong in this stack")
    for item, count in needs.items():
        if has[item] != count:
            raise RecordError(f"{place}: has {has[item]} of {item!r}, but the edition has {count}")
    return ids


def _piles(edition: Edition, players: int, value: Any) -> list[list[str]]:
    if not isinstance(value, list) or len(value) != pile_count(players):
        raise RecordError(f"setup.panoramas: must be a list of {pile_count(players)} piles")
    piles = [_ids(f"setup.panoramas[{number}]", pile) for number, pile in enumerate(value)]
    seen = set()
    for number, pile in enumerate(piles):
        if len(pile) != PANORAMA_LEVELS:
            raise RecordError(
                f"setup.panoramas[{number}]: must have {PANORAMA_LEVELS} cards, not {len(pile)}"
            )
        for index, card in enumerate(pile):
            place = f"setup.panoramas[{number}][{index}]"
            if card not in panorama_ids(edition, players, index + 1):
                raise RecordError(
                    f"{place}: {shown(card)} is no level {index + 1} card for {players} players"
                )
            if card in seen:
                raise RecordError(f"{place}: {shown(card)} is in another pile too")
            seen.add(card)
    return piles
