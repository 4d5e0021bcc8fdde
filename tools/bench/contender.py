"""One tree's code in the production shape, with its own PostgreSQL and Redis, and clients to play on it."""

import asyncio
import itertools
import json
import subprocess
import sys
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

import psutil
import psycopg

from tools.bench import revisions
from tools.bench.load import Connection, Json, Request, whole_game
from tools.bench.scripts import CLIENTS, Script, games_for_each_client
from tools.cluster import CELERY, Cluster, Process, Web

DEALER = Path(__file__).with_name("dealer.py")
SIMULATED_GAMES = 20

#: A game's path, the mover's authorization, the actions, and whether they are the game's first.
Move = tuple[str, str, list[str], bool]


class Contender:
    def __init__(self, cluster: Cluster, tree: Path, scripts: list[Script]) -> None:
        self.cluster, self.tree, self._scripts = cluster, tree, scripts
        self.web = cluster.start(Web(cluster.folder, cluster.environment, program=revisions.manage(tree)))
        sweeps = [
            "worker",
            "--without-mingle",
            "--pool",
            "threads",
            "--concurrency",
            "2",
            "--queues",
            "sweeps",
        ]
        background = [
            cluster.start(
                Process([*CELERY, *role], cluster.folder / f"{role[0]}.log", cluster.environment, cwd=tree)
            )
            for role in (sweeps, ["beat"])
        ]
        self._parts: dict[str, list[Process]] = {
            "web": [self.web],
            "database": [cluster.postgres],
            "Redis": [cluster.redis],
            "sweeps": background,
        }
        self._empty_bytes = self._stored_bytes()
        self._dealt_bytes = self._games_dealt = 0
        self.games_played = 0.0

    def deal(self, seconds: float) -> list[Iterator[Move]]:
        """For each client, the moves of enough games to play for that long. The deals are always the same."""
        seeds = [number % len(self._scripts) for number in range(CLIENTS * games_for_each_client(seconds))]
        own = {"PYTHONPATH": str(self.tree), "DJANGO_SETTINGS_MODULE": "fivepeaks.settings"}
        output = subprocess.check_output(
            [sys.executable, "-P", DEALER],
            input=json.dumps(seeds),
            env=self.cluster.environment | own,
            cwd=self.tree,  # Celery puts the working directory first on the path.
            text=True,
        )
        self._games_dealt += len(seeds)
        self._dealt_bytes = self._stored_bytes()
        games = list(zip(seeds, json.loads(output), strict=True))
        return [self._moves(games[first::CLIENTS]) for first in range(CLIENTS)]

    def cpu_seconds(self) -> Counter[str]:
        used: Counter[str] = Counter()
        for name, processes in self._parts.items():
            for member in itertools.chain.from_iterable(process.family() for process in processes):
                with suppress(psutil.NoSuchProcess):
                    used[name] += sum(member.cpu_times()[:4])  # With that of the children that have ended.
        return used

    def bytes_per_game(self) -> float:
        """The rows, without indexes, for a whole game and its two guests."""
        dealing = (self._dealt_bytes - self._empty_bytes) / self._games_dealt
        return dealing + (self._stored_bytes() - self._dealt_bytes) / self.games_played

    def simulate(self, seed: int) -> float:
        """Actions a second."""
        options = ["--games", str(SIMULATED_GAMES), "--seed", str(seed), "--json"]
        command = [*revisions.manage(self.tree), "simulate", *options]
        result = json.loads(subprocess.check_output(command, env=self.cluster.environment, cwd=self.tree))
        return result["actions"] / result["seconds"]

    def _moves(self, games: list[tuple[int, tuple[str, list[str]]]]) -> Iterator[Move]:
        for seed, (path, authorizations) in games:
            moves = self._scripts[seed].moves
            for number, (seat, actions) in enumerate(moves):
                self.games_played += 1 / len(moves)
                yield path, authorizations[seat], actions, number == 0

    def _stored_bytes(self) -> int:
        with psycopg.connect(self.cluster.variables["DATABASE_URL"]) as database:
            tables = database.execute("SELECT relid::regclass::text FROM pg_stat_user_tables").fetchall()
            sizes = " + ".join(
                f"(SELECT coalesce(sum(pg_column_size(t.*)), 0) FROM {name} t)" for (name,) in tables
            )
            ((size,),) = database.execute(f"SELECT {sizes}")
        return int(size)


class Players:
    """Clients that parse every reply and hold the whole game. Lean ones ask for `since` and gzip."""

    def __init__(self, contender: Contender, seconds: float, lean: bool = False) -> None:
        self.contender, self._lean = contender, lean
        self._clients = contender.deal(seconds)
        self._held: list[Json] = [{} for _ in self._clients]
        self.forget()

    def forget(self) -> None:
        self.rates: list[float] = []
        self.moves = self.reply_bytes = 0
        self.cpu_seconds: Counter[str] = Counter()

    async def take_turn(self, seconds: float) -> None:
        cpu, moves, started = self.contender.cpu_seconds(), self.moves, time.perf_counter()
        await asyncio.gather(*(self._play(client, started + seconds) for client in range(CLIENTS)))
        self.rates.append((self.moves - moves) / (time.perf_counter() - started))
        self.cpu_seconds.update(self.contender.cpu_seconds())
        self.cpu_seconds.subtract(cpu)

    async def _play(self, client: int, until: float) -> None:
        headers: dict = {"Accept_Encoding": "gzip"} if self._lean else {}
        async with Connection(self.contender.web.port) as connection:
            while time.perf_counter() < until:
                path, authorization, actions, is_first = next(self._clients[client])
                if is_first:
                    self._held[client] = (
                        await connection.send(Request.of(path, authorization, **headers))
                    ).json()
                held = self._held[client]
                query = f"?since={held['version']}" if self._lean else ""
                move = {"version": held["version"], "actions": actions}
                reply = await connection.send(
                    Request.of(f"{path}/moves{query}", authorization, move, **headers)
                )
                game = reply.json()
                if game["version"] < held["version"] + len(actions):
                    raise RuntimeError(f"{path} did not take {move}.")
                self._held[client] = whole_game(held, game)
                self.moves += 1
                self.reply_bytes += len(reply.body)
