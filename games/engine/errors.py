"""The engine's exceptions."""

from collections.abc import Callable

from .names import NAMES

_NAMED_PARAMS = ("card", "good", "terrain")


class IllegalAction(ValueError):
    """An action that the position does not allow.

    `template % params` is the reason. The params `card`, `good` and `terrain` hold ids, so that a
    caller can put in the names of its own language.
    """

    def __init__(self, template: str, **params: str | int) -> None:
        super().__init__(template)
        self.template = template
        self.params = params

    def __str__(self) -> str:
        return self.worded(str)

    def worded(self, translate: Callable[[str], str]) -> str:
        """The reason, with its template and its names put through a function such as gettext."""
        named = {k: translate(NAMES[str(v)]) if k in _NAMED_PARAMS else v for k, v in self.params.items()}
        return translate(self.template) % named


class Shortfall(IllegalAction):
    """An action that the seat can't pay for. `missing` counts all that it lacks, by id."""

    def __init__(self, template: str, missing: dict[str, int], **params: str | int) -> None:
        super().__init__(template, **params)
        self.missing = missing


class MalformedAction(IllegalAction):
    """A string that is no action id in any position."""


class EditionError(ValueError):
    """An edition that can't be used. Each of `problems` reads "place: mistake"."""

    def __init__(self, problems: list[str]) -> None:
        super().__init__(problems)
        self.problems = problems

    def __str__(self) -> str:
        return "; ".join(self.problems)


class RecordError(ValueError):
    """A record or set-up that is damaged or impossible."""


def shown(value: object, limit: int = 60) -> str:
    """Someone else's value, short and printable enough to stand in a message."""
    if isinstance(value, dict):
        return "an object"
    if isinstance(value, list):
        return "a list"
    if value is None or isinstance(value, bool):
        return {None: "null", True: "true", False: "false"}[value]
    if isinstance(value, str):
        return repr(value if len(value) <= limit else value[:limit] + "…")
    if isinstance(value, int) and abs(value) >= 10**18:
        return "a huge number"
    return repr(value)[:limit]
