"""Django behind ASGI: each request takes one hop to a fixed set of threads, and all waiting is done here.

Django's own ASGI handler gives every request a thread, and with it a database connection, until its reply
ends. Here a long poll or a stream holds neither.
"""

import asyncio
import io
import logging
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from dataclasses import dataclass
from typing import Any, TypeVar

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import close_old_connections
from django.http import HttpResponse, HttpResponseBase
from django.utils import translation

from fivepeaks.core.api import problems
from fivepeaks.core.encoding import encode
from fivepeaks.core.errors import (
    Invalid,
)
from fivepeaks.core.live import holds
from fivepeaks.core.live.hub import Listener, hub
from fivepeaks.core.monitoring import logs, traffic

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Result = TypeVar("Result")


@dataclass(slots=True)
class Reply:
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    language: str = ""
    waiting: holds.Hold | holds.Stream | None = None

    @classmethod
    def of(cls, response: HttpResponseBase) -> "Reply":
        headers = [(name.lower().encode(), value.encode("latin-1")) for name, value in response.items()]
        headers += [(b"set-cookie", cookie.OutputString().encode()) for cookie in response.cookies.values()]
        language = response.get("Content-Language", "")
        return cls(response.status_code, headers, b"".join(response), language, holds.attached(response))

    def replaced_by(self, better: HttpResponseBase) -> "Reply":
        """Another outcome of the same request, which keeps the headers that the middleware added."""
        reply = Reply.of(better)
        dropped = {name for name, _ in reply.headers} | {b"retry-after"}
        reply.headers += [header for header in self.headers if header[0] not in dropped]
        return reply


class Gateway:
    def __init__(self) -> None:
        self._django = BaseHandler()
        self._django.load_middleware()
        self._threads = ThreadPoolExecutor(settings.WEB_THREADS, thread_name_prefix="web")

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        body = await _read_body(receive)
        if body is None:
            return
        visit = traffic.Visit.begin(scope)
        loop = asyncio.get_running_loop()
        reply = await loop.run_in_executor(self._threads, self._respond, scope, body, visit)
        reply.headers.append((b"x-request-id", visit.id.encode()))
        if reply.waiting:
            logs.request_id.set(visit.id)
        if isinstance(reply.waiting, holds.Stream) and scope["method"] != "HEAD":
            await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
            visit.end(reply.status)
            with traffic.open_streams.track_inprogress():
                await self._stream(reply.waiting.source, reply.body, receive, send)
            return
        if isinstance(reply.waiting, holds.Hold):
            with traffic.held_requests.track_inprogress():
                reply = await self._hold(reply, reply.waiting, receive)
        headers = [header for header in reply.headers if header[0] != b"content-length"]
        if reply.status not in (204, 304):
            headers.append((b"content-length", b"%d" % len(reply.body)))
        await send({"type": "http.response.start", "status": reply.status, "headers": headers})
        await send({"type": "http.response.body", "body": reply.body})
        visit.end(reply.status)

    def on_thread(self, work: Callable[..., Result], *args: Any) -> Awaitable[Result]:
        """Run something that uses the database, outside any request."""
        request_id = logs.request_id.get()

        def run() -> Result:
            logs.request_id.set(request_id)
            close_old_connections()
            return work(*args)

        return asyncio.get_running_loop().run_in_executor(self._threads, run)

    def _respond(self, scope: Message, body: bytes, visit: traffic.Visit) -> Reply:
        logs.request_id.set(visit.id)
        signals.request_started.send(sender=Gateway, scope=scope)
        try:
            request = ASGIRequest(scope, io.BytesIO(body))
        except (ValueError, LookupError):
            return Reply.of(
                problems.of(Invalid("request", "The address or a header is malformed.")).response()
            )
        request.META["CONTENT_LENGTH"] = str(len(body))  # A chunked body states none.
        response = self._django.get_response(request)
        visit.answered(request)
        try:
            return Reply.of(response)
        finally:
            response.close()

    async def _hold(self, reply: Reply, hold: holds.Hold, receive: Receive) -> Reply:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + hold.seconds
        with _listening(hold.topic, receive) as listener:
            # The first attempt comes after subscribing, so that nothing falls between the view and the wait.
            while (better := await self.on_thread(_attempt, hold, reply.language)) is None:
                if listener.closed or loop.time() >= deadline:
                    return reply
                await listener.wait(deadline - loop.time())
        return reply.replaced_by(better)

    async def _stream(self, source: holds.Source, chunk: bytes | None, receive: Receive, send: Send) -> None:
        with _listening(source.topic, receive) as listener:
            listener.wake()  # For what came between the view and the subscription.
            loop = asyncio.get_running_loop()
            while chunk is not None and not listener.closed:
                if chunk:
                    await send({"type": "http.response.body", "body": chunk, "more_body": True})
                    heartbeat_at = loop.time() + HEARTBEAT_SECONDS
                if source.behind or await listener.wait(heartbeat_at - loop.time()):
                    chunk = await self.on_thread(_read, source)
                else:
                    chunk = b": heartbeat\n\n"
        await send({"type": "http.response.body"})


async def _read_body(receive: Receive) -> bytes | None:
    """The body, cut off once it is over the limit, or None if the client has gone."""
    body = bytearray()
    while True:
        message = await receive()
        if message["type"] == "http.disconnect":
            return None
        body += message.get("body", b"")
        if not message.get("more_body") or len(body) > settings.MAX_BODY_BYTES:
            return bytes(body)


@contextmanager
def _listening(topic: str, receive: Receive) -> Iterator[Listener]:
    """A listener for the topic, which closes if the client goes."""
    with hub.listen(topic) as listener:
        disconnect = asyncio.ensure_future(receive())
        disconnect.add_done_callback(lambda _: listener.close())
        try:
            yield listener
        finally:
            disconnect.cancel()


def _attempt(hold: holds.Hold, language: str) -> HttpResponse | None:
    with translation.override(language):
        try:
            body = hold.attempt()
        except Exception as error:
            return _as_problem(error).response()
        return None if body is None else HttpResponse(encode(body), content_type="application/json")


def _read(source: holds.Source) -> bytes | None:
    try:
        return source.read()
    except Exception as error:
        _as_problem(error)
        return None  # The client reconnects, and resumes where it was.


def _as_problem(error: Exception) -> problems.Problem:
    problem = problems.translate(error)
    if problem is None:
        logger.error("A waiting request failed", exc_info=error)
    return problem or problems.server_error()
