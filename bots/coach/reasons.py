"""Why a plan is worth playing, as facts: what it does, what it is heading for, and what that still needs.

A reason is a list of clauses, each a `kind` with its blanks, which `bots/service/wording.py` puts into
words. They are read off the engine as it plays the line that the search found, so they are true of that line.
"""

from collections import Counter
from collections.abc import Sequence
from random import Random
from typing import Any

from bots.coach import deeds
from bots.coach.deeds import Clause, Deed
from games.engine import Edition, State, sample
from games.engine.cards import CARDS, MOVE_CARDS
from games.engine.things import RESOURCE_INDEX, amounts_json
from games.engine.views.passing import pass_until

Plan = Sequence[str]

#: What later turns can be heading for.
_GOALS = ("stone", "add_peak", "panorama", "buy", "discover")


def for_plans(
    edition: Edition, view: dict[str, Any], lines: Sequence[tuple[Plan, Sequence[Plan]]]
) -> list[list[Clause]]:
    """A reason for each line: a plan, and the viewer's later turns as if the rivals passed."""
    state = sample(edition, view, Random(0))  # No clause reads what this guesses.
    told = [_reason(state, plan, later) for plan, later in lines]
    cards = [plan[0].partition(":")[0] for plan, _later in lines]
    # Two cards may lead to the same field, and then the choice is which to keep in hand.
    return [
        [*reason, {"kind": "spends", "card": card}] if told.count(reason) > 1 and card in CARDS else reason
        for reason, card in zip(told, cards, strict=True)
    ]


def _reason(state: State, plan: Plan, later: Sequence[Plan]) -> list[Clause]:
    now = deeds.of_plan(state, plan)
    clauses = [now.clause]
    if now.moved and _rival_could_use(state, state.seat, now.place["field"]):
        if now.kind in ("stone", "add_peak"):
            clauses = [now.clause | {"kind": f"{now.kind}_first"}]
        else:
            clauses.append({"kind": "blocks"})
    if now.after.turns_left and not state.turns_left:
        return [*clauses, _ending(now.after, state.seat)]
    if now.after.ended or now.kind in ("discover", "panorama"):  # What these turn up changes what is needed.
        return clauses
    ahead = [] if now.reveals else _later_deeds(now.after, state.seat, later)
    for turns, deed in enumerate(ahead, start=1):
        if deed.kind in _GOALS:
            return clauses + _heading_for(deed, turns, now.after, state.seat)
    if ahead and ahead[0].kind == "gain" and ahead[0].moved:
        clauses.append(ahead[0].clause | {"kind": "then_gain", "turns": 1})
    return clauses + _towards_panorama(state, now.after)


def _later_deeds(state: State, seat: int, later: Sequence[Plan]) -> list[Deed]:
    found = []
    for plan in later:
        state = state.copy()
        pass_until(state, seat)
        if state.ended or not plan:
            break
        found.append(deeds.of_plan(state, plan))
        if found[-1].reveals:
            break
        state = found[-1].after
    return found


def _heading_for(goal: Deed, turns: int, state: State, seat: int) -> list[Clause]:
    """`state` is the position after the present plan."""
    clauses = [goal.clause | {"kind": f"then_{goal.kind}", "turns": turns}]
    if missing := _missing(goal.price, state, seat):
        clauses.append({"kind": "needs", "missing": missing})
    elif goal.kind in ("stone", "add_peak") and goal.moved:
        if _rival_could_use(state, seat, goal.place["field"]):
            clauses.append({"kind": "rival_near"})
        elif turns == 1 and goal.kind == "stone":
            clauses.append({"kind": "no_rival_near"})
    return clauses


def _towards_panorama(before: State, after: State) -> list[Clause]:
    """If the plan brings the nearest panorama nearer."""
    was, now = (_panorama_shortfall(each, before.seat) for each in (before, after))
    if was is None or now is None or sum(now.values()) >= sum(was.values()):
        return []
    return [{"kind": "panorama_needs", "missing": now} if now else {"kind": "panorama_paid"}]


def _panorama_shortfall(state: State, seat: int) -> dict[str, int] | None:
    level = len(state.hikers[seat].panoramas) + 1
    costs = [amounts_json(pile[0].cost) for pile in state.piles if pile and pile[0].level == level]
    shortfalls = [_missing(cost, state, seat) for cost in costs]
    return min(shortfalls, key=lambda missing: sum(missing.values()), default=None)


def _missing(price: dict[str, int], state: State, seat: int) -> dict[str, int]:
    goods = state.hikers[seat].goods
    return dict(Counter(price) - Counter({name: goods[RESOURCE_INDEX[name]] for name in price}))


def _ending(state: State, seat: int) -> Clause:
    totals = [score.total for score in state.scores()]
    lead = totals.pop(seat) - max(totals)
    return {"kind": "ends_ahead", "points": lead} if lead > 0 else {"kind": "ends"}


def _rival_could_use(state: State, seat: int, field: str) -> bool:
    """Whether a rival's next turn could put a stone or add a peak there, if nobody moved before it."""
    for rival in range(state.players):
        if rival == seat:
            continue
        theirs = state.copy()
        pass_until(theirs, rival)
        for move in (f"{CARDS[card]}:{field}" for card in MOVE_CARDS):
            if not theirs.ended and theirs.allows(move):
                theirs.apply(move)
                if any(action.startswith(("stone:", "add_peak:")) for action in theirs.legal()):
                    return True
                break
    return False
