"""What a bot does next, decided from one seat's view and nothing else."""

from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from math import inf
from random import Random
from time import monotonic
from typing import TYPE_CHECKING, Any

from bots.levels import LEVELS, Level
from bots.search.beam import regrets
from bots.search.evaluation import Evaluator
from bots.search.openings import Line, Openings
from bots.search.outlook import Outlook
from bots.search.situation import situation_of
from bots.survey import weights_for
from bots.weights import Weights
from games.engine import Edition, State, sample
from games.engine.cards import CARD_INDEX, NO_CARD
from games.engine.things import BURY, KEEP, PLAY_CARD

if TYPE_CHECKING:
    from bots.expert.network import Network

Plan = tuple[str, ...]

_DULL_ACTIONS = ("camp:rest", "discovery:sell", "learning:retire")
_DEPTH_STEP = 2
_MOST_REGRET = 8.0  # points; one guess alone cannot count more against a plan
_MID_TURN_DIVISOR = 4  # a turn may ask again after each reveal, and must still keep to its CPU budget


def plan_turn(
    edition: Edition,
    view: dict[str, Any],
    *,
    level: str | Level,
    seed: int | str,
    nodes: int | None = None,
    deadline: float | None = None,
    weights: "Weights | Network | None" = None,
    shunned: str | None = None,
) -> list[str]:
    """The viewer's next actions, up to the end of the turn or the first action that reveals.

    The same view, seed and node budget give the same plan, unless `deadline` seconds pass first: then it
    is the best plan so far. Both limits default to the level's; `math.inf` turns the clock off.
    `shunned` names a hiking card that the bot must do without buying.
    """
    return _ranked_plans(edition, view, level_named(level), seed, nodes, deadline, weights, shunned)[0]


def suggest(
    edition: Edition,
    view: dict[str, Any],
    *,
    level: str | Level,
    seed: int | str,
    count: int = 3,
    deadline: float | None = None,
) -> list[list[str]]:
    """Up to `count` plans with different first actions, best first."""
    by_first_action: dict[str, list[str]] = {}
    for plan in _ranked_plans(edition, view, level_named(level), seed, None, deadline, None, None):
        by_first_action.setdefault(plan[0], plan)
    return list(by_first_action.values())[:count]


def level_named(level: str | Level) -> Level:
    if isinstance(level, Level):
        return level
    if level not in LEVELS:
        raise ValueError(f"unknown level {level!r} (known: {', '.join(LEVELS)})")
    return LEVELS[level]


def _ranked_plans(
    edition: Edition,
    view: dict[str, Any],
    level: Level,
    seed: int | str,
    nodes: int | None,
    deadline: float | None,
    weights: "Weights | Network | None",
    shunned: str | None,
) -> list[list[str]]:
    deadline = level.deadline if deadline is None else deadline
    out_of_time = _clock(deadline)
    if "active_seat" not in view:
        raise ValueError("the game has ended")
    if view.get("viewer") != view["active_seat"]:
        raise ValueError(f"a bot needs the view of the seat to act, which is seat {view['active_seat']}")
    budget = (level.nodes if nodes is None else nodes) // level.guesses
    if view["step"] != PLAY_CARD:
        budget //= _MID_TURN_DIVISOR
    if level.learned:
        return _expert_plans(edition, view, seed, budget, deadline, weights, shunned)
    if not isinstance(weights, Weights | None):
        raise ValueError(f"{level.id} takes weights, not a network")
    weights = _as_seen_by(level, weights or weights_for(edition))
    barred = NO_CARD if shunned is None else CARD_INDEX[shunned]
    rng = Random(f"{seed}/{view['turn']}")
    opinions: list[dict[Plan, float]] = []
    for guess in range(level.guesses):
        opinion = _opinion(
            sample(edition, view, rng), level, weights, barred, guess, budget, rng, out_of_time
        )
        late = out_of_time()
        if not late or not opinions:
            opinions.append(opinion)
        if late or len(opinion) == 1:
            break
    plans = dict.fromkeys(plan for opinion in opinions for plan in opinion)
    regret = {
        plan: sum(min(each.get(plan, _MOST_REGRET), _MOST_REGRET) for each in opinions) for plan in plans
    }
    return [list(plan) for plan in sorted(plans, key=lambda plan: (regret[plan], opinions[0].get(plan, inf)))]


def _expert_plans(
    edition: Edition,
    view: dict[str, Any],
    seed: int | str,
    nodes: int,
    deadline: float,
    network: "Weights | Network | None",
    shunned: str | None,
) -> list[list[str]]:
    from bots.expert.judging import options  # The other levels need no numpy.

    if isinstance(network, Weights):
        raise ValueError("expert takes a network, not weights")
    found = options(
        edition, view, seed=seed, nodes=nodes, deadline=deadline, network=network, shunned=shunned
    )
    return [list(option.plan) for option in found]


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


def _clock(seconds: float) -> Callable[[], bool]:
    end = monotonic() + seconds
    return lambda: monotonic() >= end
