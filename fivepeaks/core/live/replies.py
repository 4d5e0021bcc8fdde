"""Replies as the event loop handles them: plain bytes, with nothing of Django's attached."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpResponseBase
from django.utils import translation

from fivepeaks.core.api.problems import Problem
from fivepeaks.core.live import holds

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


@dataclass(slots=True)
class Reply:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    language: str = ""
    waiting: holds.Hold | holds.Stream | holds.Download | None = None
    #: The id of the request's token. A wait ends when that does.
    token: int | None = None
    accepts_gzip: bool = False

    @classmethod
    def of(cls, response: HttpResponseBase) -> "Reply":
        headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in response.items()]
        headers += [(b"set-cookie", cookie.OutputString().encode()) for cookie in response.cookies.values()]
        language = response.get("Content-Language", "")
        return cls(response.status_code, headers, b"".join(response), language, holds.attached(response))

    def replaced_by(self, better: "Reply") -> "Reply":
        """Another outcome of the same request, which keeps the headers that the middleware added."""
        dropped = {name for name, _ in better.headers} | {b"retry-after", b"content-encoding", b"etag"}
        kept = [header for header in self.headers if header[0] not in dropped]
        return Reply(better.status, better.headers + kept, better.body)


@lru_cache(maxsize=64)
def refusal(problem: Callable[[], Problem], language: str) -> Reply:
    """A problem for a request that the middleware may not have seen. It is shared, so don't change it."""
    with translation.override(language):
        response = problem().response()
    response["Content-Language"] = language
    response["Cache-Control"] = "no-store"
    # Without these, a page could not tell a refusal from a broken network.
    response["Access-Control-Allow-Origin"] = "*"
    response["Access-Control-Expose-Headers"] = ", ".join(settings.CORS_EXPOSE_HEADERS)
    return Reply.of(response)
