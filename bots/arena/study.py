"""Playing all the games that a report on an edition needs, with a checkpoint to go on from."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import Any

from bots.arena.balance import Part, Tale, balance, tale_of
from bots.arena.checkpoints import fingerprint_of, results_of
from bots.arena.entrants import Entrant
from bots.arena.matches import Fixture, play_game
from bots.arena.trials import Pair, pairs_of
from games.engine import Edition
from games.engine.cards import CAMPFIRE_CARDS, HIKING_CARDS
from games.engine.things import MAX_PLAYERS, MIN_PLAYERS

_TRIAL = 0  # in a task, instead of a number of players
_CAMPFIRE_EVERY = 3  # trials: these cards are offered more often, and their effects have no aim

Task = tuple[int, int]  # players, and the number of the deal


@dataclass(frozen=True)
class Study:
    edition: Edition
    entrant: Entrant  # in every seat
    games: int  # at each number of players
    trials: int  # deals on which every card's effect is tried
    seed: int

    def tasks(self) -> list[Task]:
        """Mixed, so that the progress bar's estimate holds and a study cut short has some of everything."""
        tables = [(size, n) for n in range(self.games) for size in range(MIN_PLAYERS, MAX_PLAYERS + 1)]
        return sorted(tables + [(_TRIAL, n) for n in range(self.trials)], key=self._share_done)

    def _share_done(self, task: Task) -> float:
        return task[1] / (self.trials if task[0] == _TRIAL else self.games)

    def fingerprint(self) -> str:
        """Of all that decides a task's result, the bots' code apart."""
        return fingerprint_of(self.edition, self.entrant.traits(self.edition), self.seed)


def report_on(study: Study, processes: int = 1, checkpoint: Path | None = None) -> dict[str, Any]:
    tales: list[Tale] = []
    pairs: list[Pair] = []
    tasks = study.tasks()
    results = results_of(
        partial(_play, study),
        tasks,
        fingerprint=study.fingerprint(),
        checkpoint=checkpoint,
        processes=processes,
        unit="deal",
    )
    for task, result in zip(tasks, results, strict=True):
        if task[0] == _TRIAL:
            pairs += [Pair(**pair) for pair in result]
        else:
            tales.append(Tale(**result | {"parts": [_part(part) for part in result["parts"]]}))
    return balance(study.edition, tales, pairs)


def _play(study: Study, task: Task) -> Any:
    """The result as JSON."""
    players, number = task
    deal = f"{study.seed}/{players}/{number}"
    if players == _TRIAL:
        cards = HIKING_CARDS if number % _CAMPFIRE_EVERY else [*HIKING_CARDS, *CAMPFIRE_CARDS]
        return [vars(pair) for pair in pairs_of(study.edition, study.entrant, deal, number % 2, cards)]
    record = play_game(study.edition, Fixture((study.entrant,) * players, deal)).record
    record.resolved = study.edition
    tale = tale_of(record)
    return vars(tale) | {"parts": [vars(part) for part in tale.parts]}


def _part(data: dict[str, Any]) -> Part:
    counters: dict[str, Any] = {name: Counter(data[name]) for name in ("bought", "played", "offered")}
    return Part(**data | counters)
