"""The tables at which the network practises: editions, numbers of players and head starts."""

from collections import Counter
from collections.abc import Sequence
from copy import deepcopy
from random import Random
from typing import Any

from games.engine import Edition, State, deal
from games.engine.things import BASIC_GOODS, ENDORPHIN, GOODS, MARKET_SIZE, PANORAMA_LEVELS, RESOURCES

_PLAYERS = {2: 0.68, 3: 0.12, 4: 0.14, 5: 0.06}  # shares of the games; larger tables cost more
_BLENDED = 0.2  # the share of games on a blend of the editions
_GIFTED = 0.25  # the share of games in which the seats start with random cards
_LOOSE = (*RESOURCES[:BASIC_GOODS], RESOURCES[ENDORPHIN])
_ROUND_LIMIT = 75  # so that an untrained network's games end soon


class Tables:
    def __init__(self, editions: list[Edition]) -> None:
        self._editions = [Edition(_shortened(edition)) for edition in editions]

    def deal(self, rng: Random) -> State:
        edition = self._blend(rng) if rng.random() < _BLENDED else rng.choice(self._editions)
        (players,) = rng.choices(list(_PLAYERS), list(_PLAYERS.values()))
        state = State(edition, deal(edition, players, rng))
        if rng.random() < _GIFTED:
            _give_cards(state, rng)
        return state

    def _blend(self, rng: Random) -> Edition:
        """Parts of several editions, with other numbers, lest one edition be learned as the game."""
        data = dict(rng.choice(self._editions).data)
        for parts in (("panoramas",), ("peaks", "badges")):
            other = rng.choice(self._editions).data
            data.update({part: other[part] for part in parts})
        data = deepcopy(data)
        for card in data["hiking_cards"].values():
            card["price"] = max(0, card["price"] + rng.randint(-2, 2))
        for change in (_other_panoramas, _other_fields, _other_points):
            if rng.random() < 0.4:
                change(data, rng)
        return Edition(data)


def _random_cost(rng: Random, items: int, kinds: Sequence[str]) -> dict[str, int]:
    return dict(Counter(rng.choices(kinds, k=items)))


def _other_panoramas(data: dict[str, Any], rng: Random) -> None:
    kinds = rng.sample(_LOOSE, rng.randint(2, len(_LOOSE)))
    least, growth, containers = rng.randint(1, 2), rng.uniform(0.2, 0.7), rng.randint(0, 2)
    for card in data["panoramas"]:
        packed = card["level"] * containers // PANORAMA_LEVELS
        loose = least + int(card["level"] * growth) - packed
        card["cost"] = _random_cost(rng, loose, kinds) | _random_cost(
            rng, packed, RESOURCES[BASIC_GOODS:GOODS]
        )


def _other_fields(data: dict[str, Any], rng: Random) -> None:
    kinds, most = rng.sample(_LOOSE, rng.randint(1, len(_LOOSE))), rng.randint(1, 3)
    for tile in data["tiles"]:
        for field in tile["fields"].values():
            if "peak_cost" in field:
                field["peak_cost"] = _random_cost(rng, rng.randint(1, most), kinds)
            elif "gain" in field and rng.random() < 0.3:
                field["gain"] = _random_cost(rng, rng.randint(1, 3), _LOOSE)


def _other_points(data: dict[str, Any], rng: Random) -> None:
    data["stones"] = sorted((max(1, size + rng.randint(-1, 2)) for size in data["stones"]), reverse=True)
    for terrain, badges in data["badges"].items():
        change = rng.randint(-2, 2)
        data["badges"][terrain] = [max(1, badge + change) for badge in badges]
    factor = rng.uniform(0.6, 1.4)
    for card in data["panoramas"]:
        card["points"] = max(1, round(card["points"] * factor))


def _shortened(edition: Edition) -> dict[str, object]:
    return {**edition.data, "round_limit": min(edition.round_limit, _ROUND_LIMIT)}


def _give_cards(state: State, rng: Random) -> None:
    """A network that never buys a card would otherwise never learn what it is worth."""
    for hiker in state.hikers:
        if rng.random() < 0.8 and len(state.deck) > MARKET_SIZE:
            card, state.deck = state.deck[-1], state.deck[:-1]
            hiker.hand[card] += 1
            hiker.bought += (card,)
        if rng.random() < 0.3 and state.campfire_deck:
            hiker.campfires, state.campfire_deck = state.campfire_deck[-1:], state.campfire_deck[:-1]
