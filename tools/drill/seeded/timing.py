"""Judging a game's log, and the bots' failures, against the faults that were in force."""

import re
from collections.abc import Container, Iterable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple

from tools.drill.seeded.schedule import Inflicted, clock, uncovered
from tools.playing import Json

#: How late a timeout or a bot's move may be, not counting the time for which what it needs was broken.
LATE_CLOCK_SECONDS = 5
LATE_BOT_SECONDS = 15
#: What is allowed after a fault, for reconnecting.
RECOVERY_SECONDS = 3
CLOCKS_NEED = frozenset({"postgres", "disk", "redis", "beat", "sweeps"})
BOTS_NEED = CLOCKS_NEED | {"bots"}

FALLBACK = re.compile(r"bot failed in game")
#: How long after a thinker is killed its worker may take to say so.
FALLBACK_LAG_SECONDS = 5


class Event(NamedTuple):
    at: float
    version: int
    kind: str
    seat: int | None
    data: Json


class Wait(NamedTuple):
    """Something was due at `since`, and the event did it."""

    since: float
    event: Event


def timeouts(events: Iterable[Event]) -> Iterator[Wait]:
    deadline = float("inf")
    for event in events:
        if event.kind == "timed_out":
            yield Wait(deadline, event)
        if "deadline" in event.data:
            deadline = datetime.fromisoformat(event.data["deadline"]).timestamp()


def bot_moves(events: Iterable[Event]) -> Iterator[Wait]:
    previous = None
    for event in events:
        if previous and event.data.get("played_by") in ("bot", "stand_in") and event.at != previous.at:
            yield Wait(previous.at, event)
        previous = event


def lateness(wait: Wait, faults: Iterable[Inflicted], needs: Container[str]) -> float:
    excuses = [
        (fault.began, fault.ended + RECOVERY_SECONDS)
        for fault in faults
        if fault.hit and fault.plan.kind.target in needs
    ]
    return uncovered(wait.since, wait.event.at, excuses)


def clock_faults(
    wait: Wait, idle: Container[int | None], faults: Iterable[Inflicted], needs: Container[str]
) -> Iterator[str]:
    when = f"at {clock(wait.event.at)}, for a deadline of {clock(wait.since)}"
    if wait.event.seat not in idle:
        yield f"seat {wait.event.seat} kept trying, and was timed out {when}"
    elif wait.event.at < wait.since:
        yield f"a clock fired early: {when}"
    elif (late := lateness(wait, faults, needs)) > LATE_CLOCK_SECONDS:
        yield f"a clock fired {late:.1f} s later than the faults explain: {when}"


def bot_faults(wait: Wait, faults: Iterable[Inflicted], needs: Container[str]) -> Iterator[str]:
    if (late := lateness(wait, faults, needs)) > LATE_BOT_SECONDS:
        span = f"from {clock(wait.since)} to {clock(wait.event.at)}"
        yield f"a bot took {late:.1f} s more than the faults explain, {span}"


def needless_fallbacks(
    fallbacks: Iterable[tuple[float, str]], faults: Sequence[Inflicted]
) -> Iterator[tuple[float, str]]:
    """Each thinker that was killed excuses one."""
    kills = [
        fault.began
        for fault in faults
        if fault.hit and (fault.plan.kind.action, fault.plan.kind.part) == ("kill", "thinker")
    ]
    for at, message in sorted(fallbacks):
        # A kill is noted just after it is done.
        if excuses := [kill for kill in kills if -1 < at - kill < FALLBACK_LAG_SECONDS]:
            kills.remove(excuses[0])
        else:
            yield at, message
