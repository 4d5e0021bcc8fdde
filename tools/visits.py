"""How many visits a game takes when each player queues several turns at each, against one visit a turn.

Bots play whole games. A visit is a time that a player must come because the game waits for them. During it
they finish the present turn, reveals included, and compose the next ones on the service's own previews. The
service's own check then decides whether each of those is played.
"""

import argparse
import sys
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import inf
from pathlib import Path
from random import Random

sys.path.insert(0, str(Path(__file__).resolve().parent.parent))

from bots.levels import LEVELS
from bots.thinking import plan_turn
from games import engine
from games.plans import rehearsal


@dataclass
class Tally:
    turns: int = 0
    #: By what made each needed: a reason for cancelling, `used_up`, `revealed` or `first`.
    visits: Counter[str] = field(default_factory=Counter)


class Visitor:
    """One seat's player, with the plan that they have left."""

    def __init__(self, seat: int, level: str, seed: int, queued: int) -> None:
        self.seat, self.level, self.seed, self.queued = seat, level, seed, queued
        self.plan: list[rehearsal.Turn] = []
        self.when_it_ends = "first"

    def take_turn(self, state: engine.State) -> str | None:
        """Says why that took a visit, if it did."""
        turn, cause = state.turn, self.when_it_ends
        if self.plan:
            planned = self.plan.pop(0)
            if stop := rehearsal.objection(state, planned, stop_on_peak=False, stop_on_end=False):
                cause = stop.reason
            else:
                _apply(state, planned["actions"])
        if state.turn != turn:
            return None
        while state.turn == turn:
            _apply(state, self._think(state))
        self._leave_plan(state)
        return cause

    def _leave_plan(self, state: engine.State) -> None:
        turns: list[list[str]] = []
        self.when_it_ends = "used_up"
        while len(turns) < self.queued and self.when_it_ends == "used_up":
            shown = rehearsal.preview(state, self.seat, turns)
            if shown.ended:
                break
            turns.append(self._whole_turn(shown))
            if rehearsal.rehearse(state, self.seat, turns)[-1]["outcomes"][-1].get("reveals"):
                self.when_it_ends = "revealed"
        self.plan = rehearsal.rehearse(state, self.seat, turns)

    def _whole_turn(self, shown: engine.State) -> list[str]:
        """Up to the turn's end, or to its first reveal."""
        turn, actions = shown.turn, []
        while shown.turn == turn:
            for action in self._think(shown):
                actions.append(action)
                if shown.reveals(action):
                    return actions
                shown.apply(action)
        return actions

    def _think(self, state: engine.State) -> list[str]:
        seen = engine.view(state, self.seat)
        return plan_turn(state.edition, seen, level=self.level, seed=self.seed, deadline=inf)


def _apply(state: engine.State, actions: Sequence[str]) -> None:
    for action in actions:
        state.apply(action)


def simulate(edition: engine.Edition, *, players: int, level: str, queued: int, seeds: range) -> Tally:
    tally = Tally()
    for seed in seeds:
        state = engine.State(edition, engine.deal(edition, players, Random(seed)))
        visitors = [Visitor(seat, level, seed, queued) for seat in range(players)]
        while not state.ended:
            if cause := visitors[state.seat].take_turn(state):
                tally.visits[cause] += 1
        tally.turns += state.turn
    return tally


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--players", type=int, nargs="+", default=[2, 4], choices=range(2, 6))
    parser.add_argument(
        "--queued", type=int, nargs="+", default=[0, 3], choices=range(11), help="at each visit"
    )
    parser.add_argument("--games", type=int, default=10, help="dealt from the seeds 0, 1, ...")
    parser.add_argument("--level", default="normal", choices=LEVELS)
    parser.add_argument("--edition", default="bieszczady-1", help="a bundled one")
    asked = parser.parse_args()
    edition, games = engine.bundled_edition(asked.edition), max(1, asked.games)
    print("players  queued  turns a game  visits a game  visits a turn  causes of the visits")
    for players in asked.players:
        for queued in asked.queued:
            tally = simulate(edition, players=players, level=asked.level, queued=queued, seeds=range(games))
            visits = tally.visits.total()
            causes = ", ".join(f"{cause} {count / visits:.0%}" for cause, count in tally.visits.most_common())
            figures = f"{tally.turns / games:12.1f}  {visits / games:13.1f}  {visits / tally.turns:13.2f}"
            print(f"{players:7}  {queued:6}  {figures}  {causes}", flush=True)


if __name__ == "__main__":
    main()
