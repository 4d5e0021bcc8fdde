"""Taking deliveries out of the outbox: claim one, send it outside any transaction, record what happened."""

import logging
import random
import time
from collections.abc import Callable
from dataclasses import replace
from datetime import datetime, timedelta

from django.conf import settings
from django.db.models import Exists, OuterRef
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import PersonalToken, User
from accounts.notices import kinds
from accounts.notices.models import Delivery, OptIn, Webhook
from accounts.notices.sending import backlog, leases, mail, push, results, webhooks
from accounts.notices.sending.backlog import Job, due
from accounts.notices.sending.results import Result
from accounts.notices.sending.threads import threads
from accounts.notices.services import preferences, subscriptions
from accounts.tokens import apps_access, origins
from fivepeaks.core import shares

__all__ = ["attempt_next", "due", "next_lane", "prune"]

logger = logging.getLogger(__name__)

Status = Delivery.Status

BACK_OFF_SECONDS = (5, 30, 120, 600, 1800, 3600, 7200, 14400)
JITTER = 0.2
NOTICE_LIFETIME = timedelta(days=3)
ACCOUNT_MAIL_LIFETIME = timedelta(days=1)
HISTORY = timedelta(days=7)
ADVANCE_SECONDS = 0.5
PRUNE_BATCH = 500

_ledger = shares.Ledger("deliveries")


def next_lane() -> str | None:
    """A lane that has work, and if possible an idle one. None if nothing is due."""
    lanes = [job.lane for job in backlog.oldest()]
    return min(lanes, key=leases.busy_lanes().__contains__) if lanes else None


def attempt_next(call_another: Callable[[str], None]) -> bool:
    """Try a delivery of whoever has had the least. False if there is none that this worker may start.

    If more could start, `call_another` is given a lane before the sending begins.
    """
    jobs = _jobs_in_turn()
    for place, job in enumerate(jobs, 1):
        with threads.taken_for(job) as admitted:
            if admitted and (delivery := leases.claim(job.lane, job.share)):
                with leases.showing_life(delivery):
                    if place < len(jobs):
                        call_another(jobs[place].lane)
                    _carry(delivery)
                return True
    return False


def prune() -> None:
    now = timezone.now()
    # Secrets are wiped on time even if no worker takes deliveries.
    Delivery.objects.filter(
        kind=kinds.ACCOUNT_MAIL, due_at__lte=now, created_at__lt=now - ACCOUNT_MAIL_LIFETIME
    ).update(status=Status.FAILED, outcome="expired", due_at=None, facts={}, share="")
    # Release 1.0.0, during an upgrade, leaves a token's webhooks, and a user's choices.
    Webhook.objects.exclude(token=None).filter(
        ~Exists(PersonalToken.objects.filter(pk=OuterRef("token")))
    ).delete()
    OptIn.objects.filter(~Exists(User.objects.filter(pk=OuterRef("user")))).delete()
    subscriptions.remove_ended()
    old = Delivery.objects.filter(created_at__lt=now - HISTORY)
    while batch := list(old.values_list("pk", flat=True)[:PRUNE_BATCH]):
        Delivery.objects.filter(pk__in=batch).delete()


def _jobs_in_turn() -> list[Job]:
    busy = leases.busy_lanes()
    jobs = [job for job in backlog.jobs() if job.lane not in busy and threads.admits(job)]
    places = {share: place for place, share in enumerate(_ledger.order(dict.fromkeys(j.share for j in jobs)))}
    return sorted(jobs, key=lambda job: places[job.share])


def _carry(delivery: Delivery) -> None:
    # A part is charged at once, or a share whose first send hangs would still pass for a newcomer.
    _ledger.charge(delivery.share, ADVANCE_SECONDS)
    began = time.monotonic()
    try:
        result = _attempt(delivery)
    except Exception:
        logger.exception("Delivery %s could not be prepared", delivery.pk)
        result = results.retry("server_error")
    _ledger.charge(delivery.share, time.monotonic() - began - ADVANCE_SECONDS)
    _record(delivery, result)


def _attempt(delivery: Delivery) -> Result:
    if timezone.now() > _expiry(delivery):
        return results.failed("expired")
    if delivery.kind == kinds.ACCOUNT_MAIL:
        return mail.send_account_mail(delivery)
    user, webhook = delivery.user, delivery.webhook
    if user is None or not _wanted(delivery, user):
        return results.dropped("not_wanted")
    if webhook and not webhook.enabled and delivery.kind != kinds.TEST:
        return results.dropped("disabled")
    with translation.override(user.language or settings.LANGUAGE_CODE):
        message = _compose(delivery, user)
        if message is None:
            return results.dropped("outdated")
        if message.url.startswith("/"):
            message = replace(message, url=settings.PUBLIC_URL + message.url)
        if delivery.subscription:
            return push.send(delivery, delivery.subscription, user, message, _expiry(delivery))
        if webhook:
            return webhooks.send(delivery, webhook, user, message)
        return mail.send_notice(delivery, user, message)


def _wanted(delivery: Delivery, user: User) -> bool:
    """Asked at every attempt, since a user may unsubscribe or revoke an app while a notice waits."""
    if user.closing_since or not _has_destination(delivery, user):
        return False
    if delivery.kind == kinds.TEST:
        return user.is_active
    reaches = user.is_active or not kinds.named(delivery.kind).optional
    return reaches and delivery.channel in preferences.channels_for(user, delivery.kind)


def _has_destination(delivery: Delivery, user: User) -> bool:
    if delivery.channel == kinds.EMAIL:
        return bool(user.email)
    if delivery.subscription:
        return origins.is_live(delivery.subscription.origin)
    webhook = delivery.webhook
    if webhook is None or (webhook.token_id and not tokens.is_live(webhook.token_id)):
        return False
    if webhook.app_id and delivery.kind != kinds.TEST:
        return webhook.app_id in apps_access.authorised_app_ids(user.pk)
    return True


def _compose(delivery: Delivery, user: User) -> kinds.Message | None:
    if delivery.kind == kinds.TEST:
        if delivery.subscription:
            return kinds.Message(_("Test notice"), _("This device receives notices from Five Peaks."))
        return kinds.Message(_("Test notice"), _("Your webhook receives notices from Five Peaks."))
    return kinds.composers[delivery.kind](user, delivery.facts)


def _expiry(delivery: Delivery) -> datetime:
    lifetime = ACCOUNT_MAIL_LIFETIME if delivery.kind == kinds.ACCOUNT_MAIL else NOTICE_LIFETIME
    return delivery.created_at + lifetime


def _record(delivery: Delivery, result: Result) -> None:
    now = timezone.now()
    status, due_at = result.status, None
    if status == Status.PENDING:
        back_off = BACK_OFF_SECONDS[min(delivery.attempts, len(BACK_OFF_SECONDS)) - 1]
        wait = max(back_off * random.uniform(1 - JITTER, 1 + JITTER), result.pause_seconds)
        due_at = now + timedelta(seconds=wait)
        if delivery.kind == kinds.TEST or due_at > _expiry(delivery):
            status, due_at = Status.FAILED, None
    if result.pause_seconds:
        resume_at = now + timedelta(seconds=result.pause_seconds)
        waiting = Delivery.objects.filter(lane=delivery.lane, status=Status.PENDING, due_at__lt=resume_at)
        if delivery.channel == kinds.EMAIL:  # One recipient's domain can make the mail server slow.
            waiting = waiting.filter(share=delivery.share)
        waiting.update(due_at=resume_at)
    # `attempts` fences off a worker whose lease has passed to another.
    Delivery.objects.filter(pk=delivery.pk, attempts=delivery.attempts, due_at__isnull=False).update(
        status=status,
        due_at=due_at,
        outcome=result.outcome,
        reply_status=result.reply_status,
        facts=delivery.facts if due_at else {},
        share=delivery.share if due_at else "",
    )
