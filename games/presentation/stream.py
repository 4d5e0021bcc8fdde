"""One person's events from all their games, as server-sent events."""

import re
from collections import defaultdict
from collections.abc import Callable, Collection, Iterator
from typing import Any
from uuid import UUID

from django.db.models import Q
from django.utils import translation

from accounts import tokens
from fivepeaks.core.encoding import encode
from games.models import Event, FeedEntry, Seat
from games.presentation import events
from games.services import feed

ENTRIES_PER_READ = 50
RECONNECT_MILLISECONDS = 2000

#: For each kind that is given to `feed.post`: what a user is shown of its facts, or None for nothing.
renderers: dict[str, Callable[[int, dict[str, Any]], dict[str, Any] | None]] = {}

_CURSOR = re.compile(r"([0-9]{1,18})-([0-9]{1,9})")


class UserStream:
    """A place in a feed: an entry, and the last of its events that was sent. Thousands are kept at once."""

    __slots__ = ("_entry_id", "_include", "_language", "_token_id", "_user_id", "_version", "behind", "topic")

    def __init__(self, user_id: int, token_id: int, include: Collection[str] = ()) -> None:
        """`include` names the kinds of entry that are wanted beside games' events."""
        self._include = include
        self.topic = feed.user_topic(user_id)
        self.behind = False
        self._user_id = user_id
        self._token_id = token_id
        self._language = translation.get_language()
        self._entry_id = self._version = 0

    def open(self, last_event_id: str) -> bytes:
        """Take up the place that a client names, or else the present, and give the stream's first bytes."""
        opening = b"retry: %d\n" % RECONNECT_MILLISECONDS
        if not self._resume(last_event_id):
            newest = feed.head(self._user_id)
            self._entry_id, self._version = newest.pk, newest.last_version
            if last_event_id:
                opening += b'event: reset\ndata: {"kind":"reset"}\n'
        # An id even with no event, so that a client that drops before its first one can still resume.
        return opening + b"id: %d-%d\n\n" % (self._entry_id, self._version)

    def read(self) -> bytes | None:
        unsent = Q(id__gt=self._entry_id) | Q(last_version__gt=self._version)
        feed_entries = FeedEntry.objects.filter(unsent, user_id=self._user_id, id__gte=self._entry_id)
        entries = list(feed_entries.order_by("id")[:ENTRIES_PER_READ])
        self.behind = len(entries) == ENTRIES_PER_READ
        if not entries:
            return b""
        if not tokens.is_live(self._token_id):
            return None
        if entries[0].pk == self._entry_id:
            entries[0].first_version = self._version + 1
        with translation.override(self._language):
            chunk = b"".join(self._messages(entries))
        self._entry_id, self._version = entries[-1].pk, entries[-1].last_version
        return chunk

    def _messages(self, entries: list[FeedEntry]) -> Iterator[bytes]:
        shown = self._shown_events(entries)
        for entry in entries:
            for version in range(entry.first_version, entry.last_version + 1):
                if event := shown.get((entry.game_id, version)):
                    yield b"id: %d-%d\ndata: %s\n\n" % (entry.pk, version, encode(event))
            if entry.kind in self._include and (news := renderers[entry.kind](self._user_id, entry.facts)):
                yield b"id: %d-0\nevent: %s\ndata: %s\n\n" % (entry.pk, entry.kind.encode(), encode(news))

    def _resume(self, cursor: str) -> bool:
        if not (match := _CURSOR.fullmatch(cursor)):
            return False
        self._entry_id, self._version = map(int, match.groups())
        return FeedEntry.objects.filter(
            id=self._entry_id,
            user_id=self._user_id,
            first_version__lte=self._version,
            last_version__gte=self._version,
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
