"""Clients that behave as real ones should, over a network that loses replies."""

import http.client
import random
import re
import threading
import time
import uuid
from collections import Counter, defaultdict
from contextlib import closing, suppress
from dataclasses import dataclass, field
from typing import Any, NamedTuple

import orjson

from tools.playing import Json, plan

LOST_REPLY_SHARE = 0.08
HUNG_UP_SHARE = 0.04
RETRY_SECONDS = 0.25
#: A longer `Retry-After` would outlast the drill, so it is a failure.
LONGEST_WAIT_SECONDS = 60
#: For this long, a client doesn't leave a server that answers for one that did not.
WARY_SECONDS = 5
NETWORK_ERRORS = (OSError, http.client.HTTPException)


class DrillFailure(Exception):
    """The service did something that it promises never to do."""


class Refused(DrillFailure):
    def __init__(self, request: str, reply: "Reply") -> None:
        super().__init__(f"{request} gave {reply.status}: {reply.body}")
        self.code = reply.body.get("code")


class Move(NamedTuple):
    game: str
    version: int
    seat: int
    actions: tuple[str, ...]


class Reply(NamedTuple):
    status: int
    media_type: str
    body: Any
    retry_after: int | None = None


class Attempt(NamedTuple):
    at: float
    seconds: float
    port: int
    request: str
    outcome: str


@dataclass
class Network:
    """The web servers' ports, as a load balancer would know them, and what all clients have met there."""

    ports: list[int]
    give_up_at: float
    #: Set once the faults are over. Until then clients play slowly, so that their games meet every fault.
    calm: threading.Event = field(default_factory=threading.Event)
    #: How long a client waits for a reply, and for a word on its stream, before it tries another server.
    patience: float = 30
    stream_patience: float = 30
    complaints: list[str] = field(default_factory=list)
    tally: Counter[str] = field(default_factory=Counter)
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def count(self, what: str) -> None:
        with self._lock:
            self.tally[what] += 1

    def other_port(self, port: int) -> int:
        return self.ports[self.ports.index(port) - 1]


def _send(
    port: int, timeout: float, method: str, path: str, body: Json | None, headers: Json
) -> http.client.HTTPConnection:
    connection = http.client.HTTPConnection("127.0.0.1", port, timeout=timeout)
    content = None if body is None else orjson.dumps(body)
    connection.request(method, f"/api/v1{path}", content, {"Content-Type": "application/json", **headers})
    return connection


class Person:
    """A guest, or with a password a registered user. It keeps to a server until that fails it."""

    def __init__(self, network: Network, lossy: bool = True, **account: str) -> None:
        self.network = network
        self.headers: Json = {}
        self.lossy = False
        self.port = random.choice(network.ports)
        self.attempts: list[Attempt] = []
        self._wary_until = dict.fromkeys(network.ports, 0.0)
        signed_in = self.call("POST", "/users", account) if account else self.call("POST", "/guests")
        self.lossy = lossy
        self.username = signed_in["user"]["username"]
        self.headers = {"Authorization": f"Bearer {signed_in['token']}"}

    def attempt(self, method: str, path: str, body: Json | None = None, **headers: str) -> Reply:
        held = int(wait[1]) if (wait := re.search(r"[?&]wait=(\d+)", path)) else 0
        port, timeout, started, outcome = self.port, self.network.patience + held, time.time(), ""
        try:
            with closing(_send(port, timeout, method, path, body, self.headers | headers)) as connection:
                reply = connection.getresponse()
                content, media_type = reply.read(), reply.getheader("Content-Type", "")
            outcome = str(reply.status)
        except NETWORK_ERRORS as error:
            outcome = type(error).__name__
            raise
        finally:
            self.attempts.append(Attempt(started, time.time() - started, port, f"{method} {path}", outcome))
        told = orjson.loads(content) if "json" in media_type else {"text": content.decode(errors="replace")}
        pause = reply.getheader("Retry-After", "")
        return Reply(reply.status, media_type, told, int(pause) if pause.isdecimal() else None)

    def call(self, method: str, path: str, body: Json | None = None, **headers: str) -> Json:
        """Send the same request until it is answered. A refusal that names no time to wait is a failure."""
        while time.monotonic() < self.network.give_up_at:
            luck, pause = random.random() if self.lossy and method == "POST" else 1, RETRY_SECONDS
            try:
                if luck < HUNG_UP_SHARE:  # The retry then races with this request.
                    with closing(_send(self.port, 1, method, path, body, self.headers | headers)):
                        time.sleep(0.005)
                    self.network.count("hang-ups")
                    self._turn_to(random.choice(self.network.ports))
                    continue
                reply = self.attempt(method, path, body, **headers)
            except NETWORK_ERRORS:
                self.network.count("broken connections")
                self._wary_until[self.port] = time.monotonic() + WARY_SECONDS
                self.port = self.network.other_port(self.port)
            else:
                if reply.status in (429, 503) and 0 < (reply.retry_after or 0) <= LONGEST_WAIT_SECONDS:
                    self.network.count(f"{reply.status} replies")
                    pause = reply.retry_after or 0
                elif reply.status >= 500:
                    self.network.complaints.append(f"{method} {path} gave {reply}")
                elif reply.status >= 300:
                    raise Refused(f"{method} {path} {body}", reply)
                elif luck < HUNG_UP_SHARE + LOST_REPLY_SHARE:
                    self.network.count("dropped replies")
                else:
                    return reply.body
                self._turn_to(self.network.other_port(self.port))
            time.sleep(pause)
        raise DrillFailure(f"time ran out at {method} {path}")

    def _turn_to(self, port: int) -> None:
        if time.monotonic() >= self._wary_until[port]:
            self.port = port


class Listener:
    """Follows a person's stream, and resumes it whenever it breaks."""

    def __init__(self, person: Person, include: str = "") -> None:
        self.person = person
        self._path = f"/me/stream?include={include}" if include else "/me/stream"
        self.versions: dict[str, list[int]] = defaultdict(list)
        #: Whatever came that is not a game's event.
        self.others: list[Json] = []
        self.was_reset = False
        self._last_id = ""
        self._has_place = threading.Event()
        threading.Thread(target=self._follow, daemon=True).start()
        self._has_place.wait(30)

    def _follow(self) -> None:
        network, port = self.person.network, self.person.port
        while time.monotonic() < network.give_up_at:
            headers = {**self.person.headers, "Last-Event-ID": self._last_id}
            port = network.other_port(port)
            with (
                suppress(*NETWORK_ERRORS),
                closing(_send(port, network.stream_patience, "GET", self._path, None, headers)) as line,
            ):
                reply = line.getresponse()
                if reply.status == 200:
                    if self._last_id:
                        network.count("resumed streams")
                    self._read(reply)
            time.sleep(4 * RETRY_SECONDS)

    def _read(self, reply: http.client.HTTPResponse) -> None:
        block: dict[bytes, bytes] = {}
        for line in reply:
            if line != b"\n":
                name, _, value = line.rstrip(b"\n").partition(b": ")
                block[name] = value
                continue
            if block.get(b"event") == b"reset":
                self.was_reset = True
            elif b"data" in block:
                event = orjson.loads(block[b"data"])
                if b"event" not in block and "game" in event and "version" in event:
                    self.versions[event["game"]].append(event["version"])
                else:
                    self.others.append(event)
            self._last_id, block = block.get(b"id", b"").decode() or self._last_id, {}
            self._has_place.set()


class Table:
    """One game, the people who play in it, and the moves that the service has acknowledged."""

    def __init__(self, network: Network, people: int, bots: int, lossy: bool = True) -> None:
        self.people = host, *guests = [Person(network, lossy) for _ in range(people)]
        self.listener = Listener(host)
        self.acknowledged: list[Move] = []
        seats = [{"kind": "me"}, *({"kind": "user", "username": guest.username} for guest in guests)]
        seats += [{"kind": "bot", "level": "easy"}] * bots
        form = {"seats": seats, "shuffle_seats": False}
        self.game = host.call("POST", "/games", form, **{"Idempotency-Key": uuid.uuid4().hex})
        self.path = f"/games/{self.game['id']}"
        for guest in guests:
            self.game = guest.call("POST", f"{self.path}/join")

    @property
    def in_play(self) -> bool:
        return self.game["status"] == "active"

    def play(self, pause: float) -> None:
        host = self.people[0]
        while self.in_play:
            if self.game["active_seat"] < len(self.people):
                host.network.calm.wait(random.uniform(0, 2 * pause))
                self.submit(self.next_move())
            else:
                host.call("GET", f"{self.path}/events?after={self.game['version']}&wait=10")
                self.game = host.call("GET", self.path)

    def next_move(self) -> Move:
        seat = self.game["active_seat"]
        if self.game["your_seat"] != seat:
            self.game = self.people[seat].call("GET", self.path)
        version = self.game["version"]
        if self.game["active_seat"] != seat or "prompt" not in self.game:
            raise DrillFailure(f"{self.path} has gone back on what it acknowledged, to version {version}")
        return Move(self.game["id"], version, seat, tuple(plan(self.game)))

    def submit(self, move: Move) -> None:
        body = {"version": move.version, "actions": move.actions}
        self.game = self.people[move.seat].call("POST", f"{self.path}/moves", body)
        self.acknowledged.append(move)
