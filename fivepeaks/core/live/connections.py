"""Uvicorn's HTTP protocol, with limits on what a connection can make the server hold, and for how long."""

import asyncio
import ipaddress
import re
from collections.abc import Callable
from functools import cache, lru_cache
from typing import Any

from django.conf import settings
from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol, RequestResponseCycle

from fivepeaks.core.api import problems
from fivepeaks.core.api.callers import network_of
from fivepeaks.core.live.quota import Quota
from fivepeaks.core.live.replies import refusal

#: All of a request but its body: the address, headers, and the framing and trailers of chunks.
MAX_HEAD_BYTES = 32_768
MAX_HEADERS = 200
#: For all heads that are larger than usual. A connection counts with its largest until it closes.
HEAD_BYTES_IN_ALL = 64 * 1024 * 1024
USUAL_HEAD_BYTES = 4096
#: From a request's first byte to its last.
REQUEST_SECONDS = 30
#: For a client that has stopped reading its reply.
STALLED_SECONDS = 30
MAX_PIPELINED = 64
#: Closing on unread input resets the connection, which could lose the refusal, so it is discarded this long.
LINGER_SECONDS = 1

_large_heads = Quota(HEAD_BYTES_IN_ALL)


class _Refused(Exception):
    """Stops the parser."""


class BoundedProtocol(HttpToolsProtocol):
    _address: str | None = None
    _counted = _refused = _in_request = False
    _head_bytes = _largest_head = 0
    _answering: RequestResponseCycle | None = None
    _reading: asyncio.TimerHandle | None = None
    _stalled: asyncio.TimerHandle | None = None

    def connection_made(self, transport: Any) -> None:
        super().connection_made(transport)
        self._address = _counted_as(self.client[0]) if self.client else None
        self._counted = _quota().take(self._address)
        if self._counted:
            self.timeout_keep_alive_task = self.loop.call_later(
                self.timeout_keep_alive, self.timeout_keep_alive_handler
            )
        else:
            self._refuse(problems.busy, linger=0.1)

    def connection_lost(self, exc: Exception | None) -> None:
        if self._counted:
            _quota().give_back(self._address)
        if self._largest_head:
            _large_heads.give_back(self._address, self._largest_head)
        for timer in (self._reading, self._stalled, self.timeout_keep_alive_task):
            if timer:
                timer.cancel()
        if self._answering:  # Uvicorn tells only the last of several pipelined requests.
            self._answering.disconnected = True
            self._answering.message_event.set()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        if self._refused:
            return
        if not self._in_request and b"pgrade:" in data:
            data = _without_upgrade(data)
        self._head_bytes += len(data)
        super().data_received(data)
        self._count_head(self._head_bytes)
        if self._reading is None and (self._in_request or (self._head_bytes and not self._is_replying())):
            self._reading = self.loop.call_later(REQUEST_SECONDS, self._refuse, problems.too_slow)

    def on_message_begin(self) -> None:
        self._in_request = True
        super().on_message_begin()

    def on_header(self, name: bytes, value: bytes) -> None:
        if len(self.headers) >= MAX_HEADERS:
            self._refuse(_head_too_large)
            raise _Refused
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        # The count includes whatever came in the same packet, so it only says when to look closely.
        if self._head_bytes > USUAL_HEAD_BYTES:
            self._count_head(len(self.url) + sum(len(name) + len(value) + 4 for name, value in self.headers))
        if len(self.pipeline) >= MAX_PIPELINED:
            self._refuse(problems.busy)
        if self._refused:
            raise _Refused
        super().on_headers_complete()

    def on_body(self, body: bytes) -> None:
        self._head_bytes = max(0, self._head_bytes - len(body))
        super().on_body(body)

    def on_message_complete(self) -> None:
        self._in_request, self._head_bytes = False, 0
        if self._reading:
            self._reading.cancel()
            self._reading = None
        super().on_message_complete()

    def send_400_response(self, msg: str) -> None:
        self._refuse(problems.malformed)

    def pause_writing(self) -> None:
        self._stalled = self.loop.call_later(STALLED_SECONDS, self.transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._stalled:
            self._stalled.cancel()
        super().resume_writing()

    def _start_asgi_task(self, cycle: RequestResponseCycle, app: Any) -> None:
        self._answering = cycle
        super()._start_asgi_task(cycle, app)

    def _count_head(self, size: int) -> None:
        if size > MAX_HEAD_BYTES:
            self._refuse(_head_too_large)
        elif size > max(USUAL_HEAD_BYTES, self._largest_head):
            if _large_heads.take(self._address, size - self._largest_head):
                self._largest_head = size
            else:
                self._refuse(problems.busy)

    def _is_replying(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _refuse(self, problem: Callable[[], problems.Problem], linger: float = LINGER_SECONDS) -> None:
        """Answer with a problem, unless another reply is under way, and hang up."""
        if self._refused or self.transport.is_closing():
            return
        self._refused = True
        if self._is_replying():
            if self.pipeline or not self.cycle.more_body or self.cycle.response_started:
                self.transport.abort()
                return
            self.cycle.disconnected = True  # It was waiting for the rest of this request.
            self.cycle.message_event.set()
        reply = refusal(problem, settings.LANGUAGE_CODE)
        framing = [(b"content-length", b"%d" % len(reply.body)), (b"connection", b"close")]
        headers = b"".join(
            b"%s: %s\r\n" % pair for pair in self.server_state.default_headers + reply.headers + framing
        )
        self.transport.write(STATUS_LINE[reply.status] + headers + b"\r\n" + reply.body)
        self.transport.write_eof()
        self.loop.call_later(linger, self.transport.abort)


def _without_upgrade(data: bytes) -> bytes:
    """We upgrade to nothing, yet the parser would skip the body. Java's client offers HTTP/2 like this."""
    head, gap, rest = data.partition(b"\r\n\r\n")
    return re.sub(rb"\r\n[Uu]pgrade:", b"\r\nDeclined-Upgrade:", head) + gap + rest


@cache
def _quota() -> Quota:
    return Quota(settings.MAX_CONNECTIONS)


@lru_cache(maxsize=1024)
def _counted_as(peer: str) -> str | None:
    """A proxy's connections are those of many callers."""
    address = ipaddress.ip_address(peer)
    address = getattr(address, "ipv4_mapped", None) or address
    return None if any(address in network for network in settings.TRUSTED_PROXIES) else network_of(peer)


def _head_too_large() -> problems.Problem:
    return problems.head_too_large(MAX_HEAD_BYTES, MAX_HEADERS)
