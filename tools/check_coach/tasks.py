"""What a worker process does for one task. It can't import these from a package's `__main__`."""

from typing import Any

from bots.arena.entrants import Entrant
from games.engine import Record
from tools.check_coach import blunders, calibration


def trials(
    records: dict[str, Record], count: int, player: Entrant, seed: int, nodes: int, task: tuple[str]
) -> dict[str, Any]:
    return blunders.trials_in(records[task[0]], count, player, f"{seed}/{task[0]}", nodes)


def forecasts(records: dict[str, Record], task: tuple[str]) -> list[list[float]]:
    return calibration.forecasts(records[task[0]])
