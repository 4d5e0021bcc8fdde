"""Why something can't be used now."""

from typing import Any

from django.utils.translation import gettext_noop

from games import engine
from games.presentation.phrases import phrasebook

_MISSING = gettext_noop("You still need %s.")


def now(state: engine.State) -> list[dict[str, Any]]:
    """For the acting seat."""
    return [_worded(**obstacle) for obstacle in engine.obstacles(state)]


def after(state: engine.State, seat: int, action: str) -> list[dict[str, Any]]:
    """For a seat that has just acted. If that ended its turn, only what its field denied it."""
    return [_worded(**obstacle) for obstacle in engine.obstacles_after(state, seat, action)]


def _worded(why: engine.IllegalAction, **names: Any) -> dict[str, Any]:
    phrases = phrasebook()
    reason = f"{why.worded(phrases.say)}."
    if not isinstance(why, engine.Shortfall):
        return {**names, "reason": reason}
    needed = phrases.say(_MISSING) % phrases.amounts(why.missing)
    # The refusal of a single payment names only the first good that is short.
    return {
        **names,
        "reason": needed if "good" in why.params else f"{reason} {needed}",
        "missing": why.missing,
    }
