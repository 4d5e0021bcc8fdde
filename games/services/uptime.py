"""Knowing when the service was down, so that nobody's clock pays for it."""

import logging
import os
import socket
from contextlib import suppress
from datetime import datetime, timedelta

from django.core.cache import cache
from django.db import Error as DatabaseError
from django.utils import timezone

from fivepeaks.core.broker import link
from fivepeaks.core.db import space
from games.models import Outage, UptimeMark

logger = logging.getLogger(__name__)

#: A longer gap between marks is an outage.
LONGEST_GAP = timedelta(seconds=3)
#: Holds the process that has last found the disk full, until a little after its next mark is due.
FULL_DISK_KEY = "full_disk"
FULL_DISK_SECONDS = 2

_last_mark_failed = False


def mark() -> None:
    """Note that the service is up. Every web process calls this each second."""
    global _last_mark_failed
    if _anyone_finds_the_disk_full():
        logger.warning("The database's disk is full.")
        return
    try:
        _store_mark()
    except DatabaseError:
        _last_mark_failed = True
        raise
    _last_mark_failed = False


def can_write() -> bool:
    """As far as this process knows. After a failure it tries again, to learn of a recovery at once."""
    if _last_mark_failed:
        with suppress(DatabaseError):
            mark()
    return not (_last_mark_failed or space.is_short())


def last_up() -> datetime | None:
    return UptimeMark.objects.values_list("at", flat=True).first()


def _anyone_finds_the_disk_full() -> bool:
    """A mark still fits on a full disk, so a process that has seen no write fail would hide the outage."""
    this_process = f"{socket.gethostname()} {os.getpid()}"
    if space.is_short():
        link.guarded(lambda: cache.set(FULL_DISK_KEY, this_process, FULL_DISK_SECONDS))
        return True
    return link.guarded(lambda: cache.get(FULL_DISK_KEY)) not in (None, this_process)


def _store_mark() -> None:
    # No transaction, which a frozen process could hold against the others. Outages may overlap, harmlessly.
    now, last = timezone.now(), last_up()
    if last is None:
        UptimeMark.objects.bulk_create([UptimeMark(pk=1, at=now)], ignore_conflicts=True)
        return
    if now - last > LONGEST_GAP:
        Outage.objects.create(started_at=last, ended_at=now)
    UptimeMark.objects.filter(at__lt=now).update(at=now)
