"""Web Push through the faults: correspondents with a phone each, and a tablet that has unsubscribed."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack

from tools.drill.seeded import notices, players
from tools.drill.seeded.notices import Notice, Owed
from tools.drill.seeded.stage import Stage
from tools.push_sink import Push, PushSink


class Pushes(players.Correspondence):
    name = "mobile"

    def __init__(self, stage: Stage) -> None:
        super().__init__(stage)
        self._exits = ExitStack()
        self.sink = self._exits.enter_context(PushSink(self.people[0].call("GET", "/push-key")["public_key"]))
        for person in self.people:
            person.call("POST", "/me/push-subscriptions", self.sink.subscribe(person.username))
            person.call("POST", "/me/push-subscriptions", self.sink.subscribe(f"{person.username}-tablet"))
            del self.sink.devices[f"{person.username}-tablet"]

    def jobs(self) -> Iterable[Callable[[], None]]:
        return [*super().jobs(), self._refuse_now_and_then]

    def awaited(self) -> Iterator[str]:
        yield from missing(self._owed, list(self.sink.received))
        tried = {about.username for about in self._owed}
        for (endpoint,) in self.stage.site.rows("SELECT endpoint FROM notices_pushsubscription"):
            name = endpoint.rpartition("/")[2]
            if name.endswith("-tablet") and name.removesuffix("-tablet") in tried:
                yield f"the dead push subscription {name} is still there"

    def check(self) -> Iterator[str]:
        self._exits.close()
        yield from (f"a push was refused: {fault}" for fault in self.sink.faults)
        yield from complaints(self._owed, self.sink.received)

    def summary(self) -> str:
        refused = sum(not push.accepted for push in self.sink.received)
        return f"{len(self.sink.received)} pushes were decrypted, and {refused} of them told to come again"

    @property
    def _owed(self) -> list[Owed]:
        return [about for about in self.stage.owed if about.username in self.sink.devices]

    def _refuse_now_and_then(self) -> None:
        while not self.stage.calm:
            self.sink.replies[:] = [(429, {"Retry-After": "2"})]
            self.stage.pause(20)
        self.sink.replies.clear()


def missing(owed: Iterable[Owed], received: Iterable[Push]) -> Iterator[str]:
    came = {_notice(push).about for push in received if push.accepted}
    return (
        f"{each.username} got no {each.kind} push for game {each.game}" for each in owed if each not in came
    )


def complaints(owed: list[Owed], received: list[Push]) -> Iterator[str]:
    yield from notices.doubled(owed, map(_notice, received))
    topics: dict[tuple[str, str], str] = {}
    for push in received:
        about, topic, data = _notice(push).about, push.headers.get("topic"), push.payload["data"]
        if not topic or topics.setdefault((push.device, about.game), topic) != topic:
            yield f"{push.device}'s {about.kind} push for game {about.game} would replace no other"
        if data["username"] != push.device or (
            about.kind == "your_turn" and about in owed and data["badge"] < 1
        ):
            yield f"{push.device} got a push with a wrong name or badge: {push.payload}"


def _notice(push: Push) -> Notice:
    data = push.payload["data"]
    about = Owed(push.payload["type"], push.device, data.get("game", ""))
    return Notice("push", about, push.payload["id"], data.get("version"))
