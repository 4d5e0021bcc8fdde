"""The program, in a process of its own, so that one that hangs or crashes costs only a move."""

import multiprocessing
import os
import signal
import threading
from multiprocessing.connection import Connection, wait
from random import Random
from typing import Any

from bots import programs
from bots.programs import ProgramError
from games import engine

#: For importing the program, which may load a large model.
LOADING_SECONDS = 300


class Mind:
    def __init__(self, name: str, seconds: float) -> None:
        self._name, self._seconds = name, seconds
        self._process: Any = None

    def start(self) -> None:
        """Raises ProgramError if the program can't be loaded."""
        context = multiprocessing.get_context("spawn")
        self._pipe, far_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(self._name, far_end))
        self._process.start()
        far_end.close()
        try:
            self._answer(LOADING_SECONDS)
        except ProgramError:
            self.stop()
            raise

    def stop(self) -> None:
        if self._process:
            self._process.kill()
            self._process.join()
            self._pipe.close()
            self._process = None

    def actions(self, game: dict[str, Any], edition_file: dict[str, Any]) -> list[str]:
        """The program's move in a Game of the API, or else a ProgramError."""
        if not (self._process and self._process.is_alive()):
            self.stop()
            self.start()
        return self._answer(self._seconds, (game, edition_file))

    def _answer(self, seconds: float, question: Any = None) -> Any:
        try:
            if question:
                self._pipe.send(question)
            if self._pipe.poll(seconds):
                answer = self._pipe.recv()
            else:
                self.stop()
                raise ProgramError(f"{self._name} gave no answer in {seconds:g} s")
        except (EOFError, OSError):
            self.stop()
            raise ProgramError(f"{self._name} ended its process") from None
        if isinstance(answer, ProgramError):
            raise answer
        return answer


def position_of(game: dict[str, Any], edition: engine.Edition) -> engine.State:
    """A position that shows the seat just what this Game does, and so gives the view that `arena` would."""
    return engine.sample(edition, game, Random(0))


def _serve(name: str, pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # The parent ends this process.
    threading.Thread(target=_end_with_parent, daemon=True).start()
    try:
        program = programs.load(name)
    except ProgramError as error:
        pipe.send(error)
        return
    pipe.send(None)
    editions: dict[str, engine.Edition] = {}
    while True:
        try:
            game, edition_file = pipe.recv()
        except EOFError:
            return
        try:
            if game["edition"] not in editions:
                editions[game["edition"]] = engine.parse_edition(edition_file)
            pipe.send(program.actions(position_of(game, editions[game["edition"]])))
        except ProgramError as error:
            pipe.send(error)
        except (ValueError, LookupError) as error:
            pipe.send(ProgramError(f"This release can't read the game, so upgrade fivepeaks: {error!r}"))


def _end_with_parent() -> None:
    """Also if the parent is killed while the program hangs."""
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os._exit(0)
