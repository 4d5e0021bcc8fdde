"""Why a plan was cancelled: a stable code, and words for its owner."""

from typing import Any, NamedTuple

from games.engine.things import gettext_noop

ILLEGAL_ACTION = "illegal_action"
OUTCOME_CHANGED = "outcome_changed"
PEAK_ADDED = "peak_added"
END_TRIGGERED = "end_triggered"
WITHDRAWN = "withdrawn"
MOVED_BY_HAND = "moved_by_hand"
TIMED_OUT = "timed_out"
ACCESS_ENDED = "access_ended"
LEFT_GAME = "left_game"
GAME_OVER = "game_over"
FAILED = "failed"

TEXTS = {
    ILLEGAL_ACTION: gettext_noop("The next turn of your plan was no longer possible."),
    OUTCOME_CHANGED: gettext_noop("The next turn of your plan would not have gone as its preview did."),
    PEAK_ADDED: gettext_noop("A peak was added, so your plan stopped as you asked."),
    END_TRIGGERED: gettext_noop("The end of the game was triggered, so your plan stopped as you asked."),
    WITHDRAWN: gettext_noop("You withdrew your plan."),
    MOVED_BY_HAND: gettext_noop("You made a move yourself, in place of your plan."),
    TIMED_OUT: gettext_noop("Your time ran out, and a bot took the turn in place of your plan."),
    ACCESS_ENDED: gettext_noop("The sign-in, token or app that left your plan can no longer act for you."),
    LEFT_GAME: gettext_noop("You have left this game."),
    GAME_OVER: gettext_noop("The game is over."),
    FAILED: gettext_noop("Your plan could not be played, through a fault of ours."),
}


class Stop(NamedTuple):
    reason: str
    #: Of an action that is at fault: `action`, `action_index`, and the engine's `template` and `params`.
    about: dict[str, Any] | None = None
