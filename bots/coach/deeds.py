"""One plan summed up as the one thing that matters most in it."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from games.engine import State, describe
from games.engine.cards import CARD_INDEX, CARD_TABLE, CARDS, HARVESTS, MOVE_CARDS, PACKS
from games.engine.pieces.naming import place_title
from games.engine.things import BASIC_GOODS, RESOURCES

Clause = dict[str, Any]
Step = dict[str, Any]  # as `describe` gives it

#: Kinds of action that sum a plan up by themselves, the weightiest first, with the facts that they tell.
_TELLING = {
    "stone": ("stone", "points"),
    "add_peak": ("points",),
    "panorama": ("level", "pay", "points"),
    "buy": ("subject",),
    "discover": ("direction", "beside"),
    "keep": ("subject",),
    "refresh": (),
}


@dataclass(frozen=True)
class Deed:
    kind: str
    clause: Clause
    place: dict[str, str]  # where the pawn then stands: the `field`'s id, and the `place` in a sentence
    moved: bool
    price: dict[str, int]
    reveals: bool
    after: State  # Beyond a reveal, it holds guesses.


def of_plan(state: State, plan: Sequence[str]) -> Deed:
    after, steps = state.copy(), []
    for action in plan:
        steps.append(describe(after, action))
        after.apply(action)
        if steps[-1]["reveals"]:
            break
    position = after.hikers[state.seat].position
    place = {"field": after.board.fields[position].id, "place": place_title(after.board, position)}
    moved = steps[0]["kind"] == "move"
    main = next((step for kind in _TELLING for step in steps if step["kind"] == kind), None)
    if main:
        kind, clause = main["kind"], _telling(main, place)
    else:
        clause = _plain(state, steps, place if moved else {})
        kind = clause["kind"].removesuffix("_at")
    return Deed(kind, clause, place, moved, main.get("pay", {}) if main else {}, steps[-1]["reveals"], after)


def _telling(step: Step, place: dict[str, str]) -> Clause:
    kind = step["kind"]
    clause = {"kind": kind} | {key: step[key] for key in _TELLING[kind] if key in step}
    if kind == "stone":
        return clause | place | ({"kind": "stone_and_gain", "gain": step["gain"]} if "gain" in step else {})
    if kind == "add_peak":
        return clause | {"field": step["target"], "place": step["target_name"]}
    if kind == "panorama" and "pay" not in step:
        return clause | {"kind": "free_panorama"}
    if kind == "buy":
        return clause | _use_of(step["subject"])
    if kind == "discover" and "gain" in step:
        return clause | {"kind": "discover_and_gain", "gain": step["gain"]}
    if kind == "keep" and "points" in step:
        return clause | {"kind": "keep_for_points", "points": step["points"]}
    return clause


def _use_of(card: str) -> Clause:
    row = CARD_TABLE[CARD_INDEX[card]]
    if CARD_INDEX[card] in MOVE_CARDS:
        return {"kind": "buy_move"}
    if row.does == PACKS:
        return {"kind": "buy_pack", "gain": {RESOURCES[row.good + BASIC_GOODS]: 1}}
    return {"kind": "buy_harvest"} if row.does == HARVESTS else {}


def _plain(state: State, steps: list[Step], place: dict[str, str]) -> Clause:
    """For a plan that only moves the pawn, goods or cards about."""
    kept = [step for step in steps if step["kind"] != "discard"]
    gained, paid = _total(kept, "gain"), _total(kept, "pay")
    gain, pay, at = dict(gained - paid), dict(paid - gained), "_at" if place else ""
    first = steps[0]
    if first["kind"] == "rest":
        if played := [CARDS[card] for card in dict.fromkeys(state.hiker.played)]:
            return {"kind": "take_back", "cards": played}
        return {"kind": "rest_and_gain", "gain": gain} if gain else {"kind": "rest"}
    if gain and (retired := [step["subject"] for step in steps if step["kind"] == "retire"]):
        return {"kind": "retire", "cards": retired, "gain": gain}
    if gain and pay:
        return {"kind": f"exchange{at}", "pay": pay, "gain": gain} | place
    if gain:
        return {"kind": f"gain{at}", "gain": gain} | place
    if place:
        return {"kind": "move"} | place
    if first["kind"] == "bury":
        return {"kind": "bury", "cards": first["cards"]}
    if lost := dict(_total(steps, "pay") - gained):
        return {"kind": "give_up", "pay": lost}
    return {"kind": "pass"}


def _total(steps: list[Step], key: str) -> Counter[str]:
    return sum((Counter(step.get(key, {})) for step in steps), Counter())
