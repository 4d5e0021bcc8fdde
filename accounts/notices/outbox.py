"""Putting notices in the outbox. Each function joins the caller's transaction and sends nothing itself."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import Q
from django.utils import timezone

from accounts.models import User
from accounts.notices import kinds, tasks
from accounts.notices.kinds import GAME_OVER, INVITATION, KINDS, TIME_LOW, YOUR_TURN, Message, register
from accounts.notices.models import Delivery, Mute, Webhook
from accounts.tokens import apps_access
from fivepeaks.core.broker.tasks import send_on_commit

__all__ = [
    "GAME_OVER",
    "INVITATION",
    "KINDS",
    "TIME_LOW",
    "YOUR_TURN",
    "Message",
    "post",
    "register",
    "send_mail",
    "send_test",
]


def post(user: User, kind: str, facts: dict[str, Any]) -> None:
    """Queue a notice on each channel that the user wants. `facts` must be JSON, and go to its composer."""
    if kind not in KINDS:
        raise ValueError(f"“{kind}” is not one of {', '.join(KINDS)}")
    if not user.reachable:
        return
    owned = Q(user=user) | Q(app__in=apps_access.authorised_app_ids(user.pk))
    rows = [_to_webhook(hook, user, kind, facts) for hook in Webhook.objects.filter(owned, enabled=True)]
    if user.email and settings.MAIL_ENABLED:
        delay = settings.TURN_MAIL_DELAY_SECONDS if kind == YOUR_TURN else 0
        rows.append(
            Delivery(
                user=user,
                channel=kinds.EMAIL,
                kind=kind,
                facts=facts,
                lane=_shared_lane("mail", user),
                due_at=timezone.now() + timedelta(seconds=delay),
            )
        )
    if rows:
        muted = set(Mute.objects.filter(user=user, kind=kind).values_list("channel", flat=True))
        _queue([row for row in rows if row.channel not in muted])


def send_mail(*, to: str, subject: str, body: str, user: User | None = None) -> None:
    """Queue mail about an account. It goes whatever the preferences, also to an unverified address."""
    facts = {"to": to, "subject": str(subject), "body": str(body)}
    # A lane of its own, so that a password reset never waits behind notices.
    _queue([Delivery(user=user, channel=kinds.EMAIL, kind=kinds.ACCOUNT_MAIL, facts=facts, lane="account")])


def send_test(webhook: Webhook, user: User) -> Delivery:
    row = _to_webhook(webhook, user, kinds.TEST, {})
    _queue([row])
    return row


def _to_webhook(webhook: Webhook, user: User, kind: str, facts: dict[str, Any]) -> Delivery:
    if webhook.app_id is None:
        channel, lane = kinds.WEBHOOKS, webhook.id.hex
    else:
        channel, lane = kinds.APPS, _shared_lane(webhook.id.hex, user)
    return Delivery(user=user, webhook=webhook, channel=channel, kind=kind, facts=facts, lane=lane)


def _shared_lane(destination: str, user: User) -> str:
    return f"{destination}:{user.pk % settings.DELIVERY_LANES}"


def _queue(rows: list[Delivery]) -> None:
    Delivery.objects.bulk_create(rows)
    now = timezone.now()
    for row in rows:
        if row.due_at and row.due_at <= now:
            send_on_commit(tasks.deliver, row.lane)
