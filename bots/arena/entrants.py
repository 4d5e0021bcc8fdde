"""Who can take a seat in the arena: a level with any budget and weights, a baseline, or a program."""

import math
import random
import re
from dataclasses import dataclass
from pathlib import Path
from random import Random
from typing import TYPE_CHECKING, Any

from bots import programs
from bots.levels import LEVELS, Level
from bots.survey import weights_for
from bots.thinking import plan_turn
from bots.weights import Weights, load_weights
from games.engine import Edition, State, view

if TYPE_CHECKING:
    from bots.expert.network import Network

BASELINES = ("random", "passive")
MAX_NODES = 10_000_000
_SPECIFICATION = re.compile(r"(?P<level>[^:@]+)(?::(?P<nodes>[^@]*))?(?:@(?P<weights>.+))?")


@dataclass(frozen=True)
class Entrant:
    name: str
    level: Level | None = None  # None for a baseline or a program
    nodes: int | None = None
    weights: "Weights | Network | None" = None
    is_program: bool = False  # Each process imports it by its name.

    def traits(self, edition: Edition) -> Any:
        """As JSON, all that decides its play but the code."""
        if self.level is None:
            return self.name
        given = self.weights
        traits = [repr(self.level), self.nodes]
        weights = given if isinstance(given, Weights) else weights_for(edition)
        if not (self.level.learned or self.level.counsel):
            return [*traits, weights.as_dict()]
        network = _bundled_network() if isinstance(given, Weights | None) else given
        return [*traits, weights.as_dict(), network.digest()]

    def actions(self, state: State, rng: Random, shunned: str | None = None) -> list[str]:
        """The next actions of the seat to act. No clock runs, so a busy machine changes no result."""
        if self.is_program:
            program = programs.load(self.name)
            random.seed(rng.getrandbits(32))  # So that one that uses `random` plays alike in any process.
            return program.actions(state, shunned)
        if self.level is None:
            legal = [action for action in state.legal() if not action.endswith(f"buy:{shunned}")]
            return ["camp:rest" if self.name == "passive" and "camp:rest" in legal else rng.choice(legal)]
        return plan_turn(
            state.edition,
            view(state, state.seat),
            level=self.level,
            seed=rng.getrandbits(32),
            nodes=self.nodes,
            deadline=math.inf,
            weights=self.weights,
            shunned=shunned,
        )


def parse_entrant(text: str) -> Entrant:
    """Read `random`, `passive`, `LEVEL[:NODES][@WEIGHTS.json]` or `package.module:function`."""
    if text in BASELINES:
        return Entrant(text)
    match = _SPECIFICATION.fullmatch(text)
    if match is None or match["level"] not in LEVELS:
        if programs.NAME.fullmatch(text):
            return Entrant(programs.load(text).name, is_program=True)
        raise ValueError(
            f"unknown player {text!r}: use {', '.join(BASELINES)}, package.module:function "
            f"or LEVEL[:NODES][@WEIGHTS.json], where LEVEL is one of {', '.join(LEVELS)}"
        )
    nodes = match["nodes"]
    if nodes is not None and not (re.fullmatch("[0-9]{1,8}", nodes) and 1 <= int(nodes) <= MAX_NODES):
        raise ValueError(f"{text!r}: the node budget must be a whole number from 1 to {MAX_NODES}")
    level = LEVELS[match["level"]]
    weights = _judgement(level, Path(match["weights"])) if match["weights"] else None
    return Entrant(text, level, int(nodes) if nodes else None, weights)


def _bundled_network() -> "Network":
    from bots.expert.network import bundled_network  # The other levels need no numpy.

    return bundled_network()


def _judgement(level: Level, path: Path) -> "Weights | Network":
    if level.learned:
        from bots.expert.network import load_network

        return load_network(path)
    return load_weights(path)
