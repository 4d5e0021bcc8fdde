"""Knowing when the service was down, so that nobody's clock pays for it."""

from datetime import datetime, timedelta

from django.db import transaction
from django.utils import timezone

from games.models import Outage, UptimeMark

#: A longer gap between marks is an outage.
LONGEST_GAP = timedelta(seconds=3)


def mark() -> None:
    """Note that the service is up. Every web process calls this each second."""
    with transaction.atomic():
        last, _ = UptimeMark.objects.select_for_update().get_or_create(pk=1, defaults={"at": timezone.now()})
        now = timezone.now()
        if now - last.at > LONGEST_GAP:
            Outage.objects.create(started_at=last.at, ended_at=now)
        if now > last.at:
            UptimeMark.objects.filter(pk=1).update(at=now)


def last_up() -> datetime | None:
    return UptimeMark.objects.values_list("at", flat=True).first()
