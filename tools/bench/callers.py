"""People who use the API, each from a loopback address of their own choosing."""

import asyncio
import math
import secrets
import time
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from statistics import median
from typing import Any, Self

from tools.bench.load import Connection, Json, Reply, Request
from tools.bench.report import report

API = "/api/v1"
PASSWORD = "a long walk uphill"
ME = {"kind": "me"}
REST = "camp:rest"
#: The status of a request to which no reply came.
NO_REPLY = 0
TRIES = 10


def address(number: int) -> str:
    """One of 250 loopback addresses, none of which is the server's own."""
    return f"127.0.0.{2 + number % 250}"


def bots(level: str, count: int) -> list[Json]:
    return [{"kind": "bot", "level": level}] * count


def idle_move(game: Json) -> Json:
    """A rest, or else the first action on offer."""
    offered = [action["id"] for action in game["prompt"]["actions"]] if "prompt" in game else [REST]
    return {"version": game["version"], "actions": [REST if REST in offered else offered[0]]}


@dataclass(frozen=True)
class Outcome:
    reply: Reply | None
    seconds: float

    @property
    def status(self) -> int:
        return self.reply.status if self.reply else NO_REPLY

    @property
    def served_in(self) -> float:
        """A refusal, however quick, meets no target for serving."""
        return self.seconds if 200 <= self.status < 300 else math.inf


def tally(outcomes: Iterable[Outcome]) -> str:
    counts = sorted(Counter(outcome.status for outcome in outcomes).items())
    return ", ".join(f"{count} × {status or 'no reply'}" for status, count in counts)


@dataclass
class Caller:
    """Each request has a new connection, so that any number can be under way."""

    port: int
    address: str
    authorization: str = ""
    username: str = ""

    async def as_guest(self) -> Self:
        return self._signed_in(await self.call("/guests", {}))

    async def as_user(self) -> Self:
        login = {"username": f"walker-{secrets.token_hex(4)}", "password": PASSWORD}
        return self._signed_in(await self.call("/users", login))

    def request(self, path: str, body: Any = None, method: str = "", **headers: str) -> Request:
        return Request.of(API + path, self.authorization, body, 200, method, **headers)

    async def attempt(self, request: Request, patience: float = 60) -> Outcome:
        started = time.perf_counter()
        try:
            async with asyncio.timeout(patience), Connection(self.port, self.address) as connection:
                reply = await connection.exchange(request)
        except (OSError, asyncio.IncompleteReadError):
            reply = None
        return Outcome(reply, time.perf_counter() - started)

    async def call(self, path: str, body: Any = None, method: str = "") -> Json:
        """The reply to a request that must succeed. A 503 is waited out, as the client guide says."""
        for _ in range(TRIES):
            reply = (await self.attempt(self.request(path, body, method))).reply
            if reply and reply.status < 300:
                return reply.json()
            if not reply or reply.status != 503:
                break
            await asyncio.sleep(float(reply.header("Retry-After") or 1))
        raise RuntimeError(f"{path} got {reply and (reply.status, reply.body[:300])}")

    async def log_in(self) -> Outcome:
        login = {"username": self.username, "password": PASSWORD}
        return await self.attempt(Request.of(f"{API}/tokens", body=login))

    async def start_game(self, rivals: Sequence[Json], **settings: Any) -> Json:
        """A game in which this caller moves first."""
        return await self.call("/games", {"seats": [ME, *rivals], "shuffle_seats": False, **settings})

    def _signed_in(self, reply: Json) -> Self:
        self.authorization, self.username = f"Bearer {reply['token']}", reply["user"]["username"]
        return self


async def seat_together(players: Sequence[Caller]) -> Json:
    """A public game in which they move in this order."""
    game = await players[0].start_game([{"kind": "open"}] * (len(players) - 1), visibility="public")
    for player in players[1:]:
        game = await player.call(f"/games/{game['id']}/join", {})
    return game


async def keep_asking(caller: Caller, request: Request, until: asyncio.Future, pause: float) -> list[Outcome]:
    """The same request, one at a time, at least once."""
    outcomes: list[Outcome] = []
    while not outcomes or not until.done():
        outcomes.append(await caller.attempt(request))
        await asyncio.sleep(pause)
    return outcomes


def report_waits(what: str, outcomes: Sequence[Outcome], target: str) -> None:
    """The worst wait, in seconds, is held against the target."""
    waits = [outcome.seconds for outcome in outcomes]
    figures = f"{tally(outcomes)}; median {median(waits):.2f} s, longest {max(waits):.2f} s"
    report(what, figures, max(outcome.served_in for outcome in outcomes), target)
