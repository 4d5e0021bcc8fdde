"""One person's events from all their games, as server-sent events."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Q
from django.utils import translation

from fivepeaks.core.encoding import encode, present
from games.models import Event, FeedEntry, Seat
from games.presentation import events
from games.services import feed

ENTRIES_PER_READ = 50
EVENTS_PER_READ = 200
RECONNECT_MILLISECONDS = 2000

_CURSOR = re.compile(r"([0-9]{1,18})-([0-9]{1,9})")
# JSON leaves these as they are, but some clients' line readers break at them.
_LINE_BREAKS = {mark.encode(): b"\\u%04x" % ord(mark) for mark in "\x85\u2028\u2029"}

Render = Callable[[int, dict[str, Any]], dict[str, Any] | None]


class News(NamedTuple):
    #: The name in `?include=` that asks for it.
    include: str
    render: Render


news: dict[str, News] = {}


def register(kind: str, render: Render, *, include: str) -> None:
    """Send what `feed.post` is given as `kind`, in events of that name, to streams that ask for `include`.

    `render(user_id, facts)` runs at each reading, and gives None to send nothing. If the entry names a game,
    its id is added as `game` both to the facts and to what is sent.
    """
    news[kind] = News(include, render)


class UserStream:
    """A reader of one person's feed. Thousands are kept at once."""

    __slots__ = ("_user_id", "behind", "place", "question", "topic")

    def __init__(self, user_id: int, include: Collection[str] = ()) -> None:
        """`include` names the news that is wanted beside games' events. Unknown names are ignored."""
        self._user_id = user_id
        self.topic = feed.user_topic(user_id)
        kinds = tuple(kind for kind, offer in news.items() if offer.include in include)
        self.question: Any = (translation.get_language(), kinds)
        #: An entry's id, and the last of its events that was sent.
        self.place: Any = (0, 0)
        self.behind = False

    def open(self, last_event_id: str) -> bytes:
        """Take up the place that a client names, or else the present, and give the stream's first bytes."""
        opening = b"retry: %d\n" % RECONNECT_MILLISECONDS
        if not self._resume(last_event_id):
            newest = feed.head(self._user_id)
            self.place = newest.pk, newest.last_version
            if last_event_id:
                opening += b'event: reset\ndata: {"kind":"reset"}\n'
        # An id even with no event, so that a client that drops before its first one can still resume.
        return opening + b"id: %d-%d\n\n" % self.place

    def read(self) -> bytes:
        entries = self._unsent()
        if not entries:
            return b""
        with translation.override(self.question[0]):
            chunk = b"".join(self._messages(entries))
        self.place = entries[-1].pk, entries[-1].last_version
        return chunk

    def _unsent(self) -> list[FeedEntry]:
        """The next entries, cut down to the events that one read takes."""
        entry_id, version = self.place
        unsent = Q(id__gt=entry_id) | Q(last_version__gt=version)
        found = FeedEntry.objects.filter(unsent, user_id=self._user_id, id__gte=entry_id).order_by("id")
        entries, room = [], EVENTS_PER_READ
        for entry in found[:ENTRIES_PER_READ]:
            if entry.pk == entry_id:
                entry.first_version = version + 1
            entry.last_version = min(entry.last_version, entry.first_version + room - 1)
            entries.append(entry)
            room -= entry.last_version - entry.first_version + 1
            if not room:
                break
        self.behind = not room or len(entries) == ENTRIES_PER_READ
        return entries

    def _messages(self, entries: list[FeedEntry]) -> Iterator[bytes]:
        shown = self._shown_events(entries)
        for entry in entries:
            for version in range(entry.first_version, entry.last_version + 1):
                if event := shown.get((entry.game_id, version)):
                    yield b"id: %d-%d\ndata: %s\n\n" % (entry.pk, version, encode(event))
            if entry.kind in self.question[1]:
                yield self._news(entry)

    def _news(self, entry: FeedEntry) -> bytes:
        about = present(game=entry.game_id)
        shown = news[entry.kind].render(self._user_id, about | entry.facts)
        if shown is None:
            return b""
        data = encode({"kind": entry.kind, **about, **shown})
        for mark, escaped in _LINE_BREAKS.items():
            data = data.replace(mark, escaped)
        return b"id: %d-0\nevent: %s\ndata: %s\n\n" % (entry.pk, entry.kind.encode(), data)

    def _resume(self, cursor: str) -> bool:
        if not (match := _CURSOR.fullmatch(cursor)):
            return False
        self.place = entry_id, version = int(match[1]), int(match[2])
        return FeedEntry.objects.filter(
            id=entry_id,
            user_id=self._user_id,
            first_version__lte=version,
            last_version__gte=version,
        ).exists()

    def _shown_events(self, entries: list[FeedEntry]) -> dict[tuple[UUID | None, int], dict[str, Any]]:
        seats: dict[UUID, list[Seat]] = defaultdict(list)
        viewer: dict[UUID, Seat] = {}
        for seat in Seat.objects.filter(game__in={entry.game_id for entry in entries}).select_related("user"):
            seats[seat.game_id].append(seat)
            if seat.user_id == self._user_id:
                viewer[seat.game_id] = seat
        runs = Q()
        for entry in entries:
            runs |= Q(game_id=entry.game_id, version__range=(entry.first_version, entry.last_version))
        return {
            (stored.game_id, stored.version): {
                "game": stored.game_id,
                **events.event(stored, seats[stored.game_id], viewer.get(stored.game_id)),
            }
            for stored in Event.objects.filter(runs).select_related("user")
        }


def _seen(user_id: int, facts: dict[str, Any]) -> dict[str, Any] | None:
    seat = Seat.objects.filter(game=facts["game"], user=user_id).only("seen_version").first()
    return {"version": seat.seen_version} if seat else None


register("seen", _seen, include="seen")
