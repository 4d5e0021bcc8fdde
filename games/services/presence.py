"""Whether the host of a live table is still there: reading games, listing them, or with a stream open."""

from django.db import transaction
from django.utils import timezone

from accounts.models import User
from fivepeaks.core.live.hub import hub
from games.models import Game
from games.services import feed

#: How often each web process calls `store`.
STORE_SECONDS = 30

_readers: set[int] = set()


def note(user: User | None) -> None:
    """In this process's memory, so that a read stays a read."""
    if user:
        _readers.add(user.pk)


def store() -> None:
    """Mark the tables whose hosts this process has seen since the last time, or holds a stream for."""
    readers = _readers.copy()
    if not (readers or hub.listeners()):
        return
    # Both visibilities are named so that the lobby's index serves.
    waiting = Game.objects.filter(visibility__in=Game.Visibility.values, status=Game.Status.WAITING)
    live = waiting.filter(host_seen_at__isnull=False)
    attended = [
        game_id
        for game_id, host_id in live.values_list("pk", "host")
        if host_id in readers or hub.listeners(feed.user_topic(host_id))
    ]
    if attended:
        with transaction.atomic():
            # A game that is locked is left for the next time, so that this waits for nobody.
            free = live.filter(pk__in=attended).select_for_update(skip_locked=True, no_key=True)
            Game.objects.filter(pk__in=list(free.values_list("pk", flat=True))).update(
                host_seen_at=timezone.now()
            )
    _readers.difference_update(readers)
