"""Each person's feed: the order in which their games' events, and other news, reach their stream."""

from collections import deque
from collections.abc import Collection
from datetime import timedelta
from typing import Any
from uuid import UUID, uuid4

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from fivepeaks.core.db import sql
from fivepeaks.core.live import hub
from games.models import FeedEntry

_LOCK_SPACE = 0x5EA7 << 48
PRUNE_BATCH = 20_000


def game_topic(game_id: UUID) -> str:
    return f"game:{game_id}"


def user_topic(user_id: int) -> str:
    return f"user:{user_id}"


def game_changed(
    db: Any, game_id: UUID, user_ids: Collection[int], first_version: int, last_version: int
) -> list[sql.Statement]:
    """The statements that add a game's new events to feeds. They must be the last of its transaction."""
    _wake_on_commit(db, f"{game_id}@{last_version}", [game_topic(game_id), *map(user_topic, user_ids)])
    return _additions(db, user_ids, game_id=game_id, first_version=first_version, last_version=last_version)


def post(
    user_ids: Collection[int],
    kind: str,
    facts: dict[str, Any],
    game_id: UUID | None = None,
    *,
    last: bool = False,
) -> None:
    """Add anything else to feeds, after a transaction's other writes. `presentation.stream` words it.

    With `game_id`, that game counts as changed in these people's lists. `last` is as for `sql.run`.
    """
    if user_ids:
        db = sql.database()
        sql.run(db, *news(db, user_ids, kind, facts, game_id), last=last)


def news(
    db: Any, user_ids: Collection[int], kind: str, facts: dict[str, Any], game_id: UUID | None
) -> list[sql.Statement]:
    """The statements of `post`, for a caller that sends them in one trip with its own."""
    _wake_on_commit(db, uuid4().hex, list(map(user_topic, user_ids)))
    return _additions(db, user_ids, game_id=game_id, kind=kind, facts=facts, first_version=0, last_version=0)


def head(user_id: int) -> FeedEntry:
    """The newest entry. A feed with none gets a marker, so that every cursor names an entry."""
    entries = FeedEntry.objects.filter(user_id=user_id).order_by("-id")
    if newest := entries.first():
        return newest
    with transaction.atomic():
        db = sql.database()
        sql.run(db, *_additions(db, [user_id], first_version=0, last_version=0), last=True)
    return entries.filter(game=None, kind="")[0]


def prune() -> None:
    """Drop old entries, lowest ids first, so that all that follows a surviving entry survives too."""
    cutoff = timezone.now() - timedelta(days=settings.STREAM_RETENTION_DAYS)
    while True:
        oldest = FeedEntry.objects.order_by("id").values_list("id", "created_at")[:PRUNE_BATCH]
        expired = [entry_id for entry_id, created_at in oldest if created_at < cutoff]
        if not expired:
            return
        FeedEntry.objects.filter(id__lte=expired[-1]).delete()


class CatchUp:
    """Finds changes whose announcement never reached this process, with one query for all its clients."""

    #: An entry may commit after one with a higher id, so each is looked for in this many polls.
    OVERLAP = 4

    def __init__(self) -> None:
        self._marks: deque[int] = deque(maxlen=self.OVERLAP)

    def poll(self) -> None:
        entries = FeedEntry.objects.order_by("id")
        newest = entries.values_list("id", flat=True).last() or 0
        if self._marks and hub.hub.listeners():
            recent = entries.filter(id__gt=self._marks[0]).values_list("id", "user", "game", "last_version")
            hub.announce_here(
                [
                    (f"{game}@{version}" if version else str(entry), [game_topic(game), user_topic(user)])
                    for entry, user, game, version in recent
                ]
            )
        self._marks.append(newest)


def _additions(db: Any, user_ids: Collection[int], **entry: Any) -> list[sql.Statement]:
    entries = [{"user_id": user_id, "created_at": timezone.now(), **entry} for user_id in user_ids]
    return _locks(db, user_ids) + sql.inserts(db, FeedEntry, entries)


def _wake_on_commit(db: Any, change: str, topics: list[str]) -> None:
    def wake_clients() -> None:
        hub.announce(change, topics)

    db.on_commit(wake_clients, robust=True)


def _locks(db: Any, user_ids: Collection[int]) -> list[sql.Statement]:
    # PostgreSQL hands out ids before the commit. Holding these locks from before the insert until the commit
    # makes one person's ids commit in order, so that a reader never skips one. SQLite has a single writer.
    if db.vendor != "postgresql":
        return []
    return [("SELECT pg_advisory_xact_lock(%s)", [_LOCK_SPACE + user_id]) for user_id in sorted(user_ids)]
