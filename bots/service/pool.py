"""Thinking in child processes, one for each worker thread.

A thread that thinks would slow every request of its process, and could not be stopped when it overruns.
"""

import os
import subprocess
import sys
import threading
import time
from pathlib import Path
from typing import Any

import orjson

from games import engine

_SOURCE_ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-P", "-m", "bots.thinker"]
#: numpy would start a thread for each core, and gain nothing by it.
_ONE_CORE = dict.fromkeys(("OPENBLAS_NUM_THREADS", "OMP_NUM_THREADS", "VECLIB_MAXIMUM_THREADS"), "1")
TICK_SECONDS = 0.25
#: A longer gap between ticks means that this process was not running.
FROZEN_SECONDS = 1.0


class ThinkingFailed(Exception):
    """The bot raised, died or overran."""


class Interrupted(ThinkingFailed):
    """It died, overran or was frozen, which need not be the bot's fault."""


class _Watchdog(threading.Thread):
    """Kills a process that overruns, and notices if this one is frozen meanwhile."""

    def __init__(self, process: "subprocess.Popen[bytes]", seconds: float) -> None:
        super().__init__(daemon=True)
        self._process, self._seconds = process, seconds
        self._answered = threading.Event()
        self._awake_at = time.monotonic()
        self._frozen = False

    def run(self) -> None:
        while not self._answered.wait(min(TICK_SECONDS, self._seconds)):
            self._seconds -= self._tick()
            if self._seconds <= 0:
                self._process.kill()
                return

    def stop(self) -> bool:
        """Whether there was a freeze."""
        self._answered.set()
        self._tick()
        return self._frozen

    def _tick(self) -> float:
        before, self._awake_at = self._awake_at, time.monotonic()
        passed = self._awake_at - before
        self._frozen |= passed > FROZEN_SECONDS
        return 0 if passed > FROZEN_SECONDS else passed


class _Thinker(threading.local):
    process: "subprocess.Popen[bytes] | None" = None

    def __init__(self) -> None:
        self.editions_sent: set[str] = set()

    def ask(
        self, edition: engine.Edition, question: dict[str, Any], timeout: float, has_deadline: bool
    ) -> Any:
        process = self._running()
        assert process.stdin and process.stdout
        if edition.id not in self.editions_sent:
            question = {**question, "edition": edition.data}
        watchdog = _Watchdog(process, timeout)
        watchdog.start()
        try:
            process.stdin.write(orjson.dumps(question) + b"\n")
            process.stdin.flush()
            reply = orjson.loads(process.stdout.readline())
        except (OSError, orjson.JSONDecodeError):
            self.stop()
            raise Interrupted(f"the process died, or gave no answer in {timeout:.1f} s") from None
        finally:
            frozen = watchdog.stop()
        if "error" in reply:
            raise ThinkingFailed(reply["error"])
        self.editions_sent.add(edition.id)
        if frozen and has_deadline:  # That may have passed before it had thought at all.
            raise Interrupted("the service was frozen")
        return reply["answer"]

    def stop(self) -> None:
        if self.process:
            self.process.kill()
            self.process.communicate()
        self.process = None
        self.editions_sent.clear()

    def _running(self) -> "subprocess.Popen[bytes]":
        if self.process and self.process.poll() is not None:
            self.stop()
        if self.process is None:
            search_path = os.pathsep.join(filter(None, [str(_SOURCE_ROOT), os.environ.get("PYTHONPATH")]))
            try:
                self.process = subprocess.Popen(
                    COMMAND,
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    env={**os.environ, **_ONE_CORE, "PYTHONPATH": search_path},
                    # Ctrl-C is for the parent. Windows knows only the second way to say so.
                    start_new_session=True,
                    creationflags=getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0),
                )
            except OSError as error:
                raise ThinkingFailed(f"the process could not start: {error}") from error
        return self.process


_thinker = _Thinker()


def think(edition: engine.Edition, view: dict[str, Any], *, timeout: float, **options: Any) -> list[str]:
    """The plan of `thinking.plan_turn`."""
    return _thinker.ask(edition, {"view": view, "options": options}, timeout, has_deadline=True)


def consult(
    about: str, edition: engine.Edition, view: dict[str, Any], *, timeout: float, **options: Any
) -> Any:
    """What the function of that name in `bots.coach.advice` gives."""
    question = {"about": about, "view": view, "options": options}
    return _thinker.ask(edition, question, timeout, has_deadline="deadline" in options)


def stop() -> None:
    """End this thread's process."""
    _thinker.stop()
