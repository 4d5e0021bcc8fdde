"""A fresh service with one web process, in either shape, and what can be seen of it from outside."""

import secrets
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from dataclasses import dataclass
from pathlib import Path
from tempfile import TemporaryDirectory

import psycopg
import redis

from tools.bench.load import Connection, Request
from tools.cluster import WORKER_THREADS, Cluster, Web, clean_environment

STANDALONE, PRODUCTION = SHAPES = ("standalone", "production")


@dataclass
class Service:
    web: Web

    @property
    def port(self) -> int:
        return self.web.port

    def memory(self) -> int:
        return self.web.family()[0].memory_info().rss

    def outages(self) -> int:
        variables, query = self.web.environment, "SELECT count(*) FROM games_outage"
        if url := variables.get("DATABASE_URL"):
            with psycopg.connect(url) as postgres:
                return postgres.execute(query).fetchall()[0][0]
        with closing(sqlite3.connect(Path(variables["FIVEPEAKS_DATA_DIR"], "fivepeaks.sqlite3"))) as sqlite:
            return sqlite.execute(query).fetchall()[0][0]

    def queued_tasks(self, queue: str) -> int | None:
        """None without Redis. Celery keeps a list for each priority, named after the queue."""
        if not (url := self.web.environment.get("REDIS_URL")):
            return None
        with redis.Redis.from_url(url) as client:
            return sum(client.llen(key) for key in client.scan_iter(f"{queue}*", 1000, _type="list"))

    async def held_requests(self) -> int:
        request = Request.of("/metrics", f"Bearer {self.web.environment['FIVEPEAKS_METRICS_TOKEN']}")
        async with Connection(self.port) as connection:
            lines = (await connection.send(request)).body.decode().splitlines()
        return int(
            sum(float(line.split()[1]) for line in lines if line.startswith("fivepeaks_held_requests"))
        )


@contextmanager
def running(shape: str, queues: Sequence[str] = ("sweeps",), **variables: str) -> Iterator[Service]:
    """In production, only the named queues have a worker. Keyword arguments are environment variables."""
    variables["FIVEPEAKS_METRICS_TOKEN"] = secrets.token_hex(32)
    if shape == STANDALONE:
        with TemporaryDirectory(prefix="fivepeaks-bench-") as folder:
            environment = clean_environment() | variables | {"FIVEPEAKS_DATA_DIR": folder}
            with Web(Path(folder), environment) as web:
                yield Service(web)
        return
    with Cluster(**variables) as cluster:
        web = cluster.serve()
        cluster.beat()
        for worker in [cluster.worker(queue, WORKER_THREADS[queue], wait=False) for queue in queues]:
            worker.wait_until_ready()
        yield Service(web)
