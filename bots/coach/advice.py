"""What the expert makes of one seat's view: its best plans, and how far a played one fell short.

Every answer is JSON, and follows from the view and the budget alone. Only a thinking process imports this.
"""

from collections.abc import Sequence
from math import inf
from typing import Any

from bots.coach import reasons
from bots.coach.review import PLACES
from bots.expert.judging import Option, options, win_chances
from games.engine import Edition, public_action

Json = dict[str, Any]

_A_GLANCE = 1  # nodes: every plan is judged as it stands


def chances(edition: Edition, view: Json) -> list[float]:
    return [round(float(chance), PLACES + 2) for chance in win_chances(edition, view)]


def hint(edition: Edition, view: Json, *, count: int, nodes: int, deadline: float = inf) -> list[Json]:
    """Up to `count` plans with different first actions, the best first."""
    openings = _best_openings(options(edition, view, seed=_seed(view, 0), nodes=_A_GLANCE), count)
    # The search drops a plan that lags, and a hint must have something to say about each.
    plans = [option.plan for option in openings]
    found = options(edition, view, seed=_seed(view, 1), nodes=nodes, deadline=deadline, including=plans)
    picked = _best_openings(found, count)
    told = reasons.for_plans(edition, view, [(option.plan, option.later) for option in picked])
    return [
        {"plan": list(option.plan), "win_chance": _chance(option), "reason": reason}
        for option, reason in zip(picked, told, strict=True)
    ]


def verdict(edition: Edition, view: Json, *, played: Sequence[str], nodes: int, least_loss: float) -> Json:
    """A plan's `loss`, and the `nodes` spent. With a loss come the `better` plan, its `reason` and `points`.

    The plan is searched only if it seems at a glance to give up `least_loss`.
    """
    plan = tuple(played)
    best, own = _compared(edition, view, (plan,), _A_GLANCE, look=0)
    if best.win_chance - own.win_chance < least_loss:
        nodes = 0
    if nodes:  # With other guesses at what is hidden, so that a plan that was lucky has to win again.
        best, own = _compared(edition, view, (plan, best.plan), nodes, look=1)
    loss = round(float(best.win_chance - own.win_chance), PLACES)
    if loss <= 0:
        return {"loss": 0.0, "nodes": nodes}
    reason, _own = reasons.for_plans(edition, view, [(best.plan, best.later), (own.plan, own.later)])
    points = round(max(0.0, float(best.lead - own.lead)), 1)
    return {"loss": loss, "nodes": nodes, "better": list(best.plan), "reason": reason, "points": points}


def _compared(
    edition: Edition, view: Json, plans: tuple[tuple[str, ...], ...], nodes: int, look: int
) -> tuple[Option, Option]:
    """The best option, and that of the first of these plans."""
    found = options(edition, view, seed=_seed(view, look), nodes=nodes, including=plans)
    own = next(option for option in found if option.plan == plans[0])
    # The search has no opinion on the order in which cards are buried.
    is_same = list(map(public_action, found[0].plan)) == list(map(public_action, own.plan))
    return own if is_same else found[0], own


def _best_openings(found: Sequence[Option], count: int) -> list[Option]:
    by_first_action: dict[str, Option] = {}
    for option in found:
        by_first_action.setdefault(option.plan[0], option)
    return sorted(list(by_first_action.values())[:count], key=_chance, reverse=True)


def _chance(option: Option) -> float:
    return round(float(option.win_chance), 3)


def _seed(view: Json, look: int) -> int:
    """Not even a game's id goes in: the same position gets the same advice in any game."""
    return 2 * view["turn"] + look
