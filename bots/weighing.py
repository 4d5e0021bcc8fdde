"""The opinion of a level that judges by weights: the search of `bots.search`, on a few guesses."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from math import inf
from random import Random
from typing import Any

from bots.levels import Level
from bots.search.beam import regrets
from bots.search.evaluation import Evaluator
from bots.search.openings import Line, Openings
from bots.search.outlook import Outlook
from bots.search.situation import situation_of
from bots.weights import Weights
from games.engine import Edition, State, sample
from games.engine.cards import CARD_INDEX, NO_CARD
from games.engine.things import BURY, KEEP, PLAY_CARD

Plan = tuple[str, ...]

_DULL_ACTIONS = ("camp:rest", "discovery:sell", "learning:retire")
_DEPTH_STEP = 2
_MOST_REGRET = 8.0  # points; one guess alone cannot count more against a plan


def regret_by_plan(
    edition: Edition,
    view: dict[str, Any],
    level: Level,
    weights: Weights,
    *,
    seed: int | str,
    nodes: int,
    shunned: str | None,
    out_of_time: Callable[[], bool],
) -> dict[Plan, float]:
    """The points by which each plan falls behind in a guess, on average, the best plan first."""
    weights = _as_seen_by(level, weights)
    barred = NO_CARD if shunned is None else CARD_INDEX[shunned]
    rng = Random(f"{seed}/{view['turn']}")
    opinions: list[dict[Plan, float]] = []
    for guess in range(level.guesses):
        state = sample(edition, view, rng)
        opinion = _opinion(state, level, weights, barred, guess, nodes // level.guesses, rng, out_of_time)
        late = out_of_time()
        if not late or not opinions:
            opinions.append(opinion)
        if late or len(opinion) == 1:
            break
    plans = dict.fromkeys(plan for opinion in opinions for plan in opinion)
    regret = {
        plan: sum(min(each.get(plan, _MOST_REGRET), _MOST_REGRET) for each in opinions) for plan in plans
    }
    ranked = sorted(plans, key=lambda plan: (regret[plan], opinions[0].get(plan, inf)))
    return {plan: regret[plan] / len(opinions) for plan in ranked}


def _opinion(
    state: State,
    level: Level,
    weights: Weights,
    shunned: int,
    guess: int,
    nodes: int,
    rng: Random,
    out_of_time: Callable[[], bool],
) -> dict[Plan, float]:
    """Each plan's regret, for one guess at what is hidden. Guesses also differ in how far they look."""
    depth = max(1, level.depth - _DEPTH_STEP * guess)
    if state.step in (KEEP, BURY):
        depth = 1  # the model of later turns plays with the campfire cards held before
    evaluator = Evaluator(Outlook(situation_of(state, guess, shunned), weights, depth))
    lines = Openings(evaluator, state, level.width).lines(out_of_time)
    if level.whim and state.step == PLAY_CARD and not state.turns_left:
        _indulge(lines, level.whim * evaluator.outlook.patience, rng)
    numbers: dict[Plan, int] = {}
    for line in lines:
        line.node.root = numbers.setdefault(line.plan, len(numbers))
    behind = regrets(
        evaluator, [line.node for line in lines], depth=depth, nodes=nodes, out_of_time=out_of_time
    )
    return {plan: behind[number] for plan, number in numbers.items()}


def _indulge(lines: list[Line], whim: float, rng: Random) -> None:
    """Like some first actions more and some less, at random. The rest of the turn is still played well."""
    fancies: dict[str, float] = {}
    for line in lines:
        if not line.plan[0].startswith(_DULL_ACTIONS) and line.plan[1:] != ("end_turn",):
            fancy = fancies.setdefault(line.plan[0], whim * (rng.random() - 0.5))
            line.node.credit += fancy
            line.node.rank += fancy


@lru_cache(maxsize=16)
def _as_seen_by(level: Level, weights: Weights) -> Weights:
    """Always the same object, because appraisals are remembered by their weights."""
    return replace(weights, **{name: getattr(weights, name) * share for name, share in level.blind_spots})
