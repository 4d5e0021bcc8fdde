"""A tournament of a thousand: what a round costs, and what it costs other people."""

import asyncio
import random
import time
from collections.abc import Awaitable, Iterable
from statistics import median
from typing import TypeVar

import uvloop

from games.tournaments import pairing
from tools.bench import services
from tools.bench.callers import (
    Caller,
    Outcome,
    address,
    bots,
    idle_move,
    keep_asking,
    report_waits,
    seat_together,
)
from tools.bench.load import Json
from tools.bench.options import UNLIMITED, Options
from tools.bench.report import ms, report
from tools.bench.services import Service

TABLE_SIZE = 4
SWISS_ROUNDS = 6
AT_ONCE = 4
POLL_SECONDS = 0.1
PATIENCE_SECONDS = 600

Result = TypeVar("Result")


def run(options: Options, shape: str) -> None:
    _time_pairing(options.entrants)
    with services.running(shape, **UNLIMITED) as service:
        uvloop.run(_measure(service, options))


def _time_pairing(count: int) -> None:
    dice, players = random.Random(0), list(range(count))
    earlier: list[list[int]] = []
    seconds = []
    for number in range(SWISS_ROUNDS):
        # Few change places, so that neighbours have met, which is the hard case.
        ranked = sorted(players, key=lambda player: player + dice.uniform(0, 4 * TABLE_SIZE))
        started = time.perf_counter()
        earlier += pairing.swiss_round(ranked, TABLE_SIZE, earlier, str(number))
        seconds.append(time.perf_counter() - started)
    report(f"Pairing alone, the slowest of {SWISS_ROUNDS} Swiss rounds of {count:,}", ms(max(seconds)))
    rounds, started = pairing.league_rounds(count, TABLE_SIZE), time.perf_counter()
    pairing.league(players, TABLE_SIZE, rounds, "")
    report(f"Pairing alone, a league of {rounds} rounds", ms(time.perf_counter() - started))


class Organiser:
    def __init__(self, caller: Caller, entrants: list[Caller]) -> None:
        self.caller, self.entrants = caller, {entrant.username: entrant for entrant in entrants}
        self.path = ""

    async def gather_field(self, format: str, rounds: int) -> None:
        terms = {"name": "Open", "format": format, "rounds": rounds, "visibility": "public"}
        made = await self.caller.call("/tournaments", terms | {"table_size": TABLE_SIZE})
        self.path = f"/tournaments/{made['id']}"
        await _few_at_once(entrant.call(f"{self.path}/join", {}) for entrant in self.entrants.values())

    async def start(self, what: str) -> None:
        outcome = await self.caller.attempt(self.caller.request(f"{self.path}/start", {}))
        report_waits(f"The request that starts {what}", [outcome], "<=1")

    async def dealt(self, round: int) -> None:
        async with asyncio.timeout(PATIENCE_SECONDS):
            while True:
                newest = (await self.caller.call("/me/tournaments?limit=1"))["results"][0]
                if newest["round"] == round and not newest["dealing"]:
                    return
                await asyncio.sleep(POLL_SECONDS)

    async def end(self, table: Json) -> None:
        for username in table["usernames"][1:]:
            await self.entrants[username].call(f"/games/{table['game']}/resign", {})


async def _measure(service: Service, options: Options) -> None:
    count = options.entrants
    entrants = await _few_at_once(Caller(service.port, address(n)).as_guest() for n in range(count))
    organiser = Organiser(await Caller(service.port, address(0)).as_guest(), entrants)
    await organiser.gather_field("swiss", 2)
    await organiser.start(f"a Swiss of {count:,}")
    await organiser.dealt(1)
    *others, last = tables = (await organiser.caller.call(organiser.path))["tables"]
    await _few_at_once(map(organiser.end, others))
    # Half of the comparison on either side of the round, since the machine's speed drifts.
    by_hand = await _ordinary_games(entrants[: len(tables) // 2])
    await organiser.end(last)
    started = time.perf_counter()
    await organiser.dealt(2)
    seconds = time.perf_counter() - started
    by_hand += await _ordinary_games(entrants[len(tables) // 2 : len(tables)])
    what = f"From a round's last game until the next {len(tables)} have begun, against as many `POST /games`"
    report(what, f"{seconds:.2f} s, {by_hand:.2f} s", seconds / by_hand)
    await _time_reads(organiser)

    await organiser.gather_field("league", options.league_rounds)
    players = [await Caller(service.port, address(seat + 1)).as_guest() for seat in range(2)]
    started = time.perf_counter()
    await organiser.start(f"a league of {count:,}")
    dealing = asyncio.ensure_future(organiser.dealt(options.league_rounds))
    reads, moves, _ = await asyncio.gather(
        keep_asking(players[0], players[0].request("/me/games"), dealing, POLL_SECONDS),
        _keep_moving(players, dealing),
        dealing,
    )
    games = len(tables) * options.league_rounds
    report(f"Until its {games:,} games have begun", f"{time.perf_counter() - started:.1f} s")
    report_waits("A bystander's reads meanwhile", reads, "<=0.5")
    report_waits("A bystander's moves meanwhile", moves, "<=1")


async def _ordinary_games(hosts: list[Caller]) -> float:
    started = time.perf_counter()
    for host in hosts:
        await host.start_game(bots("easy", TABLE_SIZE - 1))
    return time.perf_counter() - started


async def _time_reads(organiser: Organiser) -> None:
    caller = organiser.caller
    whole = [
        await caller.attempt(caller.request(organiser.path, **{"Accept-Encoding": "gzip"})) for _ in range(9)
    ]
    reply = whole[-1].reply
    assert reply
    known = caller.request(organiser.path, **{"If-None-Match": reply.header("ETag") or ""})
    unchanged = [await caller.attempt(known) for _ in range(9)]
    read, polled = (ms(median(outcome.seconds for outcome in each)) for each in (whole, unchanged))
    report(
        "Reading it",
        f"{read} for {len(reply.body) / 1000:.0f} KB gzipped; {polled} for a {unchanged[-1].status}",
    )


async def _keep_moving(players: list[Caller], until: asyncio.Future) -> list[Outcome]:
    outcomes: list[Outcome] = []
    game: Json = {"status": "finished"}
    while not outcomes or not until.done():
        if game["status"] != "active":
            game = await seat_together(players)
        mover, path = players[game["active_seat"]], f"/games/{game['id']}"
        outcomes.append(
            await mover.attempt(mover.request(f"{path}/moves", idle_move(await mover.call(path))))
        )
        game = await mover.call(path)
        await asyncio.sleep(POLL_SECONDS)
    return outcomes


async def _few_at_once(calls: Iterable[Awaitable[Result]]) -> list[Result]:
    waiting = iter(calls)

    async def work() -> list[Result]:
        return [await call for call in waiting]

    return [result for share in await asyncio.gather(*(work() for _ in range(AT_ONCE))) for result in share]
