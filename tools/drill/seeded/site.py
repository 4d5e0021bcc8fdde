"""The service under the drill, in either shape: its processes by name, and a way into its database."""

import sqlite3
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from typing import Any
from uuid import UUID

import orjson
import psycopg

from tools.cluster import Cluster, Process, Web, clean_environment


@dataclass
class Site:
    processes: dict[str, Process]
    environment: dict[str, str]
    disk: Path | None

    @property
    def ports(self) -> list[int]:
        return [process.port for process in self.processes.values() if isinstance(process, Web)]

    def rows(self, query: str) -> list[tuple[Any, ...]]:
        """Pass ids, times and JSON through `as_id`, `as_time` and `as_json`, as the two databases differ."""
        if url := self.environment.get("DATABASE_URL"):
            with psycopg.connect(url, connect_timeout=10) as postgres:
                return postgres.execute(query).fetchall()
        path = Path(self.environment["FIVEPEAKS_DATA_DIR"], "fivepeaks.sqlite3")
        with closing(sqlite3.connect(path)) as sqlite:
            return sqlite.execute(query).fetchall()


def as_id(value: UUID | str) -> str:
    return str(UUID(str(value)))


def as_time(value: datetime | str) -> float:
    moment = datetime.fromisoformat(value) if isinstance(value, str) else value
    return moment.replace(tzinfo=moment.tzinfo or UTC).timestamp()


def as_json(value: Any) -> Any:
    return orjson.loads(value) if isinstance(value, str) else value


@contextmanager
def production(disk: Path | None, variables: dict[str, str]) -> Iterator[Site]:
    with Cluster(disk, **variables) as cluster:
        webs = {"web-1": cluster.serve(workers=2, wait=False), "web-2": cluster.serve(wait=False)}
        for web in webs.values():
            web.wait_until_ready()
        servers = {"postgres": cluster.postgres, "redis": cluster.redis}
        yield Site({**webs, **cluster.start_background(), **servers}, cluster.environment, disk)


@contextmanager
def standalone(disk: Path | None, variables: dict[str, str]) -> Iterator[Site]:
    with tempfile.TemporaryDirectory(prefix="fivepeaks-standalone-") as folder:
        environment = clean_environment() | variables
        environment |= {"FIVEPEAKS_DATA_DIR": f"{disk or folder}/data", "FIVEPEAKS_LOG_FORMAT": "json"}
        with Web(Path(folder), environment) as web:
            yield Site({"web-1": web}, environment, disk)
