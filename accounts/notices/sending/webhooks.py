"""Sending a notice in the Standard Webhooks format, and keeping track of the endpoint's health."""

from datetime import timedelta

from django.utils import timezone
from standardwebhooks import Webhook as Signer

from accounts.models import User
from accounts.notices import kinds
from accounts.notices.kinds import Message
from accounts.notices.models import Delivery, Webhook
from accounts.notices.sending import calls, results
from accounts.notices.sending.results import Result
from fivepeaks.core.encoding import encode

DISABLE_AFTER = timedelta(days=5)


def send(delivery: Delivery, webhook: Webhook, user: User, message: Message) -> Result:
    data = calls.data_of(user, message)
    body = encode({"type": delivery.kind, "timestamp": delivery.created_at, "data": data})
    now = timezone.now()
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "FivePeaks-Webhooks/1",
        "webhook-id": calls.public_id(delivery),
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(calls.public_id(delivery), now, body),
    }
    result = calls.post(webhook.url, body, headers)
    if result.outcome == "error_reply" and delivery.kind not in (*kinds.BASIC, kinds.TEST):
        # The receiver may know only the basic kinds. Refusing another must not cost it those.
        is_refusal = 400 <= (result.reply_status or 0) < 500 and result.reply_status not in (408, 429)
        return results.failed(result.outcome, result.reply_status) if is_refusal else result
    _note_health(webhook, result)
    return result


def _note_health(webhook: Webhook, result: Result) -> None:
    now = timezone.now()
    if result.status == Delivery.Status.DELIVERED:
        enabled, failing_since = True, None
    else:
        failing_since = webhook.failing_since or now
        enabled = webhook.enabled and result.outcome != results.GONE and now - failing_since < DISABLE_AFTER
    if (enabled, failing_since) != (webhook.enabled, webhook.failing_since):
        # Meanwhile its owner may have replaced it, or the operator or another lane disabled it.
        same = Webhook.objects.filter(pk=webhook.pk, secret=webhook.secret, enabled=webhook.enabled)
        same.update(enabled=enabled, failing_since=failing_since)
