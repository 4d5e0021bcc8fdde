"""Table talk through the faults: each message is stored once, and heard once and in order."""

import itertools
import uuid
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial

from tools.drill.seeded.stage import Activity, Member, Stage
from tools.playing import Json

#: Slow enough for the service's usual rate limit.
PAUSE_SECONDS = 2.5
#: Fewer than one person may write in a game.
MESSAGES_A_GAME = 400
AWKWARD = "\n\ndata: 👩\u200d👧 שלום\u2028<b>"


class TableTalk(Activity):
    """Two people write at one table. A third has a stream as release 1.0.0's clients ask for it."""

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self.talkers = [stage.member(f"talker{number}", include="messages") for number in range(2)]
        self.bystander = stage.member("bystander")
        self.match = stage.invite([*self.talkers, self.bystander])
        for seat in (1, 2):
            self.match.call(seat, "POST", "/join")
        self.path = f"/games/{self.match.id}/messages"
        self.acknowledged: list[Json] = []
        #: What the bystander has read, by asking for all after the last.
        self.polled: list[Json] = []

    def jobs(self) -> Iterable[Callable[[], None]]:
        return [*(partial(self._talk, person) for person in self.talkers), self._follow]

    def _talk(self, person: Member) -> None:
        for number in itertools.takewhile(lambda _: not self.stage.calm, range(MESSAGES_A_GAME)):
            body, key = {"text": f"{number}{AWKWARD}"}, {"Idempotency-Key": uuid.uuid4().hex}
            self.acknowledged.append(person.call("POST", self.path, body, **key) | body)
            self.stage.pause(PAUSE_SECONDS)

    def _follow(self) -> None:
        while not self.stage.calm:
            self._poll(self.polled)
            self.stage.pause(PAUSE_SECONDS)
        # An event after the messages, which the audit of streams then looks for.
        self.match.call(2, "POST", "/resign")

    def _poll(self, read: list[Json]) -> list[Json]:
        while page := self.bystander.call("GET", f"{self.path}?after={read[-1]['id'] if read else 0}")[
            "results"
        ]:
            read += page
        return read

    def awaited(self) -> Iterator[str]:
        for person in self.talkers:
            heard = [event for event in person.listener.others if event["kind"] == "message"]
            yield from differences(f"the stream of {person.username}", self.acknowledged, heard)

    def check(self) -> Iterator[str]:
        yield from differences("the list", self.acknowledged, self._poll([]))
        yield from differences("a reader who followed the list", self.acknowledged, self._poll(self.polled))
        if others := self.bystander.listener.others:
            yield f"a stream that did not ask for messages got {others[0]}"
        unread = self.bystander.call("GET", f"/games/{self.match.id}/chat")["unread"]
        if unread != len(self.acknowledged):
            yield f"{unread} messages are unread, of {len(self.acknowledged)}"

    def summary(self) -> str:
        return f"{len(self.acknowledged)} messages at a table"


def differences(where: str, acknowledged: Sequence[Json], found: Sequence[Json]) -> Iterator[str]:
    sent, got = (
        [(each["id"], each["username"], each["text"]) for each in side] for side in (acknowledged, found)
    )
    for message in sorted(set(sent) - set(got)):
        yield f"{where} lacks the message {message}"
    for message in sorted(set(got) - set(sent)):
        yield f"{where} has the message {message}, which nobody was told had been posted"
    if got != sorted(set(got)):
        yield f"{where} repeats messages or has them out of order: {[id for id, _, _ in got]}"
