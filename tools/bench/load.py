"""A load generator that costs little, since it shares the cores with what it measures."""

import asyncio
import gzip
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

import orjson

LOOPBACK = "127.0.0.1"
PATIENCE_SECONDS = 90
LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)

Json = dict[str, Any]


@dataclass(frozen=True)
class Request:
    raw: bytes
    status: int = 200

    @classmethod
    def of(
        cls,
        path: str,
        authorization: str = "",
        body: Any = None,
        status: int = 200,
        method: str = "",
        **headers: str,
    ) -> Self:
        content = b"" if body is None else orjson.dumps(body)
        lines = [
            f"{method or ('GET' if body is None else 'POST')} {path} HTTP/1.1",
            f"Host: {LOOPBACK}",
            *([f"Authorization: {authorization}"] if authorization else []),
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
            *(f"{name.replace('_', '-')}: {value}" for name, value in headers.items()),
        ]
        return cls("\r\n".join([*lines, "", ""]).encode() + content, status)


@dataclass(frozen=True)
class Reply:
    head: bytes
    #: As it was sent, compressed or not.
    body: bytes

    @property
    def status(self) -> int:
        return int(self.head[9:12])

    def header(self, name: str) -> str:
        found = re.search(rf"\r\n{name}: ([^\r]*)", self.head.decode("latin-1"), re.IGNORECASE)
        return found[1] if found else ""

    def json(self) -> Json:
        compressed = self.header("Content-Encoding") == "gzip"
        return orjson.loads(gzip.decompress(self.body) if compressed else self.body)


class Connection:
    """`source` is the loopback address that the server sees as the caller's."""

    def __init__(self, port: int, source: str = LOOPBACK) -> None:
        self._port = port
        self._local = None if source == LOOPBACK else (source, 0)

    async def __aenter__(self) -> Self:
        self._reader, self._writer = await asyncio.open_connection(
            LOOPBACK, self._port, local_addr=self._local
        )
        return self

    async def __aexit__(self, *error: object) -> None:
        self._writer.close()
        with suppress(OSError):
            await self._writer.wait_closed()

    async def exchange(self, request: Request) -> Reply:
        """The reply, whatever its status. A stream's body is left for `next_event`."""
        self._writer.write(request.raw)
        async with asyncio.timeout(PATIENCE_SECONDS):
            head, body = await self._reader.readuntil(b"\r\n\r\n"), b""
            if length := LENGTH.search(head):
                body = await self._reader.readexactly(int(length[1]))
            elif b"chunked" in head and b"event-stream" not in head:
                while chunk := await self._chunk():
                    body += chunk
        return Reply(head, body)

    async def send(self, request: Request) -> Reply:
        """Any other status than the expected one stops the benchmark."""
        reply = await self.exchange(request)
        if reply.status != request.status:
            raise RuntimeError(f"{request.raw[:80]!r} got {reply.status} {reply.body[:300]!r}")
        return reply

    async def timed(self, request: Request) -> float:
        started = time.perf_counter()
        await self.send(request)
        return time.perf_counter() - started

    async def next_event(self) -> Json:
        """The first event in the next piece of the stream that holds one."""
        async with asyncio.timeout(PATIENCE_SECONDS):
            while chunk := await self._chunk():
                if data := re.search(rb"^data: (.*)", chunk, re.MULTILINE):
                    return orjson.loads(data[1])
        raise RuntimeError("The stream ended.")

    async def _chunk(self) -> bytes:
        size = int(await self._reader.readuntil(b"\r\n"), 16)
        return (await self._reader.readexactly(size + 2))[:-2]


def whole_game(held: Json, reply: Json) -> Json:
    """A reply, with the board that a lean one leaves out."""
    return {**reply, "board": (held if reply.get("board_unchanged") else reply)["board"]}


async def rate(port: int, clients: Sequence[Iterator[Request]], seconds: float) -> float:
    """Replies a second, with each client sending its next request as soon as it has a reply."""
    started = time.perf_counter()

    async def run(requests: Iterator[Request]) -> int:
        count = 0
        async with Connection(port) as connection:
            while time.perf_counter() < started + seconds:
                await connection.send(next(requests))
                count += 1
        return count

    return sum(await asyncio.gather(*map(run, clients))) / (time.perf_counter() - started)
