"""The real service as a process on loopback, and a client for it."""

import os
import secrets
import time
from pathlib import Path

import psycopg
import requests

from tools import cluster
from tools.cluster import ROOT, free_port

__all__ = ["ROOT", "Remote", "Server", "eventually", "free_port"]

PRODUCTION = "TEST_DATABASE_URL" in os.environ


def eventually(check, seconds=30):
    """The first true result of `check`."""
    stop = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < stop, f"{check} did not come true in {seconds} s"
        time.sleep(0.05)
    return result


class Server:
    """`manage.py serve` on a data folder of its own. Keyword arguments are environment variables.

    In a run on PostgreSQL it has a database, a Redis, a worker and beat of its own, unless `standalone`.
    """

    def __init__(self, folder, *, standalone=not PRODUCTION, **variables):
        folder = Path(folder)
        self.log_path = folder / "server.log"
        self._web = cluster.Web(folder, cluster.clean_environment() | {"FIVEPEAKS_DATA_DIR": str(folder)})
        self._web.log_path = self.log_path
        self.port, self.url, self.environment = self._web.port, self._web.url, self._web.environment
        self._parts = [self._web]
        if not standalone:
            self._add_production_parts(folder)
        self.environment.update(variables)
        self._parts[-1].environment = self.environment

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def log(self):
        return self._web.log

    @property
    def process(self):
        return self._web.popen

    def start(self):
        try:
            for part in self._parts:
                part.start()
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        for part in reversed(self._parts):
            part.kill()

    def _add_production_parts(self, folder):
        server, database = os.environ["TEST_DATABASE_URL"], f"server_{secrets.token_hex(6)}"
        with psycopg.connect(server, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {database}")
        redis = cluster.Redis(folder)
        self.environment.update(
            DATABASE_URL=f"{server.rpartition('/')[0]}/{database}",
            REDIS_URL=redis.url,
            FIVEPEAKS_SECRET_KEY=secrets.token_urlsafe(50),
            FIVEPEAKS_PUBLIC_URL=self.url,
            FIVEPEAKS_LOG_FORMAT="text",
        )
        options = ["--pool", "threads", "--concurrency", "12", "--beat"]
        self._parts = [redis, self._web, cluster.Worker(self.log_path, {}, *options)]

    def guest(self):
        return Remote(self.url).sign_in("/guests")

    def user(self, username, password="a long walk uphill"):
        return Remote(self.url).sign_in("/users", username=username, password=password)


class Remote(requests.Session):
    """A session whose paths are relative to the API's prefix."""

    def __init__(self, url):
        super().__init__()
        self.trust_env = False
        self.base = f"{url}/api/v1"

    def request(self, method, url, **options):
        options.setdefault("timeout", 60)
        return super().request(method, self.base + url if url.startswith("/") else url, **options)

    def sign_in(self, path, **body):
        reply = self.call("POST", path, **body)
        self.token, self.username = reply["token"], reply["user"]["username"]
        self.headers["Authorization"] = f"Bearer {self.token}"
        return self

    def call(self, method, path, **body):
        """The body of a reply that must succeed."""
        reply = self.request(method, path, json=body or None)
        assert reply.ok, reply.text
        return reply.json() if reply.content else None
