"""Answering for a record action by action, while searching only once for each plan."""

import json
from functools import lru_cache

from bots.levels import Level
from bots.thinking import plan_turn
from games.engine import Edition, IllegalAction, Record, RecordError, State, replay, view

_PLANS_KEPT = 256  # so that this many games can be interleaved


class Follower:
    """An answer depends on the record alone: the plan made where the turn began, or after its last reveal."""

    def __init__(self, level: Level, seed: int, nodes: int | None = None) -> None:
        self.level = level
        self.seed = seed
        self.nodes = nodes
        self._remembered_plan = lru_cache(maxsize=_PLANS_KEPT)(self._plan)

    def next_action(self, record: Record) -> str:
        state, done = _last_decision(record)
        plan = self._plan_at(state)
        if len(plan) > len(done) and plan[: len(done)] == done:
            return plan[len(done)]
        for action in done:  # someone else began this turn
            state.apply(action)
        return self._plan_at(state)[0]

    def _plan_at(self, state: State) -> list[str]:
        if state.ended is not None:
            raise RecordError("the game has ended, so there is no next action")
        return self._remembered_plan(state.edition, json.dumps(view(state, state.seat)))

    def _plan(self, edition: Edition, seen: str) -> list[str]:
        return plan_turn(edition, json.loads(seen), level=self.level, seed=self.seed, nodes=self.nodes)


def _last_decision(record: Record) -> tuple[State, list[str]]:
    """The latest position in which the seat to act learnt something, and its actions since."""
    state = record.start()
    decision, since = state.copy(), 0
    for index, action in enumerate(record.actions):
        turn, reveals = state.turn, state.reveals(action)
        try:
            state.apply(action)
        except IllegalAction:
            replay(record)  # raises the error with its place in the record
            raise
        if reveals or state.turn != turn:
            decision, since = state.copy(), index + 1
    return decision, record.actions[since:]
