"""Django behind ASGI: each request waits its turn for one of a fixed set of threads, or is refused quickly.

Django's own ASGI handler gives every request a thread, and with it a database connection, until its reply
ends. Here nothing that waits holds either.
"""

import asyncio
import io
import math
import re
from collections import OrderedDict
from collections.abc import Callable
from functools import partial
from typing import Any, TypeVar

from django.conf import settings
from django.core import signals
from django.core.handlers.asgi import ASGIRequest
from django.core.handlers.base import BaseHandler
from django.db import close_old_connections

from fivepeaks.core.api import compression, problems
from fivepeaks.core.api.callers import network_of
from fivepeaks.core.api.middleware import language_of
from fivepeaks.core.live import costly, holds
from fivepeaks.core.live.quota import Quota
from fivepeaks.core.live.replies import Message, Receive, Reply, Send, refusal
from fivepeaks.core.live.threads import Busy, Caller, Job, Queue, Threads
from fivepeaks.core.live.waiting import LiveTokens, Waiting
from fivepeaks.core.monitoring import logs, traffic

Result = TypeVar("Result")

#: A request that has waited this many times as long as its queue should take is refused after all.
PATIENCE = 2
#: The part of the threads that reads may take, so that a move finds one free.
READING_PART = 0.75
#: The part of the connections that may be long polls and streams.
WAITING_PART = 0.8
#: For bodies that are being read or wait in a queue. The small ones are bounded by the connections.
BODY_BYTES_IN_ALL = 64 * 1024 * 1024
SMALL_BODY_BYTES = 4096
REMEMBERED_TOKENS = 50_000

_OURSELVES = Caller("")
_WAITS = re.compile(rb"(?:^|&)wait=0*[1-9]")


class Gateway:
    def __init__(self, live_tokens: LiveTokens = set) -> None:
        self._django = BaseHandler()
        self._django.load_middleware()
        self._writes = Queue(seconds=2, least=32, most=2000)
        self._reads = Queue(
            seconds=1, least=16, most=2000, threads=math.ceil(settings.WEB_THREADS * READING_PART)
        )
        # Those who mean to wait are in no hurry, and come all at once after a change or a restart.
        self._arrivals = Queue(
            seconds=15, least=256, most=10_000, threads=math.ceil(settings.WEB_THREADS / 4)
        )
        # Each of these comes from a client that is already waiting, so there is room for all.
        self._wakes = Queue(seconds=1, least=settings.MAX_CONNECTIONS, most=settings.MAX_CONNECTIONS)
        self._costly = Queue(seconds=30, least=256, most=1000)
        self._probes = Queue(seconds=5, least=64, most=64)
        # Moves go first, but not so strictly that a flood of writes could stop all reads.
        turns = [self._writes, self._writes, self._wakes] * 2 + [self._reads, self._arrivals]
        self._threads = Threads("web", settings.WEB_THREADS, turns)
        self._costly_thread = Threads("costly", 1, [self._costly])
        self._probe_thread = Threads("probes", 1, [self._probes])
        self._waiting = Waiting(self._wake, live_tokens)
        self._places_to_wait = Quota(int(settings.MAX_CONNECTIONS * WAITING_PART))
        self._body_bytes = Quota(max(BODY_BYTES_IN_ALL, 4 * settings.MAX_BODY_BYTES))
        #: Whose token an Authorization header held, by its hash, so that an account's tokens share a turn.
        self._accounts: OrderedDict[int, int] = OrderedDict()

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return
        visit, headers = traffic.Visit.begin(scope), dict(scope["headers"])
        credentials = hash(headers.get(b"authorization"))
        caller = Caller(network_of(visit.client), self._accounts.get(credentials, credentials))
        try:
            reply = await self._take_request(scope, receive, visit, caller)
            if reply is None:
                return
            if visit.person and caller.account != visit.person:
                self._remember(credentials, visit.person)
            if reply.waiting and not (reply := await self._wait(reply, visit, caller, receive, send)):
                return
        except Busy:
            traffic.count_refusal(visit.method)
            language = language_of(headers.get(b"accept-language", b"")[:200].decode("latin-1"))
            await _send(refusal(problems.busy, language), visit, send)
            return
        await _send(reply, visit, send)
        visit.end(reply.status)

    def do_chore(self, work: Callable[[], Result]) -> "asyncio.Future[Result]":
        """Run something brief that uses the database, outside any request and never behind one."""
        return self._probe_thread.submit(self._probes, _OURSELVES, partial(outside_request, work)).done

    async def end_revoked_waits(self) -> None:
        await self._waiting.end_revoked(self.do_chore)

    async def _take_request(
        self, scope: Message, receive: Receive, visit: traffic.Visit, caller: Caller
    ) -> Reply | None:
        """The view's reply, or None if the client has gone."""
        body, counted = bytearray(), 0
        try:
            while True:
                message = await receive()
                if message["type"] == "http.disconnect":
                    return None
                body += message.get("body", b"")
                if len(body) > SMALL_BODY_BYTES:
                    if not self._body_bytes.take(caller.address, len(body) - counted):
                        raise Busy
                    counted = len(body)
                # A body over the limit is cut off here, and refused by the middleware.
                if not message.get("more_body") or len(body) > settings.MAX_BODY_BYTES:
                    return await self._run(scope, partial(self._respond, scope, body, visit), caller, receive)
        finally:
            if counted:
                self._body_bytes.give_back(caller.address, counted)

    async def _run(
        self, scope: Message, respond: Callable[[], Reply | None], caller: Caller, receive: Receive
    ) -> Reply | None:
        path = scope["path"].removesuffix("/")
        if path == "/healthz" and scope["method"] in ("GET", "HEAD"):
            return respond()  # It touches nothing that could block the loop.
        if path in ("/readyz", "/metrics"):
            return await _in_turn(self._probe_thread.submit(self._probes, caller, respond), receive)
        if scope["method"] not in ("GET", "HEAD"):
            queue = self._writes
        elif path.endswith("/stream") or _WAITS.search(scope["query_string"]):
            queue = self._arrivals
        else:
            queue = self._reads
        scope[costly.ORDINARY] = True
        if reply := await _in_turn(self._threads.submit(queue, caller, respond), receive):
            return reply
        scope[costly.ORDINARY] = False
        return await _in_turn(self._costly_thread.submit(self._costly, caller, respond), receive)

    def _respond(self, scope: Message, body: bytearray, visit: traffic.Visit) -> Reply | None:
        """Runs on a thread. Gives None for a costly view on an ordinary one."""
        logs.request_id.set(visit.id)
        signals.request_started.send(sender=Gateway, scope=scope)
        try:
            request = ASGIRequest(scope, io.BytesIO(body))
        except (ValueError, LookupError):
            return refusal(problems.malformed, settings.LANGUAGE_CODE)
        request.META["CONTENT_LENGTH"] = str(len(body))  # A chunked body states none.
        response = self._django.get_response(request)
        visit.answered(request)
        try:
            if isinstance(response, costly.Deferred):
                return None
            reply = Reply.of(response)
            if reply.waiting:
                reply.token = request.auth.pk if visit.user else None  # type: ignore[attr-defined]
                reply.accepts_gzip = compression.is_wanted_by(request)
            return reply
        finally:
            response.close()

    async def _wait(
        self, reply: Reply, visit: traffic.Visit, caller: Caller, receive: Receive, send: Send
    ) -> Reply | None:
        """The final reply, or None after a stream or a download."""
        waiting = reply.waiting
        assert waiting
        if isinstance(waiting, holds.Stream) and not self._waiting.has_room_for(waiting, visit.person):
            return reply.replaced_by(refusal(waiting.too_many, reply.language))
        if visit.method == "HEAD" and not isinstance(waiting, holds.Hold):
            return reply
        if not self._places_to_wait.take(caller.address):
            raise Busy
        logs.request_id.set(visit.id)
        caller = Caller(caller.address, visit.person)
        try:
            if isinstance(waiting, holds.Hold):
                return await self._waiting.hold(reply, waiting, caller, receive)
            reply.headers.append((b"x-request-id", visit.id.encode()))
            visit.end(reply.status)
            if isinstance(waiting, holds.Stream):
                await self._waiting.stream(reply, waiting.source, caller, receive, send)
            else:
                await self._waiting.download(reply, partial(self._apart, caller, waiting.read), receive, send)
            return None
        finally:
            self._places_to_wait.give_back(caller.address)

    def _wake(self, caller: Caller, work: Callable[[], Any]) -> "asyncio.Future[Any]":
        return self._threads.submit(
            self._wakes, caller, partial(outside_request, work, logs.request_id.get())
        ).done

    def _apart(self, caller: Caller, work: Callable[[], Any]) -> "asyncio.Future[Any]":
        return self._costly_thread.submit(
            self._costly, caller, partial(outside_request, work, logs.request_id.get())
        ).done

    def _remember(self, credentials: int, account: int) -> None:
        self._accounts[credentials] = account
        if len(self._accounts) > REMEMBERED_TOKENS:
            self._accounts.popitem(last=False)


def outside_request(work: Callable[[], Result], request_id: str = "") -> Result:
    logs.request_id.set(request_id)
    close_old_connections()
    return work()


async def _send(reply: Reply, visit: traffic.Visit, send: Send) -> None:
    headers = [header for header in reply.headers if header[0] != b"content-length"]
    headers.append((b"x-request-id", visit.id.encode()))
    if reply.status not in (204, 304):
        headers.append((b"content-length", b"%d" % len(reply.body)))
    await send({"type": "http.response.start", "status": reply.status, "headers": headers})
    await send({"type": "http.response.body", "body": reply.body})


async def _in_turn(job: Job, receive: Receive) -> Any:
    """The job's result. It is dropped if its client goes, or it waits too long, before it starts."""
    if job.queue is None:
        return await job.done
    overdue = asyncio.get_running_loop().call_later(job.queue.seconds * PATIENCE, job.refuse)
    gone = asyncio.ensure_future(_disconnect(receive))
    gone.add_done_callback(lambda _: job.refuse())
    try:
        return await job.done
    finally:
        overdue.cancel()
        gone.cancel()


async def _disconnect(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass  # The rest of a body that was too large.
