"""Clients of a real server."""

import json
import threading
from contextlib import suppress

import requests

from tests.servers import eventually

ME, BOT = {"kind": "me"}, {"kind": "bot", "level": "easy"}


def submit(client, game, *actions):
    return client.call("POST", f"/games/{game['id']}/moves", version=game["version"], actions=list(actions))


def next_prompt(client, game):
    """The game when it next needs this client, or is over."""
    while game["status"] == "active" and "prompt" not in game:
        assert client.call("GET", f"/games/{game['id']}/events?after={game['version']}&wait=40")["events"]
        game = client.call("GET", f"/games/{game['id']}")
    return game


def analysis_of_one_round(client, game):
    path = f"/games/{game['id']}"
    next_prompt(client, submit(client, game, "camp:rest"))
    client.call("POST", f"{path}/resign")
    client.call("POST", f"{path}/analysis")
    eventually(lambda: client.call("GET", f"{path}/analysis")["status"] == "done")
    return client.call("GET", f"{path}/analysis")


class Listener:
    """Follows `/me/stream` on a thread, and can drop it and resume."""

    def __init__(self, client):
        self.client = client
        self.events = []
        self.last_id = None
        self.connect()

    def connect(self):
        headers = {**self.client.headers, **({"Last-Event-ID": self.last_id} if self.last_id else {})}
        self._reply = requests.get(f"{self.client.base}/me/stream", headers=headers, stream=True, timeout=60)
        assert self._reply.headers["Content-Type"].startswith("text/event-stream"), self._reply.text
        self._thread = threading.Thread(target=self._read, daemon=True)
        self._thread.start()

    def drop(self):
        with suppress(OSError, RuntimeError, ValueError):  # The server may have ended it.
            self._reply.raw.shutdown()
        self._thread.join()
        self._reply.close()

    def _read(self):
        block = {}
        with suppress(requests.RequestException):
            for line in self._reply.iter_lines(chunk_size=None):
                if line:
                    name, _, value = line.decode().partition(": ")
                    block[name] = value
                    continue
                if "data" in block:
                    self.events.append(json.loads(block["data"]))
                self.last_id, block = block.get("id", self.last_id), {}
