"""One move in a game that thousands watch."""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack
from statistics import median

import uvloop

from tools.bench import services
from tools.bench.callers import Caller, address, bots, idle_move, keep_asking, report_waits, seat_together
from tools.bench.load import Connection, Json
from tools.bench.options import Options
from tools.bench.report import report
from tools.bench.services import Service

PLAYERS = 5
#: Watchers arrive this many at a time, so that their arrival is no overload.
BATCH = 50
SETTLING_SECONDS = 5

#: Each gives the version of the first event that its watcher gets, or None if it was refused.
Watchers = list[asyncio.Task[int | None]]
Gather = Callable[[Service, list[Caller], Json, int, AsyncExitStack], Awaitable[Watchers]]


def run(options: Options, shape: str) -> None:
    # Only a game's players can stream it, so each of them needs more streams than a user may have.
    with services.running(shape, FIVEPEAKS_MAX_STREAMS_PER_USER=str(options.watchers)) as service:
        uvloop.run(_measure("anonymous long polls", _long_polls, service, options.watchers))
        uvloop.run(_measure("streams", _streams, service, options.watchers))


async def _measure(kind: str, gather: Gather, service: Service, count: int) -> None:
    players = [await Caller(service.port, address(seat)).as_guest() for seat in range(PLAYERS)]
    game = await seat_together(players)
    bystander = await Caller(service.port, address(PLAYERS)).as_guest()
    read = bystander.request(f"/games/{(await bystander.start_game(bots('easy', 1)))['id']}")

    async def wait_of(watcher: asyncio.Task[int | None]) -> float:
        return time.perf_counter() - started if await watcher == game["version"] + 1 else math.inf

    async with AsyncExitStack() as connections:
        watchers = await gather(service, players, game, count, connections)
        started = time.perf_counter()
        watching = asyncio.gather(*map(wait_of, watchers))
        _, reads, waits = await asyncio.gather(
            players[0].call(f"/games/{game['id']}/moves", idle_move(game)),
            keep_asking(bystander, read, watching, 0.02),
            watching,
        )
    figures = (
        f"{count - waits.count(math.inf):,} got it, half within {median(waits):.2f} s; the last, in seconds"
    )
    report(f"From sending a move until {count:,} {kind} have it", figures, max(waits), "<=1")
    report_waits("A bystander's reads meanwhile", reads, "<=0.5")


async def _long_polls(
    service: Service, players: list[Caller], game: Json, count: int, connections: AsyncExitStack
) -> Watchers:
    async def watch(watcher: Caller) -> int | None:
        poll = watcher.request(f"/games/{game['id']}/events?after={game['version']}&wait=60")
        reply = (await watcher.attempt(poll, patience=90)).reply
        events = reply.json()["events"] if reply and reply.status == 200 else []
        return events[0]["version"] if events else None

    watchers: Watchers = []
    for first in range(0, count, BATCH):
        numbers = range(first, min(first + BATCH, count))
        watchers += [asyncio.create_task(watch(Caller(service.port, address(n)))) for n in numbers]
        stop = time.monotonic() + SETTLING_SECONDS
        while await service.held_requests() < sum(not watcher.done() for watcher in watchers):
            if time.monotonic() > stop:
                raise RuntimeError("The long polls are neither held nor answered.")
            await asyncio.sleep(0.05)
    return watchers


async def _streams(
    service: Service, players: list[Caller], game: Json, count: int, connections: AsyncExitStack
) -> Watchers:
    async def watch(connection: Connection, is_open: bool) -> int | None:
        return (await connection.next_event())["version"] if is_open else None

    async def open_stream(number: int) -> asyncio.Task[int | None]:
        connection = await connections.enter_async_context(Connection(service.port, address(number)))
        reply = await connection.exchange(players[number % PLAYERS].request("/me/stream"))
        return asyncio.create_task(watch(connection, reply.status == 200))

    watchers: Watchers = []
    for first in range(0, count, BATCH):
        watchers += await asyncio.gather(*map(open_stream, range(first, min(first + BATCH, count))))
    return watchers
