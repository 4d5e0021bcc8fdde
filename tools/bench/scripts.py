"""Whole two-player games among bots, to be played again by clients."""

import random
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import cache

from bots.thinking import plan_turn
from games import engine

CLIENTS = 8
#: More moves a second than one web process can take, so that the prepared games never run out.
RATE_CEILING = 1000
SHORTEST_GAME_MOVES = 60


@dataclass
class Script:
    setup: engine.Setup
    moves: list[tuple[int, list[str]]]


@cache
def write_scripts(count: int) -> list[Script]:
    """A script's place in the list is the seed of its deal."""
    with ProcessPoolExecutor() as pool:
        return list(pool.map(_write_script, range(count)))


def _write_script(seed: int) -> Script:
    edition = engine.bundled_edition()
    setup = engine.deal(edition, 2, random.Random(seed))
    state, moves = engine.State(edition, setup), []
    while not state.ended:
        actions = plan_turn(edition, engine.view(state, state.seat), level="easy", seed=seed)
        moves.append((state.seat, actions))
        for action in actions:
            state.apply(action)
    return Script(setup, moves)


def games_for_each_client(seconds: float) -> int:
    return int(RATE_CEILING * seconds / CLIENTS / SHORTEST_GAME_MOVES) + 1
