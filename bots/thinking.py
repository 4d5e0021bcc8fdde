"""What a bot does next, decided from one seat's view and nothing else."""

from collections.abc import Callable
from time import monotonic
from typing import TYPE_CHECKING, Any

from bots.expert.sight.units import point_scale
from bots.levels import LEVELS, Level
from bots.search.outlook import SAFE_LEAD
from bots.survey import weights_for
from bots.weighing import Plan, regret_by_plan
from bots.weights import Weights
from games.engine import Edition
from games.engine.things import PLAY_CARD

if TYPE_CHECKING:
    from bots.expert.network import Network

_MID_TURN_DIVISOR = 4  # a turn may ask again after each reveal, and must still keep to its CPU budget
_LAST_LEARNED_ROUND = 65  # few of the network's games went further
_COUNSELLED_PLANS = 6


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
    return list(_ranked_plans(edition, view, level_named(level), seed, nodes, deadline, weights, shunned)[0])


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
        by_first_action.setdefault(plan[0], list(plan))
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
) -> list[Plan]:
    deadline = level.deadline if deadline is None else deadline
    out_of_time = _clock(deadline)
    if "active_seat" not in view:
        raise ValueError("the game has ended")
    if view.get("viewer") != view["active_seat"]:
        raise ValueError(f"a bot needs the view of the seat to act, which is seat {view['active_seat']}")
    if weights is not None and isinstance(weights, Weights) == level.learned:
        raise ValueError(f"{level.id} takes {'a network' if level.learned else 'weights'}")
    budget = level.nodes if nodes is None else nodes
    if view["step"] != PLAY_CARD:
        budget //= _MID_TURN_DIVISOR
    heeds_network = (level.learned or level.counsel > 0) and not _drags_on(edition, view)
    if level.learned and heeds_network:
        from bots.expert.judging import options  # Here, so that `easy` and `normal` need no numpy.

        network = None if isinstance(weights, Weights) else weights
        found = options(
            edition, view, seed=seed, nodes=budget, deadline=deadline, network=network, shunned=shunned
        )
        return [option.plan for option in found]
    regret = regret_by_plan(
        edition,
        view,
        LEVELS["hard"] if level.learned else level,
        weights if isinstance(weights, Weights) else weights_for(edition),
        seed=seed,
        nodes=budget,
        shunned=shunned,
        out_of_time=out_of_time,
    )
    if heeds_network:
        return _with_counsel(edition, view, seed, regret, level.counsel, shunned)
    return list(regret)


def _drags_on(edition: Edition, view: dict[str, Any]) -> bool:
    """Whether it is time to finish. The network would wait for a point more; the weights grow impatient."""
    scores = [seat["score"]["total"] for seat in view["seats"]]
    lead = (scores.pop(view["viewer"]) - max(scores)) * point_scale(edition)
    return bool(view["round"] + max(0, lead - SAFE_LEAD) / 2 > _LAST_LEARNED_ROUND)


def _with_counsel(
    edition: Edition,
    view: dict[str, Any],
    seed: int | str,
    regret: dict[Plan, float],
    share: float,
    shunned: str | None,
) -> list[Plan]:
    """The best few plans in a new order, after the network's glance at each, and then the rest."""
    from bots.expert.judging import options

    plans = list(regret)
    best, rest = plans[:_COUNSELLED_PLANS], plans[_COUNSELLED_PLANS:]
    found = options(edition, view, seed=seed, nodes=0, including=best, shunned=shunned)
    lead = {option.plan: option.lead for option in found}
    return sorted(best, key=lambda plan: regret[plan] - share * lead[plan]) + rest


def _clock(seconds: float) -> Callable[[], bool]:
    end = monotonic() + seconds
    return lambda: monotonic() >= end
