"""What reached the mocks, and whether it is what was owed."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from typing import Any, NamedTuple

from tools.sinks import Call

CHANNELS = ("mail", "webhook")
#: Words of a mail's subject, by kind.
SUBJECTS = {
    "your_turn": "Your turn",
    "invitation": "invitation",
    "game_over": "is over",
    "tournament_over": "tournament has finished",
}
ONCE_A_GAME = ("invitation", "game_over")


class Owed(NamedTuple):
    kind: str
    username: str
    #: Or the tournament.
    game: str


class Notice(NamedTuple):
    channel: str
    about: Owed
    id: str
    #: The game's, which mail doesn't give.
    version: int | None = None


def from_mail(message: Any) -> Notice:
    subject = message["Subject"]
    kind = next((kind for kind, words in SUBJECTS.items() if words in subject), subject)
    game = re.search(r"[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}", message.get_body().get_content())
    about = Owed(kind, message.recipients[0].partition("@")[0], game[0] if game else "")
    return Notice("mail", about, message["Message-ID"])


def from_call(call: Call) -> Notice:
    data = call.payload["data"]
    about = Owed(
        call.payload["type"], call.path.rpartition("/")[2], data.get("game") or data.get("tournament", "")
    )
    return Notice("webhook", about, call.headers["webhook-id"], data.get("version"))


def missing(owed: Iterable[Owed], received: Iterable[Notice]) -> Iterator[str]:
    came = {(notice.channel, notice.about) for notice in received}
    for about in owed:
        for channel in CHANNELS:
            if (channel, about) not in came:
                yield f"{about.username} got no {about.kind} {channel} for game {about.game}"


def doubled(owed: Iterable[Owed], received: Iterable[Notice]) -> Iterator[str]:
    """A notice may come again, but only with the same id. What is owed is owed once."""
    once = set(owed)
    ids: dict[tuple[str, Owed, int | None], set[str]] = defaultdict(set)
    for channel, about, id, version in received:
        if about in once or about.kind in ONCE_A_GAME:
            ids[channel, about, None].add(id)
        elif about.kind == "your_turn" and version is not None:
            ids[channel, about, version].add(id)
    for (channel, about, _), seen in ids.items():
        if len(seen) > 1:
            yield f"{about.username} got one {about.kind} {channel} for game {about.game} as {sorted(seen)}"
