"""Long measurements that can be stopped: each result is a line in a file, and is not worked out twice."""

import hashlib
import json
from collections.abc import Callable, Sequence
from pathlib import Path
from typing import Any

from tqdm import tqdm

from bots.arena.matches import in_parallel
from games.engine import Edition

_HEADING = "fivepeaks-study/1"

Task = tuple[Any, ...]  # of numbers and texts


class CheckpointError(ValueError):
    pass


def fingerprint_of(edition: Edition, *facts: Any) -> str:
    """Of an edition's values, and of facts as JSON."""
    values = {key: value for key, value in edition.data.items() if key not in ("id", "name", "note")}
    return hashlib.sha256(json.dumps([values, *facts], sort_keys=True).encode()).hexdigest()[:16]


def results_of(
    work: Callable[[Any], Any],
    tasks: Sequence[Task],
    *,
    fingerprint: str,
    checkpoint: Path | None,
    processes: int,
    unit: str,
    on_result: Callable[[Any], None] | None = None,
) -> list[Any]:
    """What `work` gives for each task, as JSON. `fingerprint` stands for all else that decides a result."""
    try:
        known = _resume(checkpoint, fingerprint) if checkpoint else {}
    except OSError as error:
        raise CheckpointError(error.strerror) from error
    left = [task for task in tasks if task not in known]
    results = in_parallel(work, left, processes)
    done = len(tasks) - len(left)
    progress = tqdm(results, total=len(tasks), initial=done, unit=unit, leave=False, disable=None)
    for result, task in zip(progress, left, strict=True):
        if checkpoint:
            _append(checkpoint, json.dumps([fingerprint, task, result], separators=(",", ":")))
        if on_result:
            on_result(result)
        known[task] = result
    return [known[task] for task in tasks]


def _append(checkpoint: Path, line: str) -> None:
    try:
        with checkpoint.open("a", encoding="utf-8") as file:
            file.write(line + "\n")
    except OSError as error:
        raise CheckpointError(error.strerror) from error


def _resume(checkpoint: Path, fingerprint: str) -> dict[Task, Any]:
    """This study's results so far. The file is left ready for more, and keeps those of other studies."""
    raw = checkpoint.read_bytes() if checkpoint.exists() else b""
    if not raw:
        _append(checkpoint, _HEADING)
        return {}
    heading, *lines = raw.decode("utf-8-sig", errors="replace").splitlines() or [""]
    if heading != _HEADING:
        raise CheckpointError("is no checkpoint of a study")
    if not raw.endswith(b"\n"):
        _append(checkpoint, "")
    known = {}
    for line in lines:
        try:
            owner, task, result = json.loads(line)
        except (ValueError, TypeError):
            continue  # cut short by a crash: its game is played again
        if owner == fingerprint:
            known[tuple(task)] = result
    return known
