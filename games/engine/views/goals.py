"""What a seat could be working towards, what it lacks for that, and the next thing to do about it.

These are facts of the open table, not strategy: rivals stand still, and nothing face down is read.
"""

from collections.abc import Iterator
from typing import Any, Final

from ..cards import CAMPS, CARDS, DISCOVERS, cards_that
from ..pieces.naming import place_name
from ..rules.arrival import next_badge, stone_sizes
from ..rules.discovery import open_cells
from ..state import State
from ..things import TERRAINS, Amounts, amounts_json
from .errands import Errand, Errands

Goal = dict[str, Any]

MOST_OF_A_KIND: Final = 3
_CAMP: Final = cards_that(CAMPS)[0]
_DISCOVERY: Final = cards_that(DISCOVERS)[0]


def goals(state: State, seat: int) -> list[Goal]:
    """Those with the most points for the least walking come first. Each has `next`, an errand.

    Once the end is triggered, there are only those that the seat's last turn may yet reach.
    """
    if state.ended or 0 < state.turns_left <= (seat - state.seat) % state.players:
        return []
    errands = Errands(state, seat)
    found: list[Goal] = []
    for of_a_kind in (_panoramas(errands), _peaks(errands), _stones(errands)):
        in_time = [goal for goal in of_a_kind if not state.turns_left or _is_one_turn_away(errands, goal)]
        found += sorted(in_time, key=_by_promise)[:MOST_OF_A_KIND]
    found.sort(key=_by_promise)
    if not state.turns_left:
        found += _next_tile(errands)
    for goal in found:
        del goal["turns"], goal["last"]
    return found


def _is_one_turn_away(errands: Errands, goal: Goal) -> bool:
    """Before the seat's turn, only its goods can be judged."""
    last = goal["last"]
    can_finish = (
        "action" in last and "regains_cards" not in last and (last["do"] != "go" or "arrives" in last)
    )
    return "missing" not in goal and (can_finish or not errands.legal)


def _by_promise(goal: Goal) -> float:
    return float(-goal["points"] / goal["turns"])


def _goal(errands: Errands, cost: Amounts, last: Errand, **facts: Any) -> Goal:
    """`last` is what remains to be done once the cost can be paid."""
    goal = {**facts, "next": last, "last": last, "turns": errands.turns_for(last)}
    if cost:
        goal["cost"] = amounts_json(cost)
    if missing := errands.lacking(cost):
        fetches = [errands.fetch(good, count, cost) for good, count in missing]
        goal["missing"] = amounts_json(missing)
        goal["next"] = min(fetches, key=lambda fetch: (fetch["do"] != "take", errands.turns_for(fetch)))
        goal["turns"] += sum([errands.turns_for(fetch) for fetch in fetches])
    goal["next"] = errands.drop(cost) or goal["next"]
    return goal


def _place(errands: Errands, field: int) -> dict[str, Any]:
    board = errands.state.board
    return {"target": board.fields[field].id, "target_name": place_name(board, field)}


def _panoramas(errands: Errands) -> Iterator[Goal]:
    level = len(errands.hiker.panoramas) + 1
    for number, pile in enumerate(errands.state.piles):
        if pile and pile[0].level == level:
            card = pile[0]
            facts = {"subject": card.id, "level": level, "pile": number, "points": card.points}
            yield _goal(errands, card.cost, errands.play(_CAMP, card.action), kind="panorama", **facts)


def _peaks(errands: Errands) -> Iterator[Goal]:
    state, board = errands.state, errands.state.board
    for field in board.fields:
        if not (field.peak_cost and state.peak_stacks[field.terrains[0]] and field.index in errands.steps):
            continue
        sites = [action for site, action in board.tiles[field.tiles[0]].sites if not board.fields[site].peak]
        if sites:
            points = next_badge(state, field.terrains[0])
            last = errands.use(field.index, sites[0])
            yield _goal(
                errands, field.peak_cost, last, kind="add_peak", points=points, **_place(errands, field.index)
            )


def _stones(errands: Errands) -> Iterator[Goal]:
    state = errands.state
    for field in state.board.fields:
        if field.peak is None or field.index not in errands.steps:
            continue
        if sizes := stone_sizes(state, errands.seat, field.index):
            size = max(sizes)
            facts = {"stone": size, "peak_name": field.peak.name, "points": size * field.peak.value}
            last = errands.use(field.index, f"stone:{size}")
            yield _goal(errands, (), last, kind="stone", **facts, **_place(errands, field.index))


def _next_tile(errands: Errands) -> Iterator[Goal]:
    state = errands.state
    edges = [field for field in errands.steps if open_cells(state.board, field)]
    if not (state.terrain_stack and edges):
        return
    if cells := list(open_cells(state.board, errands.hiker.position)):
        last = errands.play(_DISCOVERY, f"{CARDS[_DISCOVERY]}:tile:{cells[0][0]},{cells[0][1]}")
    else:
        last = errands.go(errands.nearest(edges))
    # The stack is sorted by terrain, so this is no secret.
    yield _goal(errands, (), last, kind="discover", terrain=TERRAINS[state.terrain_stack[0].terrain])
