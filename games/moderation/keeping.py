"""How long reports and the log are kept, and whose they are after a merge."""

from datetime import timedelta
from typing import Any

from django.db import transaction
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from games.moderation.models import Decision, Recipient, Report

KEPT_AFTER_CLOSING = timedelta(days=180)
KEPT_AT_MOST = timedelta(days=365)
PRUNE_BATCH = 500


def prune() -> None:
    now = timezone.now()
    too_old = Q(created_at__lt=now - KEPT_AT_MOST)
    reports = Report.objects.filter(too_old | Q(closed_at__lt=now - KEPT_AFTER_CLOSING))
    # These notes were for the reporters, and may name them.
    Decision.objects.filter(report__in=reports, kind__in=["dismiss", "close", "reopen"]).update(note="")
    for rows in (reports, Decision.objects.filter(too_old)):
        while batch := list(rows.values_list("pk", flat=True)[:PRUNE_BATCH]):
            rows.filter(pk__in=batch).delete()


@transaction.atomic
def merge(guest: User, user: User, **details: Any) -> None:
    Report.objects.filter(reporter=guest).update(reporter=user)
    Report.objects.filter(subject=guest).update(subject=user)
    Decision.objects.filter(subject=guest).update(subject=user)
    Recipient.objects.filter(user=guest).update(user=user)
