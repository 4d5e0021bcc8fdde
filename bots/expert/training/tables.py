"""The tables at which the network practises: editions, numbers of players and head starts."""

from copy import deepcopy
from random import Random

from games.engine import Edition, State, deal
from games.engine.things import MARKET_SIZE

_PLAYERS = {2: 0.68, 3: 0.12, 4: 0.14, 5: 0.06}  # shares of the games; larger tables cost more
_BLENDED = 0.1  # the share of games on a blend of the editions
_GIFTED = 0.25  # the share of games in which the seats start with random cards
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
        """Parts of several editions, at other prices, so that no edition's habits are learned as the game."""
        data = deepcopy(rng.choice(self._editions).data)
        for parts in (("panoramas",), ("peaks", "badges")):
            other = rng.choice(self._editions).data
            data.update({part: other[part] for part in parts})
        for card in data["hiking_cards"].values():
            card["price"] = max(0, card["price"] + rng.randint(-2, 2))
        return Edition(data)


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
