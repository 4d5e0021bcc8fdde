"""Long polls and streams. They wait on the event loop, holding no thread and no database connection."""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Collection, Hashable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import partial
from typing import Any

from django.http import HttpResponse
from django.utils import translation

from fivepeaks.core.api import compression, problems
from fivepeaks.core.encoding import encode
from fivepeaks.core.live import holds
from fivepeaks.core.live.hub import Listener, hub
from fivepeaks.core.live.replies import Receive, Reply, Send, refusal
from fivepeaks.core.live.threads import Busy, Caller
from fivepeaks.core.monitoring import traffic

logger = logging.getLogger(__name__)

HEARTBEAT_SECONDS = 15
#: So many of a crowd are answered in one turn of the loop, and others' requests are seen to in between.
ANSWERS_PER_TURN = 50

#: Which of some tokens' ids are still good.
LiveTokens = Callable[[Collection[int]], set[int]]
OnThread = Callable[[Caller, Callable[[], Any]], "asyncio.Future[Any]"]


class _Revoked(Exception):
    pass


@dataclass(slots=True)
class _Together:
    """Clients that were woken at the same moment, and ask the same."""

    answers: "list[asyncio.Future[asyncio.Future[Any]]]" = field(default_factory=list)
    callers: set[Caller] = field(default_factory=set)
    tokens: set[int] = field(default_factory=set)

    def pass_on(self, done: "asyncio.Future[Any]") -> None:
        for answer in self.answers[:ANSWERS_PER_TURN]:
            if not answer.cancelled():
                answer.set_result(done)
        del self.answers[:ANSWERS_PER_TURN]
        if self.answers:
            done.get_loop().call_soon(self.pass_on, done)


class Waiting:
    def __init__(self, on_thread: OnThread, live_tokens: LiveTokens) -> None:
        self._on_thread = on_thread
        self._live_tokens = live_tokens
        self._gathering: dict[Hashable, _Together] = {}
        self._tokens: dict[Listener, int] = {}
        self._revoked: set[Listener] = set()
        self._streams: Counter[Hashable] = Counter()
        self._backlogs: Counter[str | Caller] = Counter()

    async def hold(self, reply: Reply, hold: holds.Hold, caller: Caller, receive: Receive) -> Reply:
        with traffic.held_requests.track_inprogress(), self._listen(hold.topic, reply, receive) as listener:
            try:
                better = await self._await_better(reply, hold, caller, listener)
            except _Revoked:
                better = refusal(problems.revoked, reply.language)
            except Exception as error:
                with translation.override(reply.language):
                    better = Reply.of(_as_problem(error).response())
        return reply.replaced_by(better) if better else reply

    def has_room_for(self, stream: holds.Stream, account: Hashable) -> bool:
        return self._streams[account] < stream.most

    async def stream(
        self, reply: Reply, source: holds.Source, caller: Caller, receive: Receive, send: Send
    ) -> None:
        self._streams[caller.account] += 1
        try:
            await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
            with (
                traffic.open_streams.track_inprogress(),
                self._listen(source.topic, reply, receive) as listener,
            ):
                await self._follow(reply, source, caller, listener, send)
        except _Revoked:
            pass
        except Exception as error:
            _as_problem(error)  # The client reconnects, and resumes where it was.
        finally:
            self._streams[caller.account] -= 1
            if not self._streams[caller.account]:
                del self._streams[caller.account]
        await send({"type": "http.response.body"})

    async def download(
        self, reply: Reply, read: Callable[[], Awaitable[bytes | None]], receive: Receive, send: Send
    ) -> None:
        """One that can't be finished is cut off, so that the client doesn't take it for whole."""
        await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
        part: bytes | None = reply.body
        with self._listen("download", reply, receive) as listener:
            while part is not None:
                await send({"type": "http.response.body", "body": part, "more_body": True})
                if listener.closed:
                    return
                try:
                    part = await read()
                except Exception as error:
                    if not isinstance(error, Busy):
                        _as_problem(error)
                    return
        await send({"type": "http.response.body"})

    async def end_revoked(self, on_thread: Callable[[Callable[[], set[int]]], Awaitable[set[int]]]) -> None:
        """End the waits whose tokens have ended, even if nothing happens to wake them."""
        if tokens := set(self._tokens.values()):
            ended = tokens - await on_thread(partial(self._live_tokens, tokens))
            for listener, token in self._tokens.items():
                if token in ended:
                    self._revoked.add(listener)
                    listener.close()

    async def _await_better(
        self, reply: Reply, hold: holds.Hold, caller: Caller, listener: Listener
    ) -> Reply | None:
        loop = asyncio.get_running_loop()
        deadline = loop.time() + hold.seconds
        question = (hold.topic, hold.question or object(), reply.language, reply.accepts_gzip)
        # The first attempt is for what came between the view and the subscription.
        while not listener.closed or (hub.closing and hold.last_attempt):
            is_last = listener.closed or loop.time() >= deadline
            attempt = partial(_attempt, (is_last and hold.last_attempt) or hold.attempt, reply)
            better = await self._ask((question, is_last), attempt, caller, reply.token)
            if better or is_last:
                return better
            await listener.wait(deadline - loop.time())
        if listener in self._revoked:
            raise _Revoked
        if hold.abandon:
            await self._on_thread(caller, hold.abandon)
        return None

    async def _follow(
        self, reply: Reply, source: holds.Source, caller: Caller, listener: Listener, send: Send
    ) -> None:
        listener.wake()  # For what came between the view and the subscription.
        loop, chunk = asyncio.get_running_loop(), reply.body
        reply.headers.clear()  # Thousands of these are kept.
        while not listener.closed:
            if chunk:
                await send({"type": "http.response.body", "body": chunk, "more_body": True})
                heartbeat_at = loop.time() + HEARTBEAT_SECONDS
            if source.behind or await listener.wait(heartbeat_at - loop.time()):
                question = (source.topic, source.question, source.place)
                read = await self._ask(question, partial(_read, source), caller, reply.token)
                chunk, source.place, source.behind = read or (b"", source.place, False)
            else:
                chunk = b": heartbeat\n\n"

    async def _ask(
        self, question: Hashable, work: Callable[[], Any], caller: Caller, token: int | None
    ) -> Any | None:
        """The result of `work`, done once for all who ask the same in this turn of the loop."""
        loop, together = asyncio.get_running_loop(), self._gathering.get(question)
        if together is None:
            together = self._gathering[question] = _Together()
            loop.call_soon(self._answer, question, work)
        together.callers.add(caller)
        if token:
            together.tokens.add(token)
        together.answers.append(loop.create_future())
        result, live = (await together.answers[-1]).result()
        if result is not None and token and token not in live:
            raise _Revoked
        return result

    def _answer(self, question: Hashable, work: Callable[[], Any]) -> None:
        together = self._gathering.pop(question)
        # In the turn of whoever has least waiting, so that nobody is held up by the company that they keep.
        caller = min(together.callers, key=lambda one: (self._backlogs[one.address], self._backlogs[one]))
        self._backlogs.update([caller.address, caller])

        def answer() -> tuple[Any, set[int]]:
            result = work()
            return result, self._live_tokens(together.tokens) if together.tokens and result else set()

        job = self._on_thread(caller, answer)
        job.add_done_callback(lambda _: self._count_done(caller))
        job.add_done_callback(together.pass_on)

    def _count_done(self, caller: Caller) -> None:
        for key in (caller.address, caller):
            self._backlogs[key] -= 1
            if not self._backlogs[key]:
                del self._backlogs[key]

    @contextmanager
    def _listen(self, topic: str, reply: Reply, receive: Receive) -> Iterator[Listener]:
        """A listener that closes if the client goes, or its token does."""
        with hub.listen(topic) as listener:
            disconnect = asyncio.ensure_future(receive())
            disconnect.add_done_callback(lambda _: listener.close())
            if reply.token:
                self._tokens[listener] = reply.token
            try:
                yield listener
            finally:
                disconnect.cancel()
                self._tokens.pop(listener, None)
                self._revoked.discard(listener)


def _attempt(attempt: Callable[[], Any | None], held: Reply) -> Reply | None:
    with translation.override(held.language):
        body = attempt()
        if body is None:
            return None
        response = HttpResponse(encode(body), content_type="application/json")
    if held.accepts_gzip:
        compression.compress(response)
    return Reply.of(response)


def _read(source: holds.Source) -> tuple[bytes, Hashable, bool] | None:
    before = source.place
    chunk = source.read()
    return None if source.place == before else (chunk, source.place, source.behind)


def _as_problem(error: Exception) -> problems.Problem:
    problem = problems.translate(error)
    if problem is None:
        logger.error("A waiting request failed", exc_info=error)
    return problem or problems.server_error()
