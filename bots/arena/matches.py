"""The games of a tournament, and playing one."""

import gc
import os
import time
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from copy import copy
from dataclasses import dataclass, field
from functools import partial
from multiprocessing import get_context
from random import Random
from typing import Any, TypeVar

from bots.arena.entrants import Entrant
from games.engine import Edition, Record, State, deal

T = TypeVar("T")
R = TypeVar("R")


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
    scores: list[dict[str, int]] = field(default_factory=list)  # the totals with their parts

    def win_share(self, seat: int) -> float:
        """1 for a win; a shared win is split."""
        best = max(self.totals)
        return 1 / self.totals.count(best) if self.totals[seat] == best else 0.0

    def to_json(self) -> dict[str, Any]:
        """The record, with its players and its result in the form that the service gives them."""
        ranks = [1 + sum(other > total for other in self.totals) for total in self.totals]
        return {
            **self.record.to_json(),
            "seats": [{"seat": seat, "kind": "bot", "name": name} for seat, name in enumerate(self.names)],
            "result": {
                "ended": self.ended,
                "scores": [{**score, "rank": rank} for score, rank in zip(self.scores, ranks, strict=True)],
                "winners": [seat for seat, rank in enumerate(ranks) if rank == 1],
            },
        }


def fixtures(entrants: Sequence[Entrant], games: int, seed: int) -> list[Fixture]:
    """Each deal is played once for every rotation that seats the entrants differently.

    `games` is rounded up to allow that. When all the entrants are alike, every game has its own deal.
    """
    seats = tuple(entrants)
    names = tuple(entrant.name for entrant in seats)
    rotations = len({names[shift:] + names[:shift] for shift in range(len(seats))})
    return [
        Fixture(seats[shift:] + seats[:shift], f"{seed}/{number}")
        for number in range(-(-games // rotations))
        for shift in range(rotations)
    ]


class Game:
    """A game under way. A copy plays on just as the original would, until it is told otherwise."""

    def __init__(self, edition: Edition, fixture: Fixture) -> None:
        players = len(fixture.entrants)
        self.entrants = fixture.entrants
        self.setup = deal(edition, players, Random(fixture.deal))
        self.state = State(edition, self.setup)
        self.actions: list[str] = []
        self.shunned: dict[int, str] = {}  # by seat: a card that it must not buy
        self._rngs = [Random(f"{fixture.deal}/{seat}") for seat in range(players)]

    def copy(self) -> "Game":
        other = copy(self)
        vars(other).update(
            state=self.state.copy(),
            actions=self.actions.copy(),
            shunned=self.shunned.copy(),
            _rngs=[copy(rng) for rng in self._rngs],
        )
        return other

    def plan(self) -> list[str]:
        seat = self.state.seat
        return self.entrants[seat].actions(self.state, self._rngs[seat], self.shunned.get(seat))

    def apply(self, actions: list[str]) -> None:
        for action in actions:
            self.state.apply(action)
        self.actions += actions

    def record(self) -> Record:
        state = self.state
        return Record(state.edition.id, state.rules, state.players, self.setup, self.actions)

    def finish(self) -> State:
        while self.state.ended is None:
            self.apply(self.plan())
        return self.state


def play_game(edition: Edition, fixture: Fixture) -> Outcome:
    return play_out(Game(edition, fixture))


def play_out(game: Game) -> Outcome:
    state = game.state
    turn_seconds: list[list[float]] = [[] for _ in game.entrants]
    while state.ended is None:
        seat, turn, started = state.seat, state.turn, time.process_time()
        while state.turn == turn:
            game.apply(game.plan())
        turn_seconds[seat].append(time.process_time() - started)
    return Outcome(
        names=[entrant.name for entrant in game.entrants],
        record=game.record(),
        totals=[score.total for score in state.scores()],
        rounds=state.round,
        ended=state.ended,
        turn_seconds=turn_seconds,
        scores=[score.to_json() for score in state.scores()],
    )


def play_games(edition: Edition, games: Sequence[Fixture], processes: int) -> Iterator[Outcome]:
    """The outcomes in the order of the fixtures, the same for any number of processes."""
    return in_parallel(partial(play_game, edition), games, processes)


def in_parallel(work: Callable[[T], R], items: Sequence[T], processes: int) -> Iterator[R]:
    """Like `map`. A process is sent `work` once, so what it learns of an edition serves all its games."""
    if min(processes, len(items)) <= 1:
        yield from map(work, items)
        return
    pool = ProcessPoolExecutor(min(processes, len(items)), get_context("spawn"), _take_on, (work,))
    try:
        yield from pool.map(_do, items)
    finally:
        pool.shutdown(cancel_futures=True)


_work: Callable[[Any], Any]  # of a worker process


def _take_on(work: Callable[[Any], Any]) -> None:
    global _work
    gc.set_threshold(50_000, 20, 100)  # A search makes many short-lived objects, and few cycles.
    _work = work


def _do(item: Any) -> Any:
    return _work(item)


def available_cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
