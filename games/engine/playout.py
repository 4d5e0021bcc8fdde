"""Uniform random play through the public interface, which is how the engine's speed is measured."""

from random import Random

from .editions.edition import Edition
from .pieces.dealing import deal
from .state import State


def play_randomly(edition: Edition, players: int, games: int, rng: Random) -> int:
    """Plays whole games, and returns how many actions they took."""
    random = rng.random
    actions = 0
    for _ in range(games):
        state = State(edition, deal(edition, players, rng))
        while legal := state.legal():
            state.apply(legal[int(random() * len(legal))])
            actions += 1
    return actions
