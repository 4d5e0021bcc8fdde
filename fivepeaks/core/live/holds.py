"""Replies that wait. A view finishes at once and attaches one of these; the ASGI layer does the waiting."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Protocol, TypeVar

from django.http import HttpResponseBase

Reply = TypeVar("Reply", bound=HttpResponseBase)


@dataclass(slots=True)
class Hold:
    """Keep the reply back until `attempt` gives the body of a better one, a 200, or `seconds` pass."""

    topic: str
    seconds: float
    attempt: Callable[[], Any | None]


class Source(Protocol):
    """The content of an endless reply."""

    topic: str
    #: Whether the last `read` left something unread.
    behind: bool

    def read(self) -> bytes | None:
        """What is new, which may be nothing, or None to end the stream. Runs on a worker thread."""


@dataclass(slots=True)
class Stream:
    """Send the reply's body, and then whatever `source` reads each time that its topic is announced."""

    source: Source


def attach(response: Reply, waiting: Hold | Stream) -> Reply:
    response.waiting = waiting  # type: ignore[attr-defined]
    response._has_been_logged = True  # type: ignore[attr-defined]  # Its status is not the outcome yet.
    return response


def attached(response: HttpResponseBase) -> Hold | Stream | None:
    return getattr(response, "waiting", None)
