"""The review of a game, one decision at a time. Its findings are JSON, from which it can go on later."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from bots.coach.budget import SEARCH_NODES, Purse
from bots.coach.decisions import Decision, decisions_of
from games.engine import Edition, State, view

Json = dict[str, Any]

PLACES = 4  # of a chance
#: The least loss of each grade, the worst first.
GRADES = {"blunder": 0.15, "mistake": 0.08, "inaccuracy": 0.04}
TURNING_POINTS = 3
_LEAST_SWING = 0.05


class Adviser(Protocol):
    """`bots.coach.advice`, or a way to reach it in another process. It is only ever shown a view."""

    def chances(self, edition: Edition, view: Json) -> list[float]: ...

    def verdict(
        self, edition: Edition, view: Json, *, played: Sequence[str], nodes: int, least_loss: float
    ) -> Json:
        """Empty if it has none."""


@dataclass(frozen=True)
class Turn:
    decisions: list[Decision]
    win_chances: list[float]  # by seat, after the turn
    loss: float
    judged: bool
    worst: Decision | None  # the decision that gave up most, if any gave up anything
    verdict: Json  # on that one
    swing: float  # the most that it moved any seat's chance, up or down

    @property
    def seat(self) -> int:
        return self.decisions[0].seat

    @property
    def better(self) -> list[str]:
        """From the turn's start: what was played before its worst decision, and then the better plan."""
        if self.worst is None:
            return []
        earlier = self.decisions[: self.decisions.index(self.worst)]
        return [*(action for decision in earlier for action in decision.actions), *self.verdict["better"]]

    @property
    def grade(self) -> str | None:
        return next((grade for grade, least in GRADES.items() if self.loss >= least), None)


class Review:
    """`findings` has one entry for the start, and then one for each decision that has been looked at.

    `left_after` gives, for each seat that resigned or forfeited, how many actions the game then had.
    """

    def __init__(
        self,
        start: State,
        actions: Sequence[str],
        *,
        left_after: Mapping[int, int] | None = None,
        findings: Sequence[Json] = (),
        search_nodes: int = SEARCH_NODES,
    ) -> None:
        self.start = start
        self.decisions = decisions_of(start, actions)
        self.findings = list(findings)
        self._left_after = left_after or {}
        self._purses = [Purse(start, search_nodes) for _seat in range(start.players)]
        for decision, finding in zip(self.decisions, self.findings[1:], strict=False):
            self._purses[decision.seat].settle(decision.before, searched=bool(finding.get("nodes")))

    @property
    def progress(self) -> float:
        return len(self.findings) / (len(self.decisions) + 1)

    @property
    def is_done(self) -> bool:
        return len(self.findings) > len(self.decisions)

    def advance(self, adviser: Adviser) -> None:
        """Add the next finding. If the adviser raises, nothing has changed."""
        edition = self.start.edition
        if not self.findings:
            self.findings.append({"chances": adviser.chances(edition, view(self.start, None))})
            return
        decision = self.decisions[len(self.findings) - 1]
        finding: Json = {}
        if not decision.after.ended:
            finding["chances"] = adviser.chances(edition, view(decision.after, None))
        if decision.seat in self._contenders(decision.first):
            purse, seen = self._purses[decision.seat], view(decision.before, decision.seat)
            nodes, least = purse.offer(decision.before)
            finding |= adviser.verdict(edition, seen, played=decision.actions, nodes=nodes, least_loss=least)
            purse.settle(decision.before, searched=bool(finding.get("nodes")))
        self.findings.append(finding)

    def finish(self, adviser: Adviser) -> None:
        while not self.is_done:
            self.advance(adviser)

    def start_chances(self) -> list[float]:
        return _shared(self.findings[0]["chances"], range(self.start.players))

    def turns(self) -> list[Turn]:
        """Those that have been looked at to their end."""
        turns, first = [], 0
        for last, decision in enumerate(self.decisions[: max(0, len(self.findings) - 1)]):
            if decision.ends_turn:
                turns.append(self._turn(range(first, last + 1)))
                first = last + 1
        return turns

    def _turn(self, numbers: range) -> Turn:
        losses = {number: self._loss(number) for number in numbers}
        worst = max(numbers, key=losses.__getitem__)
        loss = round(min(1.0, sum(losses.values())), PLACES)
        last = self.decisions[numbers[-1]]
        contenders = self._contenders(last.end - 1)
        before = _shared(self.findings[numbers[0]]["chances"], contenders)
        after = _shared(
            self.findings[numbers[-1] + 1].get("chances") or _won(last.after, contenders), contenders
        )
        return Turn(
            decisions=[self.decisions[number] for number in numbers],
            win_chances=after,
            swing=max(abs(now - was) for now, was in zip(after, before, strict=True)),
            loss=loss,
            judged=all("loss" in self.findings[number + 1] for number in numbers),
            worst=self.decisions[worst] if loss else None,
            verdict=self.findings[worst + 1] if loss else {},
        )

    def _loss(self, number: int) -> float:
        """The search knows nothing of those who have left, so their chance is shared among the others."""
        loss, contenders = (
            self.findings[number + 1].get("loss", 0.0),
            self._contenders(self.decisions[number].first),
        )
        if len(contenders) == self.start.players:
            return loss
        at_stake = sum(self.findings[number]["chances"][seat] for seat in contenders)
        return loss / max(at_stake, loss) if loss else 0.0

    def _contenders(self, action: int) -> list[int]:
        """The seats that could still win as that action, counted from 0, was played."""
        seats = range(self.start.players)
        return [seat for seat in seats if seat not in self._left_after or self._left_after[seat] > action]


def turning_points(turns: Sequence[Turn]) -> list[Turn]:
    """The few with the largest swing, in the order of play."""
    largest = sorted(turns, key=lambda turn: -turn.swing)[:TURNING_POINTS]
    chosen = [turn for turn in largest if turn.swing >= _LEAST_SWING]
    return sorted(chosen, key=lambda turn: turn.decisions[0].first)


def _won(ended: State, contenders: Sequence[int]) -> list[float]:
    totals = [score.total for score in ended.scores()]
    best = max(totals[seat] for seat in contenders)
    return [float(total == best) for total in totals]


def _shared(chances: Sequence[float], contenders: Sequence[int]) -> list[float]:
    """The contenders' chances, rounded so that they add up to 1."""
    total = sum(chances[seat] for seat in contenders)
    shares = [0.0] * len(chances)
    for seat in contenders:
        shares[seat] = round(chances[seat] / total if total else 1 / len(contenders), PLACES)
    favourite = shares.index(max(shares))
    shares[favourite] = round(1 - sum(shares) + shares[favourite], PLACES)
    return shares
