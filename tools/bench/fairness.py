"""What one caller's backlog of bot turns and hints costs other people."""

import asyncio
import math
import time
from statistics import median

import uvloop

from tests.sinks import MailSink
from tools.bench import crowding, services
from tools.bench.callers import Caller, address, bots, idle_move, report_waits, tally
from tools.bench.load import Json
from tools.bench.options import Options
from tools.bench.report import report
from tools.bench.services import Service
from tools.cluster import WORKER_THREADS

#: A bystander who waits this long for one turn gives up.
PATIENCE_SECONDS = 15


def run(options: Options, shape: str) -> None:
    with MailSink() as mail:
        variables = {"FIVEPEAKS_EMAIL_URL": mail.url, "FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE": "on"}
        # A service for each, since both leave a backlog behind.
        with services.running(shape, list(WORKER_THREADS), **variables) as service:
            uvloop.run(_beside_hard_bots(service, options))
        with services.running(shape, ["sweeps", "deliveries"], **variables) as service:
            uvloop.run(crowding.measure(service, mail, options))


class Hog:
    """One account whose games against four `hard` bots never wait for it."""

    def __init__(self, service: Service, caller: Caller) -> None:
        self.service, self.caller = service, caller
        self.games: set[str] = set()
        self.queue_lengths: list[int] = []

    async def open_games(self, count: int) -> None:
        games = [await self.caller.start_game(bots("hard", 4)) for _ in range(count)]
        for game in games:
            await self._move(game)
        self.games = {game["id"] for game in games}

    async def keep_going(self) -> None:
        while True:
            if (length := self.service.queued_tasks("bots")) is not None:
                self.queue_lengths.append(length)
            for listed in (await self.caller.call("/me/games?awaiting=me&limit=100"))["results"]:
                if listed["id"] in self.games:
                    await self._move(await self.caller.call(f"/games/{listed['id']}"))
            await asyncio.sleep(0.5)

    async def events(self) -> int:
        """How many its games have had, in all."""
        total, path = 0, "/me/games?limit=100"
        while path:
            page = await self.caller.call(path)
            total += sum(listed["version"] for listed in page["results"])
            path = page.get("next", "").partition("/api/v1")[2]
        return total

    async def _move(self, game: Json) -> None:
        await self.caller.call(f"/games/{game['id']}/moves", idle_move(game))


async def _beside_hard_bots(service: Service, options: Options) -> None:
    hog = Hog(service, await Caller(service.port, address(0)).as_guest())
    bystanders = {
        where: await Caller(service.port, source).as_guest()
        for where, source in crowding.places(hog.caller).items()
    }
    first = next(iter(bystanders.values()))
    await _bot_answers(first, 1)  # Starts a thinking process.
    quiet = median(await _bot_answers(first, options.turns))
    report("An easy bot's answer on an idle service", f"median {quiet:.2f} s")
    hinted = [await _late_game(hog.caller) for _ in range(options.hints)]
    own = {where: await _late_game(bystander) for where, bystander in bystanders.items()}
    await hog.open_games(options.hard_games)

    events, started = await hog.events(), time.perf_counter()
    async with asyncio.TaskGroup() as tasks:
        going = tasks.create_task(hog.keep_going())
        for where, bystander in bystanders.items():
            waits = await _bot_answers(bystander, options.turns)
            figures = f"median {median(waits):.2f} s of {len(waits)} turns; the worst, in seconds"
            if math.inf in waits:
                figures = f"none within {PATIENCE_SECONDS} s, at turn {len(waits)}"
            what = f"An easy bot's answer beside {options.hard_games} games of hard ones, {where}"
            report(what, figures, max(waits), "<=2")

        burst = asyncio.gather(*(hog.caller.attempt(hog.caller.request(path, {})) for path in hinted))
        await asyncio.sleep(crowding.HEAD_START_SECONDS)
        asked = [
            bystander.attempt(bystander.request(own[where], {})) for where, bystander in bystanders.items()
        ]
        for where, outcome in zip(bystanders, await asyncio.gather(*asked), strict=True):
            report_waits(f"A hint beside those games and {options.hints} hints, {where}", [outcome], "<=10")
        report("The hog's own hints", tally(await burst))
        going.cancel()
    speed = (await hog.events() - events) / (time.perf_counter() - started)
    report("The hog's own games meanwhile", f"{speed:.1f} actions a second")
    if hog.queue_lengths:
        longest = max(hog.queue_lengths)
        each = longest / (options.hard_games + len(bystanders))
        report("The bots' queue on Redis", f"at most {longest} tasks; for each game", each, "<=1")


async def _late_game(caller: Caller) -> str:
    """The path of a hint that takes real thought."""
    return f"/games/{(await caller.call('/practice-games', {'scenario': 'late_game'}))['id']}/hint"


async def _bot_answers(person: Caller, turns: int) -> list[float]:
    """For each turn, the seconds from sending a move until the next prompt is in hand."""
    game = await person.start_game(bots("easy", 1))
    waits: list[float] = []
    path = f"/games/{game['id']}"
    while len(waits) < turns and game["status"] == "active":
        started = time.perf_counter()
        try:
            async with asyncio.timeout(PATIENCE_SECONDS):
                game = await person.call(f"{path}/moves", idle_move(game))
                if game.get("prompt", {}).get("kind", "play_card") != "play_card":
                    continue  # The person's own turn goes on.
                while game["status"] == "active" and "prompt" not in game:
                    await person.call(f"{path}/events?after={game['version']}&wait=30")
                    game = await person.call(path)
        except TimeoutError:
            return [*waits, math.inf]
        waits.append(time.perf_counter() - started)
    return waits
