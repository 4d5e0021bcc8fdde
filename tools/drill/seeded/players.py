"""The activities that play: live games on short clocks, and slow ones whose notices must arrive."""

import random
import time
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from datetime import datetime
from functools import partial
from typing import NamedTuple

from tools.drill.clients import DrillFailure, Refused
from tools.drill.seeded.notices import Owed
from tools.drill.seeded.stage import Activity, Match, Member, Stage

CLOCK_SECONDS = (10, 15)
THINKING_SECONDS = (0.3, 1.2)
#: With less on the clock, nobody stops to think. One thread plays all of a table's people, so one person's
#: retries can run on the next one's clock.
HURRY_SECONDS = 9
#: A game is given up after this many rounds, and another begun.
ROUNDS = (3, 8)
#: A game that stands still for this long after the faults is stuck.
STUCK_SECONDS = 45
CORRESPONDENCE_PAUSE_SECONDS = 2


class LineUp(NamedTuple):
    people: int
    bots: Sequence[str] = ()
    idle: Sequence[int] = ()
    #: The last person resigns after a round, and a stand-in plays on.
    quitter: bool = False


LINE_UPS = [
    LineUp(2),
    LineUp(1, ["easy"]),
    LineUp(1, ["hard"]),
    LineUp(2, ["easy"], quitter=True),
    LineUp(2, idle=[1]),
    LineUp(2, ["normal"], idle=[1]),
]


def _members(stage: Stage, prefix: str, count: int) -> list[Member]:
    with ThreadPoolExecutor(2) as threads:
        return list(threads.map(stage.member, [f"{prefix}{number}" for number in range(count)]))


@contextmanager
def _unless_overtaken(match: Match) -> Iterator[None]:
    """A clock may run out, or the game end, first. The audit judges whether it should have."""
    try:
        yield
    except Refused as refusal:
        if refusal.code not in ("stale_version", "not_your_turn", "game_not_active"):
            raise
        match.call(0, "GET")


class LiveGames(Activity):
    """At each table the same people play one short game after another."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        members = iter(_members(stage, "live", sum(line_up.people for line_up in LINE_UPS)))
        self.tables = [(line_up, [next(members) for _ in range(line_up.people)]) for line_up in LINE_UPS]

    def jobs(self) -> Iterable[Callable[[], None]]:
        return [partial(self._keep_playing, line_up, people) for line_up, people in self.tables]

    def _keep_playing(self, line_up: LineUp, people: list[Member]) -> None:
        dice = random.Random(f"{self.stage.seed} {people[0].username}")
        while not self.stage.calm:
            clock = dice.randint(*CLOCK_SECONDS)
            match = self.stage.invite(people, line_up.bots, line_up.idle, turn_seconds=clock)
            for seat in range(1, len(people)):
                match.call(seat, "POST", "/join")
            self._play(match, line_up, dice.randint(*ROUNDS))
            for seat in reversed(range(len(people))):
                if match.game["status"] == "active":
                    with _unless_overtaken(match):
                        match.call(seat, "POST", "/resign")

    def _play(self, match: Match, line_up: LineUp, rounds: int) -> None:
        """After the faults, it ends the turn in hand and goes on for a round, or as far as an idle seat."""
        turns_after_faults = 0
        while match.game["status"] == "active" and match.game["round"] <= rounds:
            if line_up.quitter and match.game["round"] > 1 and match.game["active_seat"] == 0:
                line_up = line_up._replace(quitter=False)
                with _unless_overtaken(match):
                    match.call(line_up.people - 1, "POST", "/resign")
                continue
            see_turn_through(self.stage, match)
            if self.stage.calm:
                turns_after_faults += 1
                if turns_after_faults > line_up.people + len(line_up.bots) or _turn(match)[1] in match.idle:
                    return


def see_turn_through(stage: Stage, match: Match) -> None:
    turn = _, seat = _turn(match)
    plays = seat < len(match.people) and seat not in match.idle
    if plays:
        time.sleep(min(random.uniform(*THINKING_SECONDS), _time_to_spare(match)))
        match.call(seat, "GET")
    stuck_at = time.monotonic() + STUCK_SECONDS
    while _turn(match) == turn:
        if not stage.calm:
            stuck_at = time.monotonic() + STUCK_SECONDS
        elif time.monotonic() > stuck_at:
            raise DrillFailure(f"game {match.id} is stuck at version {match.game['version']}, seat {seat}")
        # Without a deadline, the turn has passed to a stand-in.
        if plays and "prompt" in match.game and "deadline" in match.game:
            with _unless_overtaken(match):
                match.move()
        else:
            match.wait_for_change()


def _time_to_spare(match: Match) -> float:
    if "deadline" not in match.game:
        return 0
    return max(0, datetime.fromisoformat(match.game["deadline"]).timestamp() - time.time() - HURRY_SECONDS)


def _turn(match: Match) -> tuple[int, int]:
    return match.game["round"], match.game.get("active_seat", -1)


class Correspondence(Activity):
    """Leaves invitations unanswered and turns open, so that their notices stay true and must arrive."""

    name = "slow"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.people = _members(stage, self.name, 2)

    def jobs(self) -> Iterable[Callable[[], None]]:
        return [self._correspond]

    def _correspond(self) -> None:
        stage = self.stage
        while not stage.calm:
            self.people = people = self.people[::-1]
            stage.owed.append(Owed("invitation", people[1].username, stage.invite(people).id))
            stage.pause(CORRESPONDENCE_PAUSE_SECONDS)
            match = stage.invite(people)
            match.call(1, "POST", "/join")
            match.call(0, "GET")
            while match.game["active_seat"] == 0:
                match.move()
            stage.owed.append(Owed("your_turn", people[1].username, match.id))
            stage.pause(CORRESPONDENCE_PAUSE_SECONDS)
