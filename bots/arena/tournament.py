"""Playing a list of fixtures, with a checkpoint to go on from."""

import json
from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import IO, Any

from bots.arena.checkpoints import fingerprint_of, results_of
from bots.arena.matches import Fixture, Outcome, play_game
from games.engine import Edition, parse_record

Playing = Callable[[Edition, Fixture], Outcome]
Task = tuple[str, ...]  # the deal, and the names by seat


def play_tournament(
    edition: Edition,
    games: Sequence[Fixture],
    processes: int,
    *,
    checkpoint: Path | None = None,
    saved: IO[str] | None = None,
    play: Playing = play_game,
) -> list[Outcome]:
    """Like `play_games`, with a progress bar.

    `saved` gets a line for each game that is played now, and none for those that the checkpoint has.
    """
    tasks = [(game.deal, *(entrant.name for entrant in game.entrants)) for game in games]
    traits = {entrant.name: entrant.traits(edition) for entrant in games[0].entrants}

    def save(result: dict[str, Any]) -> None:
        if saved:
            print(json.dumps(result["record"]), file=saved, flush=True)

    results = results_of(
        partial(_play, play, edition, dict(zip(tasks, games, strict=True))),
        tasks,
        fingerprint=fingerprint_of(edition, traits),
        checkpoint=checkpoint,
        processes=processes,
        unit="game",
        on_result=save,
    )
    return [_outcome(edition, result) for result in results]


def _play(play: Playing, edition: Edition, games: dict[Task, Fixture], task: Task) -> dict[str, Any]:
    outcome = play(edition, games[task])
    seconds = [[round(turn, 4) for turn in turns] for turns in outcome.turn_seconds]
    return {"record": outcome.to_json(), "rounds": outcome.rounds, "seconds": seconds}


def _outcome(edition: Edition, result: dict[str, Any]) -> Outcome:
    record = result["record"]
    scores = record["result"]["scores"]
    return Outcome(
        names=[seat["name"] for seat in record["seats"]],
        record=parse_record(record | {"edition": edition.id}, lambda _: edition),
        totals=[score["total"] for score in scores],
        rounds=result["rounds"],
        ended=record["result"]["ended"],
        turn_seconds=result["seconds"],
        scores=scores,
    )
