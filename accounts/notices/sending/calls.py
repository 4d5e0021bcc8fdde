"""What webhooks and pushes share: the notice's data, and what an HTTP reply means."""

import socket
import ssl
from http import HTTPStatus
from http.client import HTTPException
from typing import Any

from django.utils import timezone, translation
from django.utils.http import parse_http_date_safe

from accounts.models import User
from accounts.notices import outbound
from accounts.notices.kinds import Message
from accounts.notices.models import Delivery
from accounts.notices.sending import results
from accounts.notices.sending.results import Result
from fivepeaks.core.encoding import present

MAX_RETRY_AFTER_SECONDS = 3600


def public_id(delivery: Delivery) -> str:
    return f"msg_{delivery.message_id.hex}"


def data_of(user: User, message: Message) -> dict[str, Any]:
    common = {
        "user_id": str(user.public_id),
        "username": user.username,
        "language": translation.get_language(),
        "subject": message.subject,
        "text": message.text,
        "url": message.url or None,
        "collapse_key": message.collapse_key or None,
    }
    return present(**(message.data | common))


def post(url: str, body: bytes, headers: dict[str, str]) -> Result:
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
