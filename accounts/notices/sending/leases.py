"""A worker's hold on a delivery, which is long, and on its lane, which lasts while it shows life."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import timedelta

from django.core.cache import cache
from django.db import IntegrityError
from django.db.models import Exists, QuerySet
from django.utils import timezone

from accounts.notices.models import Delivery
from accounts.notices.sending import backlog
from fivepeaks.core.broker import link

Status = Delivery.Status

LEASE = timedelta(seconds=90)
SIGN_EVERY_SECONDS = 1.0
SILENCE_SECONDS = 3


def busy_lanes() -> set[str]:
    return set(_sending().values_list("lane", flat=True))


def claim(lane: str, share: str) -> Delivery | None:
    free = backlog.due().filter(~Exists(_sending().filter(lane=lane)))
    own = free.filter(lane=lane, share=share).select_related("user", "webhook", "subscription")
    delivery = own.order_by("due_at", "pk").first()
    if delivery is None:
        return None
    now = timezone.now()
    try:
        # In no transaction, so that a worker that freezes here holds no lock.
        claimed = free.filter(pk=delivery.pk, attempts=delivery.attempts).update(
            status=Status.SENDING, due_at=now + LEASE, attempts=delivery.attempts + 1, attempted_at=now
        )
    except IntegrityError:  # Another worker took a different row of this lane at the same moment.
        return None
    delivery.attempts += 1
    return delivery if claimed else None


@contextmanager
def showing_life(delivery: Delivery) -> Iterator[None]:
    done = threading.Event()

    def sign() -> None:
        while not done.wait(SIGN_EVERY_SECONDS):
            link.guarded(lambda: cache.set(_sign_of(delivery.pk), True, SILENCE_SECONDS))

    threading.Thread(target=sign, daemon=True).start()
    try:
        yield
    finally:
        done.set()


def free_abandoned_lanes() -> None:
    """The delivery itself stays due at the end of its lease: its worker may thaw, and finish it."""
    now = timezone.now()
    slow = _sending().filter(attempted_at__lte=now - timedelta(seconds=SILENCE_SECONDS))
    for pk, attempts, lease_end in list(slow.values_list("pk", "attempts", "due_at")):
        if (lease_end and lease_end <= now) or not _shows_life(pk):
            _sending().filter(pk=pk, attempts=attempts).update(status=Status.PENDING, outcome="interrupted")


def _shows_life(delivery_id: int) -> bool:
    return bool(link.guarded(lambda: cache.get(_sign_of(delivery_id))))


def _sign_of(delivery_id: int) -> str:
    return f"sending:{delivery_id}"


def _sending() -> QuerySet[Delivery]:
    return Delivery.objects.filter(status=Status.SENDING)
