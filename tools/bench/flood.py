"""Requests at a set rate, whether or not they are answered, from clients that soon hang up.

It works on bare protocols and keeps connections alive, since it shares the cores with the server.
"""

import asyncio
import itertools
import time
from collections import Counter, deque
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import cast

from tools.bench.load import LENGTH, LOOPBACK, Request

PATIENCE_SECONDS = 2
QUICK_SECONDS = 1
TICK_SECONDS = 0.005
#: Beyond this many waiting requests, no more are offered.
MOST_WAITING = 15_000

SERVED, REFUSED, REFUSED_LATE = "served", "refused within 1 s", "refused later"
HUNG_UP, CUT_OFF = "hung up", "cut off"


@dataclass
class Source:
    address: str
    request: Request
    idle: list["_Client"] = field(default_factory=list)


class Flood:
    def __init__(self, port: int, sources: Sequence[Source]) -> None:
        self._port, self._sources = port, sources
        #: Each request that was offered ends in exactly one of these.
        self.ends: Counter[str] = Counter()
        #: From the start until the last reply that was served in time, or the end of the offer if later.
        self.serving_seconds = 0.0
        self._waiting: deque[_Call] = deque()

    async def open_connections(self, count: int) -> None:
        """Otherwise the excess would wait in the kernel to be accepted, where it costs the server nothing."""
        for source in itertools.islice(itertools.cycle(self._sources), min(count, MOST_WAITING)):
            client = _Client(source)
            await client.connect(self._port)
            source.idle.append(client)

    async def run(self, rate: float, seconds: float) -> None:
        started, due, sources = time.perf_counter(), 0, itertools.cycle(self._sources)
        served, self.serving_seconds = 0, seconds
        while (now := time.perf_counter()) < started + seconds or self._waiting:
            if self.ends[SERVED] > served:
                served, self.serving_seconds = self.ends[SERVED], max(seconds, now - started)
            while self._waiting and (self._waiting[0].ended or self._waiting[0].age() > PATIENCE_SECONDS):
                self._waiting.popleft().hang_up()
            while due < rate * (now - started) and now < started + seconds:
                due += 1
                if len(self._waiting) < MOST_WAITING:
                    self._waiting.append(_Call(self._port, next(sources), self.ends))
            await asyncio.sleep(TICK_SECONDS)
        for source in self._sources:
            while source.idle:
                source.idle.pop().transport.close()


class _Call:
    """One request, on an idle connection of its source or on a new one."""

    def __init__(self, port: int, source: Source, ends: Counter[str]) -> None:
        self.source, self._ends = source, ends
        self.ended = False
        self._started = time.perf_counter()
        self._connecting: asyncio.Task | None = None
        self._client = source.idle.pop() if source.idle else _Client(source)
        self._client.call = self
        if self._client.connected:
            self._client.transport.write(source.request.raw)
        else:
            self._connecting = asyncio.create_task(self._connect(port))

    def age(self) -> float:
        return time.perf_counter() - self._started

    def end(self, how: str) -> None:
        if not self.ended:
            self.ended = True
            self._ends[how] += 1

    def take(self, head: bytes) -> None:
        status, age = int(head[9:12]), self.age()
        if age > PATIENCE_SECONDS:
            self.end(HUNG_UP)
        elif status == 503 and b"\r\nretry-after: " in head:
            self.end(REFUSED if age <= QUICK_SECONDS else REFUSED_LATE)
        else:
            self.end(SERVED if status == self.source.request.status else f"got {status}")

    def hang_up(self) -> None:
        if self.ended:
            return
        self.end(HUNG_UP)
        if self._client.connected:
            self._client.transport.close()
        elif self._connecting:
            self._connecting.cancel()

    async def _connect(self, port: int) -> None:
        try:
            await self._client.connect(port)
        except OSError:
            self.end(CUT_OFF)


class _Client(asyncio.Protocol):
    transport: asyncio.Transport

    def __init__(self, source: Source) -> None:
        self._source = source
        self.call: _Call | None = None
        self.connected = False
        self._received = b""

    async def connect(self, port: int) -> None:
        local = self._source.address, 0
        await asyncio.get_running_loop().create_connection(lambda: self, LOOPBACK, port, local_addr=local)

    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.transport, self.connected = cast(asyncio.Transport, transport), True
        if self.call:
            self.transport.write(self._source.request.raw)

    def data_received(self, data: bytes) -> None:
        self._received += data
        if (end := self._received.find(b"\r\n\r\n")) < 0:
            return
        head = self._received[:end].lower()
        if length := LENGTH.search(head):
            whole = len(self._received) >= end + 4 + int(length[1])
        else:
            whole = self._received.endswith(b"\r\n0\r\n\r\n")
        if whole and self.call:
            self._received = b""
            self.call.take(head)
            if b"\r\nconnection: close" in head:
                self.transport.close()
            else:
                self._source.idle.append(self)

    def connection_lost(self, error: Exception | None) -> None:
        if self.call:
            self.call.end(CUT_OFF)
        if self in self._source.idle:
            self._source.idle.remove(self)
