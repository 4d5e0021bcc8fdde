"""Fitting the weights by self-play, with the evolution strategy of the `cma` package (the `tune` extra).

One game says little about a candidate, so a generation is large and each candidate plays one deal from
every seat. It meets its own mirror image, which departs from the centre the opposite way in every weight.
"""

import math
import warnings
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean

from bots.arena.entrants import Entrant
from bots.arena.matches import Outcome, fixtures, play_games
from bots.levels import Level
from bots.weights import Weights
from games.engine import Edition

WIN_BONUS = 10.0  # points of lead that a win counts for; the lead alone is a much less noisy signal
LARGEST_LEAD = 60.0

# Shares of this kind sit near 1, where the same relative change matters far more than elsewhere.
_FINE = {
    *("surplus", "panorama_goods", "panorama_after", "panorama_effort", "hoard", "ingredient"),
    *("scoring_endorphins", "site_missing", "further_move", "further_harvest", "further_packing"),
    *("basic_good", "container", "stone_kept", "pace", "same_move"),
}
_FINE_STEP = 0.5


@dataclass(frozen=True)
class Generation:
    weights: Weights  # the centre of the search after this generation
    mean_score: float
    mean_rounds: float


def tune(
    edition: Edition,
    start: Weights,
    *,
    level: Level,
    nodes: int | None,
    players: int,
    generations: int,
    tables: int,
    step: float,
    seed: int,
    processes: int,
) -> Iterator[Generation]:
    """Search over the weights' logarithms, so that they stay positive and `step` is a relative change."""
    with warnings.catch_warnings():
        warnings.filterwarnings("ignore", "Could not import matplotlib")
        import cma  # here, as only tuning needs it

    rng = Random(seed)
    options = {
        "popsize": tables * players,
        # With this much noise, the step size and the covariances would only drift.
        "AdaptSigma": False,
        "CMA_on": 0,
        "CMA_cmean": 0.7,
        "seed": rng.randrange(1, 2**31),
        "verbose": -9,
    }
    strategy = cma.CMAEvolutionStrategy([0.0] * len(start.as_dict()), step, options)
    for _ in range(generations):
        drawn = strategy.ask()[: (tables * players + 1) // 2]
        points = [point for one in drawn for point in (one, 2 * strategy.mean - one)][: tables * players]
        entrants = [
            Entrant(str(number), level, nodes, _scaled(start, point)) for number, point in enumerate(points)
        ]
        games = [
            fixture
            for first in range(0, len(entrants), players)
            for fixture in fixtures(entrants[first : first + players], players, rng.getrandbits(48))
        ]
        outcomes = list(play_games(edition, games, processes))
        strategy.tell(points, [-merit for merit in merits(outcomes, len(entrants))])
        yield Generation(
            weights=_scaled(start, strategy.mean),
            mean_score=fmean(total for outcome in outcomes for total in outcome.totals),
            mean_rounds=fmean(outcome.rounds for outcome in outcomes),
        )


def merits(outcomes: Sequence[Outcome], candidates: int) -> list[float]:
    """By candidate, whose name is its number: the lead over its rivals' mean, and a bonus for each win."""
    merit = [0.0] * candidates
    for outcome in outcomes:
        for seat, name in enumerate(outcome.names):
            rivals = fmean(total for other, total in enumerate(outcome.totals) if other != seat)
            lead = max(-LARGEST_LEAD, min(LARGEST_LEAD, outcome.totals[seat] - rivals))
            merit[int(name)] += lead + 2 * WIN_BONUS * outcome.win_share(seat)
    return merit


def _scaled(start: Weights, logarithms: Sequence[float]) -> Weights:
    return Weights(
        **{
            name: min(1000.0, value * math.exp(change * (_FINE_STEP if name in _FINE else 1.0)))
            for (name, value), change in zip(start.as_dict().items(), logarithms, strict=True)
        }
    )
