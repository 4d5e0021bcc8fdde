"""A course of training: lessons of self-play and fitting in turn, with a checkpoint after each."""

from collections import deque
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from random import Random
from statistics import fmean

import numpy as np

from bots.arena.matches import in_parallel
from bots.expert.arrays import read_arrays, write_arrays
from bots.expert.network import Network, checked
from bots.expert.training.fitting import Learner, lessons
from bots.expert.training.selfplay import Played, play
from bots.expert.training.tables import Tables
from games.engine import Edition

HIDDEN = (192, 48)
_MOST_GAMES_A_LESSON = 250
_KEPT_GAMES = 20_000  # about 1.6 GB
_REUSE = 14  # how many stored games are studied for each new one
_TRUST = 0.75  # TD's λ, for a round
_FIRST_RATE, _LAST_RATE = 1e-3, 5e-5
_LISTS = ("layers", "average", "momenta", "squares")


@dataclass(frozen=True)
class Progress:
    games: int  # so far
    rounds: float  # means of the last lesson's games
    score: float
    error: float  # of the lead, in points

    def __str__(self) -> str:
        return (
            f"{self.games} games: {self.score:.1f} points in {self.rounds:.1f} rounds, error {self.error:.2f}"
        )


class Course:
    def __init__(self, editions: list[Edition], seed: int, start: Network | None = None) -> None:
        self.tables = Tables(editions)
        self.seed = seed
        self.is_fresh = start is None
        self.learner = Learner(start or Network.untrained(HIDDEN, np.random.default_rng(abs(seed))))
        self.games = 0
        self._kept: deque[Played] = deque(maxlen=_KEPT_GAMES)

    def run(self, games: int, processes: int) -> Iterator[Progress]:
        while self.games < games:
            age = self.games if self.is_fresh else self.games + _KEPT_GAMES
            count = min(games - self.games, _MOST_GAMES_A_LESSON, 20 + age // 10)
            seeds = [f"train/{self.seed}/{self.games + number}" for number in range(count)]
            played = list(in_parallel(partial(play, self.learner.network(), self.tables), seeds, processes))
            self.games += count
            error = self._study(played, age, self.games / games)
            rounds, score = fmean(game.rounds for game in played), fmean(game.mean_score for game in played)
            yield Progress(self.games, rounds, score, error)

    def _study(self, played: list[Played], age: int, done: float) -> float:
        rng = Random(f"study/{self.seed}/{self.games}")
        recent = list(self._kept)[-(100 + age // 2) :]  # a young network soon outgrows its games
        studied = played + rng.sample(recent, min(len(recent), (_REUSE - 1) * len(played)))
        self._kept += played
        # A young network is impatient, so that it learns to score before it learns to wait.
        discount = 0.998 - 0.08 / (1 + age / 1000)
        stories = [story for game in studied for story in game.stories]
        taught = lessons(self.learner.network(), stories, _TRUST, discount)
        rate = _FIRST_RATE + (_LAST_RATE - _FIRST_RATE) * done
        return self.learner.study(taught, rate, np.random.default_rng(rng.getrandbits(64)))

    def save(self, path: Path) -> None:
        """The stored games are left out: a resumed course gathers new ones."""
        learner = self.learner
        arrays = {f"{name}{n}": each for name in _LISTS for n, each in enumerate(getattr(learner, name))}
        counts = np.array([self.games, learner.steps, self.is_fresh])
        write_arrays(path, {"counts": counts, "centre": learner.centre, **arrays})

    def resume(self, path: Path) -> None:
        """A ValueError names what is wrong with the file."""
        arrays = read_arrays(path)
        try:
            count = sum(name.startswith("layers") for name in arrays)
            for name in _LISTS:
                layers = checked([arrays[f"{name}{number}"] for number in range(count)], path).layers
                setattr(self.learner, name, list(layers))
            self.learner.centre = arrays["centre"]
            self.games, self.learner.steps, fresh = arrays["counts"].tolist()
        except KeyError as error:
            raise ValueError(f"{path}: is no checkpoint of `train`") from error
        self.is_fresh = bool(fresh)
