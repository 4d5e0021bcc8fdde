"""Replies that wait. A view finishes at once and attaches one of these; `waiting` does the rest."""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from django.http import HttpResponseBase

from fivepeaks.core import limits
from fivepeaks.core.api.problems import Problem

Reply = TypeVar("Reply", bound=HttpResponseBase)


@dataclass(slots=True)
class Hold:
    """Keep the reply back until `attempt` gives the body of a better one, a 200, or `seconds` pass."""

    topic: str
    seconds: float
    attempt: Callable[[], Any | None]
    #: Holds with the same topic, language and `question` get the same answer, so one attempt serves them all.
    question: Hashable = None
    #: Takes the place of `attempt` once the time is up, and always gives a body.
    last_attempt: Callable[[], Any | None] | None = None
    #: Called if the client goes before the answer comes.
    abandon: Callable[[], None] | None = None


class Source(Protocol):
    """The content of an endless reply."""

    topic: str
    #: Sources with the same topic, `question` and `place` read the same, so one read serves them all.
    question: Hashable
    place: Hashable
    #: Whether the last `read` left something unread.
    behind: bool

    def read(self) -> bytes:
        """What is new, which may be nothing, and is never much. Runs on a worker thread."""


@dataclass(slots=True)
class Stream:
    """Send the reply's body, and then whatever `source` reads each time that its topic is announced."""

    source: Source
    #: If the caller's account has this many streams already, the reply is the problem that `too_many` gives.
    most: int
    too_many: Callable[[], Problem]


@dataclass(slots=True)
class Download:
    """Send the reply's body, and then what `read` gives, until that is None. It runs as costly work does.

    A part is read only once the client has taken the one before, so a slow client holds no thread.
    """

    read: Callable[[], bytes | None]


def attach(response: Reply, waiting: Hold | Stream | Download) -> Reply:
    response.waiting = waiting  # type: ignore[attr-defined]
    response._has_been_logged = True  # type: ignore[attr-defined]  # Its status is not the outcome yet.
    limits.settle()
    return response


def attached(response: HttpResponseBase) -> Hold | Stream | Download | None:
    return getattr(response, "waiting", None)
