"""What planned turns would do if the rivals passed, and whether one still does that when its time comes."""

from collections.abc import Sequence
from random import Random
from typing import Any, TypedDict

from games import engine
from games.engine.things import gettext_noop
from games.engine.views.passing import pass_until
from games.plans import reasons
from games.plans.reasons import Stop

#: What of an action's account must stay the same. The way that a pawn takes, for one, need not.
_PROMISED = ("pay", "gain", "leaves", "points", "score_change", "ends_turn", "triggers_end", "reveals")

_TURN_IS_OVER = gettext_noop("Your turn ends before this action")
_UNFINISHED = gettext_noop("This turn is not finished")
_GAME_IS_OVER = gettext_noop("The game ends before this turn")
_REVEALS = gettext_noop(
    "This action turns up something hidden, so it must end the plan and can't be previewed"
)


class Turn(TypedDict):
    """A planned turn with what its owner saw of it, as it is stored."""

    #: How many of the game's turns are complete when it comes.
    number: int
    actions: list[str]
    outcomes: list[dict[str, Any]]
    peaks: int
    end_triggered: bool


class Unplayable(Exception):
    """Turns that are no plan. `place` has `turn_index`, and perhaps `action` and `action_index`."""

    def __init__(self, why: engine.IllegalAction, code: str = "illegal_action", **place: Any) -> None:
        super().__init__(str(why))
        self.why = why
        self.code = code
        self.place = place


def imagined(state: engine.State, seat: int) -> engine.State:
    """The position at this seat's next decision, made from its view alone, so that it can tell no secret."""
    guess = engine.sample(state.edition, engine.view(state, seat), Random(0))
    pass_until(guess, seat)
    return guess


def preview(state: engine.State, seat: int, turns: Sequence[Sequence[str]]) -> engine.State:
    """The position at the seat's next decision after these turns, of which the last may be unfinished."""
    guess = imagined(state, seat)
    _go_through(guess, seat, turns, whole=False)
    return guess


def rehearse(state: engine.State, seat: int, turns: Sequence[Sequence[str]]) -> list[Turn]:
    """Whole turns with their outcomes. The very last action may reveal, and its turn may then stay open."""
    return _go_through(imagined(state, seat), seat, turns, whole=True)


def objection(state: engine.State, turn: Turn, *, stop_on_peak: bool, stop_on_end: bool) -> Stop | None:
    """Why a turn must not be played in the position that has really come. It turns nothing up to find out."""
    if stop_on_end and state.turns_left and not turn["end_triggered"]:
        return Stop(reasons.END_TRIGGERED)
    if stop_on_peak and _peaks(state) > turn["peaks"]:
        return Stop(reasons.PEAK_ADDED)
    trial = state.copy()
    for index, (action, promised) in enumerate(zip(turn["actions"], turn["outcomes"], strict=True)):
        about = {"action": action, "action_index": index}
        try:
            if _try(trial, action) != promised:
                return Stop(reasons.OUTCOME_CHANGED, about)
        except engine.IllegalAction as why:
            return Stop(reasons.ILLEGAL_ACTION, about | {"template": why.template, "params": why.params})
    return None


def _go_through(state: engine.State, seat: int, turns: Sequence[Sequence[str]], *, whole: bool) -> list[Turn]:
    rehearsed = []
    for turn_index, actions in enumerate(turns):
        is_last = turn_index == len(turns) - 1
        if state.ended and (actions or not is_last):
            raise Unplayable(engine.IllegalAction(_GAME_IS_OVER), turn_index=turn_index)
        turn = _one_turn(state, actions, turn_index, may_reveal=whole and is_last)
        may_stay_open = is_last and (not whole or any("reveals" in each for each in turn["outcomes"]))
        if state.turn == turn["number"] and not may_stay_open:
            raise Unplayable(engine.IllegalAction(_UNFINISHED), turn_index=turn_index)
        rehearsed.append(turn)
        pass_until(state, seat)
    return rehearsed


def _one_turn(state: engine.State, actions: Sequence[str], turn_index: int, *, may_reveal: bool) -> Turn:
    turn = Turn(
        number=state.turn,
        actions=list(actions),
        outcomes=[],
        peaks=_peaks(state),
        end_triggered=state.turns_left > 0,
    )
    for index, action in enumerate(actions):
        place: dict[str, Any] = {"turn_index": turn_index, "action": action, "action_index": index}
        if state.turn != turn["number"]:
            raise Unplayable(engine.IllegalAction(_TURN_IS_OVER), **place)
        if state.reveals(action) and not (may_reveal and index == len(actions) - 1):
            raise Unplayable(engine.IllegalAction(_REVEALS), "reveal_barrier", **place)
        try:
            turn["outcomes"].append(_try(state, action))
        except engine.IllegalAction as why:
            raise Unplayable(why, **place) from None
    return turn


def _try(state: engine.State, action: str) -> dict[str, Any]:
    """Apply an action and give its outcome; or, if it reveals, only give what a prompt shows of it."""
    told = engine.describe(state, action) if state.reveals(action) else engine.play(state, action)
    outcome = {key: told[key] for key in _PROMISED if key in told}
    if told["kind"] == "refresh":  # The cards that it sends away.
        outcome["market"] = sorted(slot["card"] for slot in engine.view(state, None)["market"])
    elif told["kind"] == "discover":
        outcome["terrain"] = engine.view(state, None)["stacks"]["next_terrain"]
    return outcome


def _peaks(state: engine.State) -> int:
    return len(state.board.peak_key)
