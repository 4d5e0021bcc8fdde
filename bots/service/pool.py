"""Thinking in child processes, one for each worker thread.

A thread that thinks would slow every request of its process, and could not be stopped when it overruns.
"""

import os
import subprocess
import sys
import threading
from pathlib import Path
from typing import Any

import orjson

from games import engine

_SOURCE_ROOT = Path(__file__).resolve().parents[2]
COMMAND = [sys.executable, "-P", "-m", "bots.thinker"]


class ThinkingFailed(Exception):
    """The bot raised, died or overran."""


class _Thinker(threading.local):
    process: "subprocess.Popen[bytes] | None" = None

    def __init__(self) -> None:
        self.editions_sent: set[str] = set()

    def ask(self, edition: engine.Edition, question: dict[str, Any], timeout: float) -> list[list[str]]:
        process = self._running()
        assert process.stdin and process.stdout
        if edition.id not in self.editions_sent:
            question = {**question, "edition": edition.data}
        watchdog = threading.Timer(timeout, process.kill)
        watchdog.daemon = True
        watchdog.start()
        try:
            process.stdin.write(orjson.dumps(question) + b"\n")
            process.stdin.flush()
            reply = orjson.loads(process.stdout.readline())
        except (OSError, orjson.JSONDecodeError):
            self.stop()
            raise ThinkingFailed(f"the process died, or gave no answer in {timeout:.1f} s") from None
        finally:
            watchdog.cancel()
        if "error" in reply:
            raise ThinkingFailed(reply["error"])
        self.editions_sent.add(edition.id)
        return reply["plans"]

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
                    env={**os.environ, "PYTHONPATH": search_path},
                    start_new_session=True,  # Ctrl-C is for the parent.
                )
            except OSError as error:
                raise ThinkingFailed(f"the process could not start: {error}") from error
        return self.process


_thinker = _Thinker()


def think(
    edition: engine.Edition, view: dict[str, Any], *, timeout: float, **options: Any
) -> list[list[str]]:
    """The plan of `thinking.plan_turn`, or with `count` the plans of `thinking.suggest`."""
    return _thinker.ask(edition, {"view": view, "options": options}, timeout)


def stop() -> None:
    """End this thread's process."""
    _thinker.stop()
