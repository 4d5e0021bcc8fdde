"""The real service as a process on loopback, and a client for it."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import requests

ROOT = Path(__file__).resolve().parent.parent


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def eventually(check, seconds=30):
    """The first true result of `check`."""
    stop = time.monotonic() + seconds
    while not (result := check()):
        assert time.monotonic() < stop, f"{check} did not come true in {seconds} s"
        time.sleep(0.05)
    return result


class Server:
    """`manage.py serve` on a data folder of its own. Keyword arguments are environment variables."""

    def __init__(self, folder, **variables):
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log_path = Path(folder) / "server.log"
        inherited = {name: value for name, value in os.environ.items() if name != "DJANGO_SETTINGS_MODULE"}
        self.environment = {**inherited, "FIVEPEAKS_DATA_DIR": str(folder), **variables}
        self.process = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *error):
        self.kill()

    @property
    def log(self):
        return self.log_path.read_text()

    def start(self):
        command = [sys.executable, str(ROOT / "manage.py"), "serve", "--port", str(self.port)]
        with self.log_path.open("a") as log:
            self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        try:
            eventually(self._is_ready, 90)
        except BaseException:
            self.kill()
            raise
        return self

    def kill(self):
        self.process.kill()
        self.process.wait()

    def guest(self):
        return Remote(self.url).sign_in("/guests")

    def user(self, username, password="a long walk uphill"):
        return Remote(self.url).sign_in("/users", username=username, password=password)

    def _is_ready(self):
        assert self.process.poll() is None, self.log
        try:
            return requests.get(f"{self.url}/readyz", timeout=5).ok
        except requests.RequestException:
            return False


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
