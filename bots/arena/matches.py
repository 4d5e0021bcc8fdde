"""Playing the games of a tournament."""

import os
import time
from collections.abc import Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from multiprocessing import get_context
from random import Random

from bots.arena.entrants import Entrant
from games.engine import Edition, Record, State, deal


@dataclass(frozen=True)
class Fixture:
    entrants: tuple[Entrant, ...]  # by seat
    deal: str  # games with the same text are dealt the same


@dataclass
class Outcome:
    names: list[str]  # by seat, like the other lists
    record: Record
    totals: list[int]
    rounds: int
    ended: str
    turn_seconds: list[list[float]]  # the CPU time of each turn

    def win_share(self, seat: int) -> float:
        """1 for a win; a shared win is split."""
        best = max(self.totals)
        return 1 / self.totals.count(best) if self.totals[seat] == best else 0.0


def fixtures(entrants: Sequence[Entrant], games: int, seed: int) -> list[Fixture]:
    """Each deal is played once for every rotation of the seats; `games` is rounded up to allow that.

    When all the entrants are alike, rotating would teach nothing, so every game has its own deal.
    """
    seats = tuple(entrants)
    rotations = len(seats) if len({entrant.name for entrant in seats}) > 1 else 1
    return [
        Fixture(seats[shift:] + seats[:shift], f"{seed}/{number}")
        for number in range(-(-games // rotations))
        for shift in range(rotations)
    ]


def play_game(edition: Edition, fixture: Fixture) -> Outcome:
    players = len(fixture.entrants)
    setup = deal(edition, players, Random(fixture.deal))
    state = State(edition, setup)
    rngs = [Random(f"{fixture.deal}/{seat}") for seat in range(players)]
    actions: list[str] = []
    turn_seconds: list[list[float]] = [[] for _ in range(players)]
    while state.ended is None:
        seat, turn, started = state.seat, state.turn, time.process_time()
        while state.turn == turn:
            for action in fixture.entrants[seat].actions(state, rngs[seat]):
                state.apply(action)
                actions.append(action)
        turn_seconds[seat].append(time.process_time() - started)
    return Outcome(
        names=[entrant.name for entrant in fixture.entrants],
        record=Record(edition.id, state.rules, players, setup, actions),
        totals=[score.total for score in state.scores()],
        rounds=state.round,
        ended=state.ended,
        turn_seconds=turn_seconds,
    )


def play_games(edition: Edition, games: Sequence[Fixture], processes: int) -> Iterator[Outcome]:
    """The outcomes in the order of the fixtures, the same for any number of processes."""
    if processes == 1:
        yield from (play_game(edition, fixture) for fixture in games)
        return
    pool = ProcessPoolExecutor(min(processes, len(games)), mp_context=get_context("spawn"))
    try:
        yield from pool.map(play_game, [edition] * len(games), games)
    finally:
        pool.shutdown(cancel_futures=True)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
