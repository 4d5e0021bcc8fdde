"""A load generator that costs little, since it shares the cores with what it measures."""

import asyncio
import re
import time
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, Self

import orjson

_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


@dataclass(frozen=True)
class Request:
    raw: bytes
    status: int = 200

    @classmethod
    def of(cls, path: str, authorization: str, body: Any = None, status: int = 200, **headers: str) -> Self:
        content = b"" if body is None else orjson.dumps(body)
        lines = [
            f"{'GET' if body is None else 'POST'} {path} HTTP/1.1",
            "Host: 127.0.0.1",
            f"Authorization: {authorization}",
            "Content-Type: application/json",
            f"Content-Length: {len(content)}",
            *(f"{name.replace('_', '-')}: {value}" for name, value in headers.items()),
        ]
        return cls("\r\n".join([*lines, "", ""]).encode() + content, status)


class Connection:
    def __init__(self, port: int) -> None:
        self._port = port

    async def __aenter__(self) -> Self:
        self.reader, self._writer = await asyncio.open_connection("127.0.0.1", self._port)
        return self

    async def __aexit__(self, *error: object) -> None:
        self._writer.close()
        with suppress(OSError):
            await self._writer.wait_closed()

    async def send(self, request: Request) -> tuple[bytes, bytes]:
        """The reply's head and body. Any other status than the expected one stops the benchmark."""
        self._writer.write(request.raw)
        async with asyncio.timeout(60):
            head = await self.reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            body = await self.reader.readexactly(int(length[1])) if length else b""
            if b"chunked" in head and b"event-stream" not in head:
                body = await self.reader.readuntil(b"0\r\n\r\n")
        if int(head[9:12]) != request.status:
            raise RuntimeError(f"{request.raw[:80]!r} got {head[:12]!r} {body[:300]!r}")
        return head, body

    async def timed(self, request: Request) -> float:
        started = time.perf_counter()
        await self.send(request)
        return time.perf_counter() - started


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
