"""Sending a notice by Web Push (RFC 8030), and removing subscriptions that are dead."""

import hmac
from bisect import bisect_right
from datetime import datetime, timedelta
from email.utils import parseaddr
from functools import lru_cache
from http import HTTPStatus
from typing import Any

from django.conf import settings
from django.db.models import F
from django.utils import timezone
from django.utils.dateparse import parse_datetime

from accounts.models import User
from accounts.notices import kinds
from accounts.notices.kinds import Message
from accounts.notices.models import Delivery, PushSubscription
from accounts.notices.sending import calls, results, sealing
from accounts.notices.sending.results import Result
from accounts.notices.services import push_keys
from fivepeaks.core.encoding import encode

#: A subscription is removed once it has done nothing but fail for this long, and this often.
DEAD_AFTER, DEAD_AFTER_FAILURES = timedelta(days=5), 10
#: A signature lasts one to two such periods. RFC 8292 allows a day.
SIGNATURE_PERIOD_SECONDS = 6 * 3600
LEAST_TTL_SECONDS = 60
MAX_SUBJECT_LENGTH = 150
#: For a 429 that names no time.
DEFAULT_PAUSE_SECONDS = 30

_ESSENTIAL = ("user_id", "username", "language", "subject", "text", "badge")


def send(
    delivery: Delivery, subscription: PushSubscription, user: User, message: Message, expiry: datetime
) -> Result:
    topic = _topic(subscription, message.collapse_key)
    later = subscription.deliveries.filter(pk__gt=delivery.pk, topic=topic)
    if topic and later.exists():  # On the device, it would take the newer one's place.
        return results.dropped("replaced")
    content = _content(delivery, calls.data_of(user, message) | {"badge": kinds.badge_of(user)})
    keys = push_keys.from_text(subscription.p256dh), push_keys.from_text(subscription.auth)
    is_urgent = delivery.kind == kinds.TEST or kinds.named(delivery.kind).urgent
    headers = {
        "Authorization": _authorization(subscription),
        "Content-Encoding": "aes128gcm",
        "Content-Type": "application/octet-stream",
        "TTL": str(_seconds_to_live(message, expiry)),
        "Urgency": "high" if is_urgent else "normal",
        "User-Agent": "FivePeaks-Push/1",
        **({"Topic": topic} if topic else {}),
    }
    result = _judged(calls.post(subscription.endpoint, sealing.encrypt(content, *keys), headers))
    if topic and result.status == Delivery.Status.DELIVERED:
        Delivery.objects.filter(pk=delivery.pk).update(topic=topic)
    _note_health(subscription, result)
    return result


def _topic(subscription: PushSubscription, collapse_key: str) -> str:
    """Keyed for the device, so that a push service cannot tell who plays with whom."""
    digest = hmac.digest(subscription.auth.encode(), collapse_key.encode(), "sha256")
    return push_keys.to_text(digest[:24]) if collapse_key else ""


def _content(delivery: Delivery, data: dict[str, Any]) -> bytes:
    """The notice, with as much of its text as fits."""

    def written(**changes: str) -> bytes:
        notice = {"id": calls.public_id(delivery), "type": delivery.kind, "timestamp": delivery.created_at}
        return encode({**notice, "data": data | changes})

    most = sealing.MAX_CONTENT_BYTES
    text = str(data["text"])[:most]
    data["subject"] = str(data["subject"])[:MAX_SUBJECT_LENGTH]
    if len(whole := written(text=text)) <= most:
        return whole
    # A kind's own data may hold a long text too. The words for the person get at least half the room.
    for name in sorted(data.keys() - _ESSENTIAL, key=lambda name: -len(encode(data[name]))):
        if len(written(text="")) > most // 2:
            del data[name]
    if len(whole := written(text=text)) <= most:
        return whole
    length = bisect_right(range(len(text)), most, key=lambda end: len(written(text=f"{text[:end]}…"))) - 1
    return written(text=f"{text[:length]}…")


def _authorization(subscription: PushSubscription) -> str:
    is_site = settings.PUBLIC_URL.startswith("https:")
    contact = settings.PUBLIC_URL if is_site else f"mailto:{parseaddr(settings.DEFAULT_FROM_EMAIL)[1]}"
    expires = (int(timezone.now().timestamp()) // SIGNATURE_PERIOD_SECONDS + 2) * SIGNATURE_PERIOD_SECONDS
    return _signed(push_keys.secret(), subscription.service, contact, expires)


@lru_cache(maxsize=256)
def _signed(secret: str, audience: str, contact: str, expires: int) -> str:
    """Used again, so that a push service can keep its verdict on it (RFC 8292, 5)."""
    return sealing.authorization(
        push_keys.key_of(secret), audience=audience, contact=contact, expires=expires
    )


def _seconds_to_live(message: Message, expiry: datetime) -> int:
    deadline = parse_datetime(str(message.data.get("deadline") or "")) or expiry
    return max(LEAST_TTL_SECONDS, int((min(deadline, expiry) - timezone.now()).total_seconds()))


def _judged(result: Result) -> Result:
    status = result.reply_status
    if status == HTTPStatus.NOT_FOUND:
        return results.failed(results.GONE, status)
    if status in (HTTPStatus.BAD_REQUEST, HTTPStatus.REQUEST_ENTITY_TOO_LARGE):
        return results.failed(result.outcome, status)
    if status == HTTPStatus.TOO_MANY_REQUESTS:
        return results.retry(result.outcome, status, result.pause_seconds or DEFAULT_PAUSE_SECONDS)
    return result


def _note_health(subscription: PushSubscription, result: Result) -> None:
    now = timezone.now()
    # Meanwhile the device may have subscribed afresh.
    same = PushSubscription.objects.filter(pk=subscription.pk, auth=subscription.auth)
    since = subscription.failing_since or now
    if result.status == Delivery.Status.DELIVERED:
        if subscription.failures:
            same.update(failing_since=None, failures=0)
    elif result.outcome == results.GONE or (
        now - since >= DEAD_AFTER and subscription.failures + 1 >= DEAD_AFTER_FAILURES
    ):
        same.delete()
    else:
        rest_end = now + timedelta(seconds=result.pause_seconds)
        same.update(failing_since=since, failures=F("failures") + 1, resting_until=rest_end)
