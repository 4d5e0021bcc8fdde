"""A game's actions, cut wherever the seat to act learnt something."""

from collections.abc import Sequence
from dataclasses import dataclass

from games.engine import State


@dataclass(frozen=True)
class Decision:
    """Actions that were chosen knowing the same: up to the end of a turn, or to one that reveals."""

    before: State
    after: State
    first: int  # how many of the game's actions came before
    actions: tuple[str, ...]

    @property
    def seat(self) -> int:
        return self.before.seat

    @property
    def end(self) -> int:
        return self.first + len(self.actions)

    @property
    def ends_turn(self) -> bool:
        return self.after.turn != self.before.turn


def decisions_of(start: State, actions: Sequence[str]) -> list[Decision]:
    """Those of whole turns: a game that someone left may stop in the middle of one."""
    found: list[Decision] = []
    before, state, first = start, start.copy(), 0
    for count, action in enumerate(actions, start=1):
        reveals = state.reveals(action)
        state.apply(action)
        if reveals or state.turn != before.turn:
            found.append(Decision(before, state.copy(), first, tuple(actions[first:count])))
            before, first = found[-1].after, count
    while found and not found[-1].ends_turn:
        found.pop()
    return found
