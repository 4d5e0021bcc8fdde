"""What activities share: people with mail and webhooks, their games, and the interface of an activity."""

import re
import time
import uuid
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any
from urllib.parse import urlsplit

import requests

from tools.drill.clients import Listener, Move, Network, Person
from tools.drill.seeded.notices import Owed
from tools.drill.seeded.schedule import Inflicted
from tools.drill.seeded.site import Site
from tools.playing import Json, plan
from tools.sinks import MailSink, WebhookSink

PASSWORD = "a long walk uphill"


class Member(Person):
    """A registered user with a verified address, a webhook and an open stream."""

    def __init__(self, network: Network, name: str, mail: MailSink, hooks: WebhookSink, include: str) -> None:
        super().__init__(network, lossy=False, username=name, password=PASSWORD)
        self.call("PUT", "/me/email", {"email": f"{name}@example.org", "password": PASSWORD})
        letter = mail.wait_for(lambda message: message["To"] == f"{name}@example.org", timeout=60)
        self._follow_link(re.findall(r"http://\S+", letter.get_body().get_content())[0])
        url = f"{hooks.url}/{name}"
        hooks.secrets[urlsplit(url).path] = self.call("POST", "/me/webhooks", {"url": url})["secret"]
        self.listener = Listener(self, include)
        self.lossy = True

    def _follow_link(self, link: str) -> None:
        with requests.Session() as browser:
            browser.trust_env = False
            page = browser.get(urlsplit(link)._replace(netloc=f"127.0.0.1:{self.port}").geturl(), timeout=30)
            form = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
            browser.post(page.url, data=form, timeout=30).raise_for_status()


@dataclass
class Match:
    """A game as its people know it. They have the first seats."""

    people: Sequence[Member]
    game: Json
    #: Seats whose people let their clocks run out on purpose.
    idle: Sequence[int] = ()
    acknowledged: list[Move] = field(default_factory=list)

    @property
    def id(self) -> str:
        return self.game["id"]

    def call(self, seat: int, method: str, path: str = "", body: Json | None = None) -> None:
        """A request whose reply is the game."""
        self.game = self.people[seat].call(method, f"/games/{self.id}{path}", body)

    def wait_for_change(self) -> None:
        """For a second at most, since a poll that a frozen server holds costs the next player time."""
        if self.people[0].call("GET", f"/games/{self.id}/events?after={self.game['version']}&wait=1")[
            "events"
        ]:
            self.call(0, "GET")

    def move(self) -> None:
        """`game` must be the view of the person to move."""
        move = Move(self.id, self.game["version"], self.game["your_seat"], tuple(plan(self.game)))
        self.call(move.seat, "POST", "/moves", {"version": move.version, "actions": move.actions})
        self.acknowledged.append(move)


@dataclass
class Stage:
    seed: int
    site: Site
    network: Network
    mail: MailSink
    hooks: WebhookSink
    faults: list[Inflicted]
    #: Their moves, clocks, logs and streams are all checked.
    matches: list[Match] = field(default_factory=list)
    #: Notices that must arrive, by mail and by webhook.
    owed: list[Owed] = field(default_factory=list)

    @property
    def calm(self) -> bool:
        """Whether the faults are over."""
        return self.network.calm.is_set()

    def pause(self, seconds: float) -> None:
        self.network.calm.wait(seconds)

    def member(self, name: str, include: str = "") -> Member:
        return Member(self.network, name, self.mail, self.hooks, include)

    def invite(
        self, people: Sequence[Member], bots: Sequence[str] = (), idle: Sequence[int] = (), **form: Any
    ) -> Match:
        """The first of the people creates a game."""
        seats = [{"kind": "me"}, *({"kind": "user", "username": guest.username} for guest in people[1:])]
        seats += [{"kind": "bot", "level": level} for level in bots]
        form |= {"seats": seats, "shuffle_seats": False}
        game = people[0].call("POST", "/games", form, **{"Idempotency-Key": uuid.uuid4().hex})
        self.matches.append(match := Match(people, game, idle))
        return match

    def during(self, start: float, end: float | None = None) -> list[Inflicted]:
        end = end or time.time()
        return [fault for fault in self.faults if fault.hit and fault.began <= end and start <= fault.ended]


class Activity:
    """Something that is done, or checked, through the faults. It is made before the first of them."""

    def __init__(self, stage: Stage) -> None:
        self.stage = stage

    def jobs(self) -> Iterable[Callable[[], None]]:
        """Each runs in a thread, and returns soon after `stage.calm`. It may raise `DrillFailure`."""
        return ()

    def awaited(self) -> Iterable[str]:
        """What has yet to happen, after the jobs. It is asked until it is empty or time is up."""
        return ()

    def check(self) -> Iterable[str]:
        """Complaints, each with its evidence. It is asked once, at the end."""
        return ()

    def summary(self) -> str:
        """What it saw, so that a run in which nothing happened doesn't look like a good one."""
        return ""
