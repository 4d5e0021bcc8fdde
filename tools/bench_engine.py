"""The engine's speed beside catanatron's, in one run: `pip install catanatron` first.

Both play whole games with four uniformly random players, validating every action. The rounds alternate
between the two and count CPU time, so that a busy machine affects both alike.
"""

import argparse
import json
import platform
import statistics
import sys
import time
from collections.abc import Callable
from pathlib import Path
from random import Random
from typing import Any

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from games import engine
from games.engine.playout import play_randomly

try:
    from catanatron import Color, Game, RandomPlayer
except ImportError:
    sys.exit("This benchmark needs catanatron: pip install catanatron")

PLAYERS = 4
COPIES = 2000


def new_catan(rng: Random) -> Any:
    return Game([RandomPlayer(color) for color in list(Color)[:PLAYERS]], seed=rng.randrange(1, 2**31))


def catan_actions(games: int, rng: Random) -> int:
    actions = 0
    for _ in range(games):
        game = new_catan(rng)
        game.play()
        actions += len(game.state.actions)
    return actions


def per_second(work: Callable[[], int]) -> float:
    start = time.process_time()
    count = work()
    return count / (time.process_time() - start)


def microseconds(call: Callable[[], object], times: int) -> float:
    start = time.process_time()
    for _ in range(times):
        call()
    return (time.process_time() - start) / times * 1e6


def position(actions: int, rng: Random) -> engine.State:
    """The start of a turn after that many random actions. A random game takes about 900."""
    edition = engine.bundled_edition()
    state = engine.State(edition, engine.deal(edition, PLAYERS, rng))
    for _ in range(actions):
        state.apply(rng.choice(state.legal()))
    while state.step != "play_card":
        state.apply(rng.choice(state.legal()))
    return state


def request(saved: dict[str, Any], action: str) -> None:
    """The engine's part in answering one move over HTTP."""
    state = engine.load(engine.bundled_edition(), saved)
    engine.play(state, action)
    engine.dump(state)
    engine.view(state, state.seat)
    for each in state.legal():
        engine.describe(state, each)


def one_round(rng: Random) -> dict[str, float]:
    middle, late, catan = position(400, rng), position(700, rng), new_catan(rng)
    for _ in range(400):
        if catan.winning_color() is None:
            catan.play_tick()
    saved = json.loads(json.dumps(engine.dump(late)))
    figures = {
        "actions a second": per_second(lambda: play_randomly(engine.bundled_edition(), PLAYERS, 40, rng)),
        "catanatron's actions a second": per_second(lambda: catan_actions(8, rng)),
        "copy, µs": microseconds(middle.copy, 10 * COPIES),
        "catanatron's copy, µs": microseconds(catan.copy, COPIES),
        "load, play, dump, view and describe all, µs": microseconds(lambda: request(saved, "camp:rest"), 200),
    }
    return figures | {
        "actions, times catanatron's": figures["actions a second"] / figures["catanatron's actions a second"],
        "copy, share of catanatron's": figures["copy, µs"] / figures["catanatron's copy, µs"],
    }


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rounds", type=int, default=9)
    parser.add_argument("--seed", type=int, default=1)
    args = parser.parse_args()
    rng = Random(args.seed)
    rounds = [one_round(rng) for _ in range(args.rounds)]
    plain = str(sys.modules[engine.State.__module__].__file__).endswith(".py")
    print(f"Python {platform.python_version()}, {'plain' if plain else 'compiled'}; median (least, most)")
    for name in rounds[0]:
        values = [figures[name] for figures in rounds]
        middle, low, high = statistics.median(values), min(values), max(values)
        form = ",.0f" if middle >= 100 else ".2f"
        print(f"{name:46}{middle:>10{form}}  ({low:{form}}, {high:{form}})")


if __name__ == "__main__":
    main()
