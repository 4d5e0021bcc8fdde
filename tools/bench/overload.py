"""Three times as many reads as the service can answer, from clients that do not wait long."""

import asyncio
import itertools
import time
from statistics import median

import uvloop

from tools.bench import flood, services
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
from tools.bench.load import Json, Request, rate
from tools.bench.options import Options
from tools.bench.report import report
from tools.bench.scripts import CLIENTS
from tools.bench.services import Service

TIMES_CAPACITY = 3
#: So many that none reaches a user's rate limit.
READERS = 32
PROBE_PAUSE_SECONDS = 0.25
MOVES_IN_A_GAME = 40
MEMORY_SAMPLES = 6
#: A gap between pulses is recorded by the next pulse.
PULSE_SECONDS = 1.5
HEALTH = Request.of("/healthz")


def run(options: Options, shape: str) -> None:
    with services.running(shape) as service:
        uvloop.run(_measure(service, options))


async def _measure(service: Service, options: Options) -> None:
    seconds, sources = options.overload_seconds, []
    for number in range(READERS):
        reader = await Caller(service.port, address(number)).as_guest()
        game = await reader.start_game(bots("easy", 3))
        sources.append(flood.Source(reader.address, reader.request(f"/games/{game['id']}")))
    movers = [await Caller(service.port, address(READERS + seat)).as_guest() for seat in range(2)]
    games = [
        await seat_together(movers) for _ in range(int(seconds / PROBE_PAUSE_SECONDS / MOVES_IN_A_GAME) + 1)
    ]
    prober = Caller(service.port, address(READERS + 2))

    clients = [
        itertools.cycle([source.request for source in sources[first::CLIENTS]]) for first in range(CLIENTS)
    ]
    rates = [await rate(service.port, clients, options.seconds) for _ in range(4)]
    capacity, outages = median(rates[1:]), service.outages()

    readers = flood.Flood(service.port, sources)
    await readers.open_connections(int(TIMES_CAPACITY * capacity * flood.PATIENCE_SECONDS))
    await prober.call("/bots")  # Accepted after all of those.
    cpu = time.process_time()
    flooding = asyncio.create_task(readers.run(TIMES_CAPACITY * capacity, seconds))
    probes, moves, memory, _ = await asyncio.gather(
        keep_asking(prober, HEALTH, flooding, PROBE_PAUSE_SECONDS),
        _keep_moving(movers, games, flooding),
        _sample_memory(service, seconds),
        flooding,
    )
    cpu = time.process_time() - cpu
    await prober.call("/bots")  # Behind whatever is still queued.
    await asyncio.sleep(PULSE_SECONDS)

    ends, offered = readers.ends, readers.ends.total()
    figures = f"{offered / seconds:.0f}/s, {capacity:.0f}/s; the clients took {cpu / seconds:.0%} of a core"
    report("Reads offered, against capacity", figures, offered / seconds / capacity, ">=2.9")
    served, rest = ends[flood.SERVED] / readers.serving_seconds, offered - ends[flood.SERVED]
    report("Served within 2 s, against capacity", f"{served:.0f}/s", served / capacity, ">=0.7")
    figures = (
        ", ".join(f"{count} {how}" for how, count in ends.most_common() if how != flood.SERVED) or "none"
    )
    report("Of the rest, refused within 1 s", figures, ends[flood.REFUSED] / rest if rest else 1, ">=0.95")
    report_waits("/healthz meanwhile", probes, "<=0.5")
    report_waits("Moves meanwhile", moves, "<=2")
    figures = (
        f"{', '.join(f'{each / 1e6:.0f}' for each in memory)} MB; the last, against a third of the way in"
    )
    report("The web process's memory", figures, memory[-1] / memory[MEMORY_SAMPLES // 3], "<=1.1")
    report("Outages", "recorded", service.outages() - outages, "<=0")


async def _keep_moving(movers: list[Caller], games: list[Json], until: asyncio.Future) -> list[Outcome]:
    outcomes = []
    for game in games:
        for _ in range(MOVES_IN_A_GAME):
            mover = movers[game["active_seat"]]
            outcomes.append(await mover.attempt(mover.request(f"/games/{game['id']}/moves", idle_move(game))))
            if (reply := outcomes[-1].reply) and reply.status == 200:
                game = reply.json()
            await asyncio.sleep(PROBE_PAUSE_SECONDS)
            if until.done():
                return outcomes
    return outcomes


async def _sample_memory(service: Service, seconds: float) -> list[int]:
    samples = [service.memory()]
    for _ in range(MEMORY_SAMPLES):
        await asyncio.sleep(seconds / MEMORY_SAMPLES)
        samples.append(service.memory())
    return samples
