"""The measurements. The two sides of a ratio take turns, so that a noisy moment falls on both."""

import asyncio
import itertools
import secrets
import socket
import sys
import time
from collections.abc import Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from datetime import datetime
from statistics import median

from django.utils import timezone

from games.models import Game
from games.services import sweep
from tools.bench import seeding
from tools.bench.callers import address
from tools.bench.load import Connection, Request, rate
from tools.bench.options import Options
from tools.bench.report import ms, p95, report
from tools.bench.scripts import CLIENTS, games_for_each_client, write_scripts
from tools.cluster import Cluster, Process, Web, clean_environment, free_port

DUE_PER_SWEEP = 20
#: Games in which `hard` bots think beside the reads. They are doubled until the bots outlast the reads.
FEWEST_BOT_GAMES, MOST_BOT_GAMES = 12, 192

#: A server's port, and the requests of each of its clients.
Side = tuple[int, Sequence[Iterator[Request]]]


class Floor(Process):
    def __init__(self, cluster: Cluster, handler: str) -> None:
        self.port, token = free_port(), secrets.token_hex(20)
        self.clients = [
            itertools.repeat(
                Request.of(f"/boards/{board + 1}/moves", f"Token {token}", {"actions": ["collect"]})
            )
            for board in range(CLIENTS)
        ]
        own = {"DATABASE_URL": cluster.postgres.create_database(f"floor_{handler}"), "FLOOR_HANDLER": handler}
        command = [sys.executable, "-m", "tools.bench.floor", str(self.port), token, str(CLIENTS)]
        super().__init__(command, cluster.folder / f"floor-{handler}.log", cluster.environment | own)

    def is_ready(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port)):
            return True
        return False


class Bench:
    def __init__(self, cluster: Cluster, web: Web, options: Options) -> None:
        self.cluster, self.web, self.options = cluster, web, options
        self.scripts = write_scripts(options.deals)

    def moves(self) -> None:
        """Durable moves against the floor, and an unchanged game against a move."""
        floors = [self.cluster.start(Floor(self.cluster, handler)) for handler in ("gateway", "django")]
        polls = [
            itertools.repeat(asyncio.run(self._poll(seeding.start_game(s)))) for s in self.scripts[:CLIENTS]
        ]
        sides: list[Side] = [
            (self.web.port, self._players()),
            (self.web.port, polls),
            *((f.port, f.clients) for f in floors),
        ]
        moves, unchanged, floor, stock = self._rates(sides)
        figures = f"{moves:.0f}/s, floor {{:.0f}}/s"
        report("Moves, against the floor on the same gateway", figures.format(floor), moves / floor, ">=0.8")
        report("Moves, against the floor on Django's handler", figures.format(stock), moves / stock, ">=0.8")
        report("An unchanged game (304), against a move", f"{unchanged:.0f}/s", unchanged / moves, ">=3")
        for floor_server in floors:
            floor_server.kill()

    def late(self) -> None:
        """The last tenth of a game's moves against the first tenth, one request at a time."""
        games = [seeding.start_game(each) for each in self.scripts[-2 * self.options.rounds :]]
        times = [asyncio.run(_one_by_one(self.web.port, game.moves)) for game in games]
        early = median(each for game in times for each in game[: len(game) // 10])
        late = median(each for game in times for each in game[-len(game) // 10 :])
        report("A late move, against an early one", f"{ms(late)}, {ms(early)}", late / early, "<=2")

    def uncached(self) -> None:
        """The same, on a process that has not seen the game's map, as is usual when games are slow."""
        stranger = self.cluster.serve()
        asyncio.run(_one_by_one(stranger.port, seeding.start_game(self.scripts[0]).moves))
        times = []
        for each in self.scripts[1 : 1 + 4 * self.options.rounds]:
            moves = seeding.start_game(each).moves
            runs = moves[:4], moves[4:5], moves[5:-5], moves[-5:-4]
            for port, run in zip([self.web.port, stranger.port] * 2, runs, strict=True):
                times.append(asyncio.run(_one_by_one(port, run))[0])
        early, late = median(times[1::4]), median(times[3::4])
        report("A late move on a map that isn't cached", f"{ms(late)}, {ms(early)}", late / early, "<=2")
        stranger.kill()

    def idle_streams(self) -> None:
        """Two like servers, of which one holds the streams."""
        laden = self.cluster.serve()
        idle = [Request.of("/api/v1/me/stream", user) for user in seeding.idle_users(self.options.streams)]
        sides = [(laden.port, self._players()), (self.web.port, self._players())]
        followed = seeding.start_game(self.scripts[0])
        asyncio.run(self._hold_streams(laden, idle, sides, followed))
        laden.kill()

    def scale(self) -> None:
        """Two like servers, whose databases differ in size."""
        sides, inboxes, names = [], [], ["small", "large"]
        for name, total in zip(names, (1000, self.options.games), strict=True):
            web = self.cluster.serve(DATABASE_URL=self.cluster.postgres.create_database(name))
            seeding.use_database(name)
            sides.append((web.port, self._players()))
            inbox = Request.of("/api/v1/me/games?awaiting=me", seeding.fill_to(total, self.scripts[0]))
            inboxes.append((web.port, [itertools.repeat(inbox)] * CLIENTS))
        title = f"with {self.options.games:,} games, against 1,000"
        for what, (small, large) in [("A move", self._rates(sides)), ("The inbox", self._rates(inboxes))]:
            report(f"{what} {title}", f"{large:.0f}/s, {small:.0f}/s", small / large, "<=1.2")
        sweeps = [[_timed_sweep(name) for name in names] for _ in range(self.options.rounds * 3)]
        small, large = map(median, zip(*sweeps, strict=True))
        report(f"A sweep of {DUE_PER_SWEEP} {title}", f"{ms(large)}, {ms(small)}", large / small, "<=1.2")
        seeding.use_database("fivepeaks")

    def thinking(self) -> None:
        """Reading a game from `serve` with no configuration, while `hard` bots think and while none does."""
        variables = clean_environment() | {"FIVEPEAKS_DATA_DIR": str(self.cluster.folder / "alone")}
        alone = self.cluster.start(Web(self.cluster.folder, variables))
        rounds = asyncio.run(_read_beside_bots(alone.port, self.options.rounds))
        idle, busy = ([each for times in side for each in times] for side in zip(*rounds, strict=True))
        figures = f"median {ms(median(busy))}, {ms(median(idle))}; p95 {ms(p95(busy))}, {ms(p95(idle))}"
        report("A read while hard bots think, against idle", figures, median(busy) / median(idle), "<=2")
        alone.kill()

    def _players(self) -> list[Iterator[Request]]:
        seconds = self.options.seconds * (self.options.rounds + 2)
        return seeding.clients(self.scripts, CLIENTS, games_for_each_client(seconds))

    def _rates(self, sides: Sequence[Side]) -> list[float]:
        return asyncio.run(self._take_turns(sides))

    async def _take_turns(self, sides: Sequence[Side]) -> list[float]:
        """Each side's median rate, after a round that warms it up."""
        rounds = [
            [await rate(*side, self.options.seconds) for side in sides]
            for _ in range(self.options.rounds + 1)
        ]
        return list(map(median, zip(*rounds[1:], strict=True)))

    async def _poll(self, game: seeding.Played) -> Request:
        async with Connection(self.web.port) as connection:
            tag = (await connection.send(Request.of(game.path, game.authorizations[0]))).header("ETag")
        return Request.of(game.path, game.authorizations[0], status=304, If_None_Match=tag)

    async def _hold_streams(
        self, laden: Web, idle: list[Request], sides: Sequence[Side], game: seeding.Played
    ) -> None:
        process = laden.family()[0]
        await rate(*sides[0], self.options.seconds)
        memory, threads = process.memory_info().rss, process.num_threads()
        async with AsyncExitStack() as connections:

            async def open_streams(requests: list[Request]) -> None:
                for number, request in enumerate(requests):
                    stream = Connection(laden.port, address(number))
                    await (await connections.enter_async_context(stream)).send(request)

            await asyncio.gather(*(open_streams(idle[first::CLIENTS]) for first in range(CLIENTS)))
            each = (process.memory_info().rss - memory) / len(idle) / 1000
            figures = f"threads {threads} before, {process.num_threads()} after; KB each"
            report(f"{len(idle):,} idle streams", figures, each, "<=25")
            beside, without = await self._take_turns(sides)
            figures = f"{beside:.0f}/s, {without:.0f}/s"
            report("Moves beside them, against without", figures, beside / without, ">=0.8")
            delays = await _event_delays(self.web.port, laden.port, game)
            figures = f"median {ms(median(delays))}, p95 {ms(p95(delays))}"
            what = "From a move's transaction to its event on another process's stream"
            report(what, f"{figures}; the median, in ms", median(delays) * 1000, "<=50")


async def _one_by_one(port: int, requests: list[Request]) -> list[float]:
    async with Connection(port) as connection:
        return [await connection.timed(request) for request in requests]


async def _event_delays(move_port: int, stream_port: int, game: seeding.Played) -> list[float]:
    """Timed from the event's `at`, which is taken just inside the transaction, so the commit is included."""
    delays = []
    async with Connection(move_port) as player, Connection(stream_port) as stream:
        await stream.send(Request.of("/api/v1/me/stream", game.authorizations[1]))

        async def next_delay() -> float:
            at = (await stream.next_event())["at"]
            return time.time() - datetime.fromisoformat(at).timestamp()

        for move in game.moves:
            delays.append((await asyncio.gather(player.send(move), next_delay()))[1])
    return delays


def _timed_sweep(database: str) -> float:
    seeding.use_database(database)
    in_play = Game.objects.filter(due_at__isnull=False).order_by("due_at").values("pk")[:DUE_PER_SWEEP]
    Game.objects.filter(pk__in=in_play).update(due_at=timezone.now())
    started = time.perf_counter()
    sweep.sweep()
    return time.perf_counter() - started


async def _read_beside_bots(port: int, rounds: int) -> list[tuple[list[float], list[float]]]:
    async with Connection(port) as connection:

        async def post(path: str, body: object, status: int = 200) -> dict:
            return (await connection.send(Request.of(f"/api/v1{path}", me, body, status))).json()

        async def new_game() -> str:
            seats = [{"kind": "me"}] + [{"kind": "bot", "level": "hard"}] * 4
            return f"/games/{(await post('/games', {'seats': seats, 'shuffle_seats': False}, 201))['id']}"

        async def reads() -> list[float]:
            await asyncio.sleep(1.5)
            times = []
            for _ in range(50):
                await asyncio.sleep(0.01)
                times.append(await connection.timed(read))
            return times

        me = ""
        me = f"Bearer {(await post('/guests', {}, 201))['token']}"
        read, count = Request.of(f"/api/v1{await new_game()}", me), FEWEST_BOT_GAMES
        results: list[tuple[list[float], list[float]]] = []
        while len(results) < rounds:
            idle = await reads()
            games = [await new_game() for _ in range(count)]
            for game in games:
                await post(f"{game}/moves", {"version": 2, "actions": ["camp:rest"]})
            busy = await reads()
            rounds_reached = [(await post(f"{game}/resign", {}))["round"] for game in games]
            if min(rounds_reached) == 1:
                results.append((idle, busy))
            elif count < MOST_BOT_GAMES:
                count *= 2
            else:
                raise RuntimeError("The bots had finished before the reads did.")
        return results
