"""Other people's bots: a callable that is given a view and names its actions. See docs/bot-authors.md."""

import importlib
import inspect
import os
import re
import sys
import traceback
from collections.abc import Callable, Sequence
from contextlib import redirect_stdout
from dataclasses import dataclass
from functools import cache
from typing import Any

import orjson

from games import engine
from games.engine.errors import shown

_DOTTED = r"[^\W\d]\w*(?:\.[^\W\d]\w*)*"
NAME = re.compile(rf"(?P<module>{_DOTTED}):(?P<attribute>{_DOTTED})")


class ProgramError(ValueError):
    """A program can't be loaded, or gave no move. The message is for its author."""


@dataclass(frozen=True)
class Program:
    name: str
    call: Callable[..., Any]
    takes_edition: bool

    def actions(self, state: engine.State, shunned: str | None = None) -> list[str]:
        """Its next actions for the seat to act, which are all legal. The state is not changed."""
        place = f"{self.name}, as seat {state.seat} in round {state.round},"
        seen, extras = view_for(state, shunned), {"edition": state.edition} if self.takes_edition else {}
        try:
            with redirect_stdout(sys.stderr):  # Standard output is for reports.
                answer = self.call(seen, **extras)
        except (Exception, SystemExit) as error:
            raise ProgramError(f"{place} failed:\n{_trace(error)}") from None
        actions = [answer] if isinstance(answer, str) else answer
        if not (isinstance(actions, list | tuple) and actions and all(isinstance(a, str) for a in actions)):
            raise ProgramError(f"{place} returned {answer!r:.200}, not an action's id or a list of ids")
        if fault := _fault_in(actions, state.copy()):
            raise ProgramError(f"{place} chose {fault}")
        return [str(action) for action in actions]


def view_for(state: engine.State, shunned: str | None = None) -> dict[str, Any]:
    """The acting seat's view with its legal actions, as plain JSON that shares nothing with the game."""
    legal = [action for action in state.legal() if not action.endswith(f"buy:{shunned}")]
    seen = engine.view(state, state.seat)
    seen.update(legal=legal, actions=[engine.describe(state, action) for action in legal])
    return orjson.loads(orjson.dumps(seen))


def plain_action(legal: Sequence[str]) -> str:
    """For a bot that has failed: a legal action that brings the turn nearer its end."""
    return next((action for action in ("collect", "end_turn", "camp:rest") if action in legal), legal[0])


@cache
def load(name: str) -> Program:
    """Import `package.module:function`, looking in the current folder first, as `python -m` does."""
    match = NAME.fullmatch(name)
    if match is None or match["module"].endswith(".py"):
        raise ProgramError(f"{name!r}: name a program as package.module:function, with no folder and no .py")
    found: Any = _module(name, match["module"])
    for attribute in match["attribute"].split("."):
        if not hasattr(found, attribute):
            raise ProgramError(f"{name}: the module {match['module']} has no {match['attribute']}")
        found = getattr(found, attribute)
    if not callable(found) or inspect.iscoroutinefunction(found):
        raise ProgramError(f"{name}: must be a function or another callable, and not async")
    return Program(name, found, _takes_edition(name, found))


def _module(name: str, module: str) -> Any:
    if os.getcwd() not in sys.path:
        sys.path.insert(0, os.getcwd())
    try:
        with redirect_stdout(sys.stderr):
            return importlib.import_module(module)
    except (Exception, SystemExit) as error:
        if isinstance(error, ModuleNotFoundError) and f"{module}.".startswith(f"{error.name}."):
            raise ProgramError(f"{name}: there is no module {error.name} here or on PYTHONPATH") from None
        raise ProgramError(f"{name}: importing {module} failed:\n{_trace(error)}") from None


def _takes_edition(name: str, call: Callable[..., Any]) -> bool:
    try:
        signature = inspect.signature(call)
    except ValueError:  # Compiled code may not tell.
        return False
    takes_edition = "edition" in list(signature.parameters)[1:]
    try:
        signature.bind({}, **({"edition": None} if takes_edition else {}))
    except TypeError:
        raise ProgramError(f"{name}: must take (view) or (view, edition), not {signature}") from None
    return takes_edition


def _fault_in(actions: Sequence[str], trial: engine.State) -> str | None:
    """Nothing is tried after a reveal, so the answer depends on nothing hidden."""
    turn, revealed = trial.turn, False
    for action in actions:
        if trial.turn != turn or trial.ended:
            return f"{shown(action)} after the end of its turn"
        if revealed:
            return f"{shown(action)} after an action that reveals, which must come last"
        legal, revealed = trial.legal(), trial.reveals(action)
        try:
            trial.apply(action)
        except engine.IllegalAction as error:
            return f"{shown(action)}, which is illegal: {error}\nThe legal actions were: {' '.join(legal)}"
    return None


def _trace(error: BaseException) -> str:
    """Without our own frame."""
    frames = error.__traceback__.tb_next if error.__traceback__ else None
    return "".join(traceback.format_exception(type(error), error, frames)).rstrip()
