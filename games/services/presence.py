"""Whether the host of a live table is still there: reading games, listing them, or with a stream open."""

from datetime import timedelta

from django.db import transaction
from django.db.models import Value
from django.db.models.functions import Least
from django.utils import timezone

from accounts.models import User
from fivepeaks.core.live.hub import hub
from games.models import Game
from games.services import feed, schedule

#: How often each web process calls `store`.
STORE_SECONDS = 30

_readers: set[int] = set()


def note(user: User | None) -> None:
    """In this process's memory, so that a read stays a read."""
    if user:
        _readers.add(user.pk)


def store() -> None:
    """Mark the tables whose hosts this process has seen since the last time, or holds a stream for.

    Release 1.0.0 leaves a live table due only at its expiry. For such a table, the wait starts here.
    """
    readers, now = _readers.copy(), timezone.now()
    # Both visibilities are named so that the lobby's index serves.
    waiting = Game.objects.filter(visibility__in=Game.Visibility.values, status=Game.Status.WAITING)
    live = waiting.filter(turn_seconds__lt=schedule.LIVE_BELOW_SECONDS)
    latest_closing = now + timedelta(seconds=schedule.LIVE_BELOW_SECONDS)
    marked = [
        game_id
        for game_id, host_id, due_at in live.values_list("pk", "host", "due_at")
        if host_id in readers
        or hub.listeners(feed.user_topic(host_id))
        or (due_at and due_at > latest_closing)
    ]
    if marked:
        with transaction.atomic():
            # A game that is locked is left for the next time, so that this waits for nobody.
            free = live.filter(pk__in=marked).select_for_update(skip_locked=True, no_key=True)
            Game.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(
                host_seen_at=now, due_at=Least("due_at", Value(now + schedule.LEAST_PATIENCE))
            )
    _readers.difference_update(readers)
