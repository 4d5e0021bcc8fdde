"""A position as it would be if the rivals did nothing, for looking ahead to one's own turns."""

from ..rules.ending import close_turn
from ..state import State
from ..things import NO_STEP


def pass_until(state: State, seat: int) -> None:
    """Close rivals' turns until this seat is to act, or the game ends. No rule allows that: use a copy.

    A turn that is under way stops where it is, and its campfire draw goes back.
    """
    while state.seat != seat and not state.ended:
        state.campfire_deck += state.drawn
        state.drawn, state.draws, state.then, state.options = (), 0, NO_STEP, None
        close_turn(state)
