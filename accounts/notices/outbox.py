"""Putting notices in the outbox. Each function joins the caller's transaction and sends nothing itself."""

from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone

from accounts.models import User
from accounts.notices import kinds, tasks
from accounts.notices.kinds import (
    GAME_OVER,
    INVITATION,
    TIME_LOW,
    YOUR_TURN,
    Message,
    count_badges_with,
    register,
)
from accounts.notices.models import Delivery, PushSubscription, Webhook
from accounts.notices.services import destinations, preferences
from fivepeaks.core import shares

__all__ = [
    "GAME_OVER",
    "INVITATION",
    "TIME_LOW",
    "YOUR_TURN",
    "Message",
    "count_badges_with",
    "post",
    "register",
    "send_mail",
    "send_test",
    "send_test_push",
]


def post(user: User, kind: str, facts: dict[str, Any]) -> None:
    """Queue a notice on each channel that the user wants. `facts` must be JSON, and go to its composer."""
    described = kinds.named(kind)
    if not user.reachable:
        return
    rows = [_to(destination, user, kind, facts) for destination in destinations.of(user)]
    if user.email and settings.MAIL_ENABLED:
        delay = settings.TURN_MAIL_DELAY_SECONDS if described.mail_waits else 0
        rows.append(
            Delivery(
                user=user,
                channel=kinds.EMAIL,
                kind=kind,
                facts=facts,
                lane=_shared_lane("mail", user),
                share=_mail_share(user),
                due_at=timezone.now() + timedelta(seconds=delay),
            )
        )
    if rows:
        wanted = preferences.channels_for(user, kind)
        _queue([row for row in rows if row.channel in wanted])


def send_mail(*, to: str, subject: str, body: str, user: User | None = None) -> None:
    """Queue mail about an account. It goes whatever the preferences, also to an unverified address."""
    facts = {"to": to, "subject": str(subject), "body": str(body)}
    row = Delivery(user=user, channel=kinds.EMAIL, kind=kinds.ACCOUNT_MAIL, facts=facts)
    row.lane, row.share = kinds.ACCOUNT_LANE, _mail_share(user)
    _queue([row])


def send_test(webhook: Webhook, user: User) -> Delivery:
    row = _to(destinations.of_webhook(webhook), user, kinds.TEST, {})
    _queue([row])
    return row


def send_test_push(subscription: PushSubscription, user: User) -> None:
    _queue([_to(destinations.of_device(subscription), user, kinds.TEST, {})])


def _to(place: destinations.Destination, user: User, kind: str, facts: dict[str, Any]) -> Delivery:
    row = Delivery(user=user, channel=place.channel, kind=kind, facts=facts)
    if place.channel == kinds.PUSH:
        row.subscription_id = place.id
    else:
        row.webhook_id = place.id
    row.lane = _shared_lane(place.id.hex, user) if place.channel == kinds.APPS else place.id.hex
    row.share = place.share or shares.of_account(place.owner_id)
    row.due_at = max(filter(None, [row.due_at, place.resting_until]))
    return row


def _mail_share(user: User | None) -> str:
    """The address that caused the mail, and the account that it is for, with which the row is deleted."""
    address, _account = shares.split(shares.current())
    return address + shares.of_account(user.pk if user else None)


def _shared_lane(destination: str, user: User) -> str:
    return f"{destination}:{user.pk % settings.DELIVERY_LANES}"


def _queue(rows: list[Delivery]) -> None:
    Delivery.objects.bulk_create(rows)
    now = timezone.now()
    if lanes := [row.lane for row in rows if row.due_at and row.due_at <= now]:
        transaction.on_commit(lambda: tasks.wake_worker(lanes[0]), robust=True)
