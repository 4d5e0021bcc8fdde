"""Each request's id, log line and counts. This runs for every request, so it is kept lean."""

import asyncio
import logging
import random
import re
import sys
import time
from dataclasses import dataclass
from functools import cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest
from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram

from fivepeaks.core.monitoring import logs

FLUSH_SECONDS = 0.2
#: Up to this size, a write to a pipe is never mixed with another process's.
ATOMIC_WRITE_BYTES = 4096

_VALID_ID = re.compile(rb"[A-Za-z0-9._=-]{1,64}")
_METHODS = frozenset(["GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"])
_ids = random.Random()
_warned_at = float("-inf")

registry = CollectorRegistry()
_requests = Counter("fivepeaks_requests", "Replies sent.", ["method", "route", "status"], registry=registry)
_seconds = Histogram(
    "fivepeaks_request_seconds",
    "Time to work out a reply, with the wait for a thread, but not a long poll's or a stream's wait.",
    ["method", "route"],
    buckets=[0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5],
    registry=registry,
)
open_streams = Gauge(
    "fivepeaks_open_streams", "Event streams.", multiprocess_mode="livesum", registry=registry
)
held_requests = Gauge(
    "fivepeaks_held_requests",
    "Long polls and hints that wait.",
    multiprocess_mode="livesum",
    registry=registry,
)


@dataclass(slots=True)
class Visit:
    """What may be told of a request. Its path, query and headers may hold secrets, so they are not here."""

    id: str
    method: str
    client: str
    started: float
    seconds: float = 0.0
    route: str = "unmatched"
    user: int | None = None
    #: Whose turns and streams the user takes: a bot account's owner's.
    person: int | None = None
    subject: UUID | None = None

    @classmethod
    def begin(cls, scope: dict[str, Any]) -> "Visit":
        for name, value in scope["headers"]:
            if name == b"x-request-id" and _VALID_ID.fullmatch(value):
                visit_id = value.decode()
                break
        else:
            visit_id = f"{_ids.getrandbits(96):024x}"
        method = scope["method"] if scope["method"] in _METHODS else "OTHER"
        return cls(visit_id, method, (scope.get("client") or [""])[0][:64], time.perf_counter())

    def answered(self, request: HttpRequest) -> None:
        self.seconds = time.perf_counter() - self.started
        if match := request.resolver_match:
            self.route = _route_name(match.route)
            if isinstance(subject := match.kwargs.get("id"), UUID):
                self.subject = subject
        if request.__dict__.get("auth"):  # Set by DRF. Asking for a page's user would cost a query.
            user: Any = request.user
            self.user, self.person = user.pk, user.person_id

    def end(self, status: int) -> None:
        """Count and log it. Runs on the event loop."""
        count, timing = _series(self.method, self.route, status)
        count.inc()
        timing.observe(self.seconds)
        if settings.LOG_REQUESTS and (status >= 400 or self.route not in ("/healthz", "/readyz", "/metrics")):
            fields = {"request_id": self.id, "status": status, "ms": round(self.seconds * 1000, 1)}
            fields["client"] = self.client
            if self.user:
                fields["user"] = self.user
            if self.subject:
                fields["id"] = self.subject
            line = logs.LINES[settings.LOG_FORMAT]
            request_log.add(line(time.time(), "info", "request", f"{self.method} {self.route}", fields))


def count_refusal(method: str) -> None:
    """Under overload there are too many for a line each, so they share a warning."""
    global _warned_at
    _series(method, "refused", 503)[0].inc()
    if time.monotonic() - _warned_at > logs.REPEAT_SECONDS:
        _warned_at = time.monotonic()
        logging.getLogger(__name__).warning("The service is overloaded, and refuses some requests.")


@cache
def _route_name(pattern: str) -> str:
    """A pattern as the API's description spells it, such as /api/v1/games/{id}."""
    named = re.sub(r"\(\?P<(\w+)>[^)]*\)|<(?:\w+:)?(\w+)>", lambda part: f"{{{part[1] or part[2]}}}", pattern)
    return "/" + re.sub(r"/\?|[$^]", "", named)


@cache
def _series(method: str, route: str, status: int) -> tuple[Counter, Histogram]:
    return _requests.labels(method, route, status), _seconds.labels(method, route)


class RequestLog:
    """Writes lines in batches, since each write makes the event loop queue for the interpreter's lock."""

    def __init__(self) -> None:
        self._pending = ""

    def add(self, line: str) -> None:
        if len(self._pending) + len(line) >= ATOMIC_WRITE_BYTES:
            self.flush()
        if not self._pending:
            asyncio.get_running_loop().call_later(FLUSH_SECONDS, self.flush)
        self._pending += line + "\n"

    def flush(self) -> None:
        pending, self._pending = self._pending, ""
        if pending:
            try:
                sys.stderr.write(pending)
                sys.stderr.flush()
            except OSError:
                pass  # A full disk or a closed pipe must not fail a request.


request_log = RequestLog()
