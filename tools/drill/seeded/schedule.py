"""Drawing faults from a seed, and the record of when each was really in force."""

import random
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import NamedTuple

MEAN_GAP_SECONDS = 1.8
#: After this many faults comes a calm, in which what has fallen behind catches up.
BURST = 12
CALM_SECONDS = 6
SHORT_SECONDS = (0.3, 4.0)
#: Most of these outlast a whole turn's clock.
LONG_SECONDS = (10.0, 18.0)
#: What is allowed for a start, before the same target is drawn again.
RESTART_SECONDS = 4


class Kind(NamedTuple):
    action: str
    target: str
    #: One process of the target's, or by default all: "worker", "thinker", "backend" or "lock holder".
    part: str = ""
    weight: float = 1
    long_share: float = 0

    def __str__(self) -> str:
        return f"{self.action} {self.target}" + (f"'s {self.part}" if self.part else "")


def _kill_or_freeze(target: str, part: str, kill: float, freeze: float, long_share: float) -> list[Kind]:
    return [Kind("kill", target, part, kill), Kind("freeze", target, part, freeze, long_share)]


# Kills are the rarer, since a start takes seconds of CPU. So are long faults that stop every game.
PRODUCTION = [
    *_kill_or_freeze("web-1", "", 0.5, 1, 0.25),
    *_kill_or_freeze("web-1", "worker", 1, 1, 0.25),
    *_kill_or_freeze("web-1", "lock holder", 1, 1.5, 0.5),
    *_kill_or_freeze("web-2", "", 0.5, 1, 0.25),
    *_kill_or_freeze("web-2", "lock holder", 0.5, 1.5, 0.5),
    *_kill_or_freeze("sweeps", "", 0.5, 1, 0.15),
    *_kill_or_freeze("sweeps", "lock holder", 0.5, 1, 0.3),
    *_kill_or_freeze("bots", "", 0.5, 1, 0.3),
    *_kill_or_freeze("bots", "lock holder", 0.5, 1, 0.3),
    *_kill_or_freeze("bots", "thinker", 1, 1, 0.5),
    *_kill_or_freeze("deliveries", "", 1, 1, 0.25),
    *_kill_or_freeze("hints", "", 0.2, 0.2, 0.25),
    *_kill_or_freeze("beat", "", 0.5, 1, 0.15),
    *_kill_or_freeze("redis", "", 1, 1, 0.15),
    Kind("empty", "redis", weight=1.5),
    *_kill_or_freeze("postgres", "", 0.7, 1, 0.15),
    *_kill_or_freeze("postgres", "backend", 0.4, 1, 0.25),
    *_kill_or_freeze("postgres", "lock holder", 0.4, 1, 0.25),
    Kind("fill", "disk", weight=1.5, long_share=0.7),
]
STANDALONE = [
    *_kill_or_freeze("web-1", "", 1, 2, 0.15),
    *_kill_or_freeze("web-1", "thinker", 1, 1, 0.3),
    Kind("fill", "disk", long_share=0.3),
]


class Planned(NamedTuple):
    number: int
    at: float
    kind: Kind
    seconds: float
    #: From 0 to 1: which of several processes is hit.
    pick: float

    def __str__(self) -> str:
        return f"{self.number:3}. at {self.at:5.1f} s, {self.kind} for {self.seconds:.1f} s"


@dataclass
class Inflicted:
    """Times are Unix times. `ended` is when the target was whole again."""

    plan: Planned
    began: float
    ended: float = float("inf")
    #: False if there was no such process to be found, so that nothing was done.
    hit: bool = True

    def __str__(self) -> str:
        span = f"{clock(self.began)} to {clock(self.ended)}" if self.hit else "found no victim"
        return f"{self.plan} ({span})"


def clock(moment: float) -> str:
    """As the service's logs give it."""
    if moment == float("inf"):
        return "the end"
    return datetime.fromtimestamp(moment, UTC).strftime("%H:%M:%S.%f")[:-5]


def draw(seed: int, count: int, kinds: Sequence[Kind]) -> list[Planned]:
    """Faults overlap, but not on one target. A longer schedule begins with the shorter one of its seed."""
    dice = random.Random(seed)
    plans: list[Planned] = []
    free_at = dict.fromkeys((kind.target for kind in kinds), 0.0)
    at = 2.0
    for number in range(1, count + 1):
        at = max(at + dice.expovariate(1 / MEAN_GAP_SECONDS), min(free_at.values()))
        free = [kind for kind in kinds if free_at[kind.target] <= at]
        (kind,) = dice.choices(free, [kind.weight for kind in free])
        seconds = dice.uniform(*(LONG_SECONDS if dice.random() < kind.long_share else SHORT_SECONDS))
        plans.append(Planned(number, at, kind, seconds, dice.random()))
        free_at[kind.target] = at + seconds + RESTART_SECONDS
        if number % BURST == 0:
            at += CALM_SECONDS
    return plans


def uncovered(start: float, end: float, spans: Iterable[tuple[float, float]]) -> float:
    """The seconds from `start` to `end` that lie in none of the spans."""
    seconds = 0.0
    for began, ended in sorted(spans):
        seconds += max(0, min(began, end) - start)
        start = max(start, ended)
    return seconds + max(0, end - start)
