"""Sending a notice in the Standard Webhooks format, and keeping track of the endpoint's health."""

import socket
import ssl
from datetime import timedelta
from http import HTTPStatus
from http.client import HTTPException

from django.utils import timezone, translation
from django.utils.http import parse_http_date_safe
from standardwebhooks import Webhook as Signer

from accounts.models import User
from accounts.notices import kinds, outbound
from accounts.notices.kinds import Message
from accounts.notices.models import Delivery, Webhook
from accounts.notices.sending import results
from accounts.notices.sending.results import Result
from fivepeaks.core.encoding import encode, present

DISABLE_AFTER = timedelta(days=5)
MAX_RETRY_AFTER_SECONDS = 3600


def public_id(delivery: Delivery) -> str:
    return f"msg_{delivery.message_id.hex}"


def send(delivery: Delivery, webhook: Webhook, user: User, message: Message) -> Result:
    common = {
        "user_id": str(user.public_id),
        "username": user.username,
        "language": translation.get_language(),
        "subject": message.subject,
        "text": message.text,
        "url": message.url or None,
        "collapse_key": message.collapse_key or None,
    }
    data = present(**(message.data | common))
    body = encode({"type": delivery.kind, "timestamp": delivery.created_at, "data": data})
    now = timezone.now()
    headers = {
        "Content-Type": "application/json",
        "User-Agent": "FivePeaks-Webhooks/1",
        "webhook-id": public_id(delivery),
        "webhook-timestamp": str(int(now.timestamp())),
        "webhook-signature": Signer(webhook.secret).sign(public_id(delivery), now, body),
    }
    result = _post(webhook.url, body, headers)
    if result.outcome == "error_reply" and delivery.kind not in (*kinds.BASIC, kinds.TEST):
        # The receiver may know only the basic kinds. Refusing another must not cost it those.
        is_refusal = 400 <= (result.reply_status or 0) < 500 and result.reply_status not in (408, 429)
        return results.failed(result.outcome, result.reply_status) if is_refusal else result
    _note_health(webhook, result)
    return result


def _post(url: str, body: bytes, headers: dict[str, str]) -> Result:
    try:
        reply = outbound.post(url, body, headers)
    except outbound.PrivateAddressError:
        return results.retry("private_address")
    except TimeoutError:
        return results.timed_out()
    except socket.gaierror:
        return results.retry("unknown_host")
    except ssl.SSLError:
        return results.retry("tls_failed")
    except OSError:
        return results.retry("connection_failed")
    except (HTTPException, ValueError):
        return results.retry("invalid_reply")
    if 200 <= reply.status < 300:
        return results.delivered(reply.status)
    if reply.status == HTTPStatus.GONE:
        return results.failed(results.GONE, reply.status)
    if 300 <= reply.status < 400:
        return results.retry("redirect", reply.status)
    return results.retry("error_reply", reply.status, _seconds(reply.retry_after))


def _seconds(retry_after: str) -> float:
    retry_after = retry_after.strip()[:40]
    if retry_after.isdecimal():
        wait = float(retry_after)
    else:
        wait = (parse_http_date_safe(retry_after) or 0) - timezone.now().timestamp()
    return min(max(wait, 0), MAX_RETRY_AFTER_SECONDS)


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
