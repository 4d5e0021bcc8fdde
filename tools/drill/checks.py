"""What must hold during the faults, and after them. Each check yields its complaints."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from tools.drill.clients import Move, Reply

#: The whole shape, since an invite code or a folder's name can hold the prefix by chance.
TOKEN = re.compile(r"fp_[\w-]{43}", re.ASCII)


def exactly_once(acknowledged: Iterable[Move], stored: Iterable[Move]) -> Iterator[str]:
    sent, kept = Counter(acknowledged), Counter(stored)
    yield from (f"an acknowledged move was lost: {move}" for move in sent - kept)
    yield from (f"a move was doubled, or never sent: {move}" for move in kept - sent)


def all_finished(statuses: Mapping[str, str], created: Iterable[str]) -> Iterator[str]:
    yield from created_once(statuses, created)
    yield from (f"game {game} is {status}" for game, status in statuses.items() if status != "finished")


def created_once(stored: Iterable[str], created: Iterable[str]) -> Iterator[str]:
    kept, wanted = set(stored), set(created)
    yield from (f"game {game} is lost" for game in sorted(wanted - kept))
    yield from (f"game {game} was created twice" for game in sorted(kept - wanted))


def heard_everything(game: str, heard: list[int], version: int) -> Iterator[str]:
    if heard != list(range(1, version + 1)):
        yield f"the stream did not give events 1 to {version} of game {game} once and in order: {heard}"


def prompt(what: str, seconds: float, limit: float) -> Iterator[str]:
    if seconds > limit:
        yield f"{what} took {seconds:.2f} s, over the limit of {limit} s"


def is_unavailable(reply: Reply) -> Iterator[str]:
    expected = (503, "application/problem+json", "service_unavailable")
    if (reply.status, reply.media_type, reply.body.get("code")) != expected:
        yield f"with the database away, the answer was {reply.status}: {str(reply.body)[:200]}"
