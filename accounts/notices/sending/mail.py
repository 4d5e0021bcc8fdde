"""Writing and sending mail. It is all plain text, so nothing that a user wrote can become markup."""

import logging
import re
import smtplib
from email.header import Header
from email.utils import parseaddr
from typing import Any

from django.conf import settings
from django.core.exceptions import ValidationError
from django.core.mail import EmailMessage
from django.core.validators import validate_email
from django.db.models import Q
from django.utils.encoding import punycode
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notices.kinds import Message
from accounts.notices.models import Delivery
from accounts.notices.sending import results
from accounts.notices.sending.results import Result
from accounts.notices.services import unsubscribe

logger = logging.getLogger(__name__)

MAX_SUBJECT_LENGTH = 150

_BREAKS_AND_CONTROLS = re.compile(r"[\s\x00-\x1f\x7f-\x9f\u202a-\u202e\u2066-\u2069]+")
_STATUS = re.compile(r"(?<![\d.])5\.\d{1,3}\.\d{1,3}(?!\.?\d)", re.ASCII)
# RFC 3463: a wrong address (but 7 and 8 mean the sender's), or a mailbox that is shut.
_ABOUT_RECIPIENT = re.compile(r"5\.1\.(?![78]$)\d+|5\.2\.1")
_ABOUT_US = re.compile(
    r"relay(?! recipient)|auth|sender|tls|helo|block|spam|polic|quota|limit", re.IGNORECASE
)


class _Mail(EmailMessage):
    def message(self, *args: Any, **kwargs: Any) -> Any:
        written = super().message(*args, **kwargs)
        # At the usual 78, List-Unsubscribe is folded before its link, which some readers then miss.
        written.policy = written.policy.clone(max_line_length=998)
        return written


def send_account_mail(delivery: Delivery) -> Result:
    facts = delivery.facts
    result = _send(delivery, facts["to"], facts["subject"], facts["body"], {})
    return _noted(delivery, facts["to"], result)


def send_notice(delivery: Delivery, user: User, message: Message) -> Result:
    link = unsubscribe.link(user, delivery.kind)
    footer = "-- \n" + _("To stop mail like this from Five Peaks, open:") + f"\n{link}\n"
    body = "\n\n".join(filter(None, [str(message.text), message.url, footer]))
    headers = {"List-Unsubscribe": f"<{link}>", "List-Unsubscribe-Post": "List-Unsubscribe=One-Click"}
    return _noted(delivery, user.email, _send(delivery, user.email, str(message.subject), body, headers))


def _noted(delivery: Delivery, to: str, result: Result) -> Result:
    """Lets the account show that its address is refused, until mail to it goes through."""
    holder = User.objects.filter(Q(email=to) | Q(pending_email=to), pk=delivery.user_id or 0)
    if result.status == Delivery.Status.FAILED and result.outcome == "address_refused":
        holder.update(refused_email=to)
    elif result.status == Delivery.Status.DELIVERED and delivery.user and delivery.user.refused_email == to:
        holder.update(refused_email="")
    return result


def _subject_line(text: str) -> str:
    line = _BREAKS_AND_CONTROLS.sub(" ", text).strip()[:MAX_SUBJECT_LENGTH]
    # Readers decode whatever looks like an encoded word, so such text is itself encoded.
    return Header(line, "utf-8").encode(linesep="") if "=?" in line else line


def _send(delivery: Delivery, to: str, subject: str, body: str, headers: dict[str, str]) -> Result:
    if not settings.MAIL_ENABLED:
        logger.warning("Mail was not sent, because FIVEPEAKS_EMAIL_URL is not set.")
        return results.dropped("mail_not_configured")
    domain = punycode(parseaddr(settings.DEFAULT_FROM_EMAIL)[1].rpartition("@")[2])
    headers = {
        **headers,
        "Message-ID": f"<{delivery.message_id.hex}@{domain}>",
        "Auto-Submitted": "auto-generated",
    }
    try:
        validate_email(to)
    except ValidationError:
        return results.failed("address_refused")
    try:
        _Mail(_subject_line(subject), body, to=[to], headers=headers).send()
    except OSError as error:  # Includes every error of smtplib.
        result = _result_of(error)
        # The error's own text may quote the address or the mail.
        logger.warning(
            "Mail %s was not sent: %s (%s, reply %s)",
            delivery.pk,
            result.outcome,
            type(error).__name__,
            result.reply_status or "none",
        )
        return result
    return results.delivered()


def _result_of(error: OSError) -> Result:
    if isinstance(error, smtplib.SMTPRecipientsRefused):
        [(address, (code, text))] = error.recipients.items()
        return _result_of_refusal(code, text.decode(errors="replace").replace(address, ""))
    if isinstance(error, smtplib.SMTPResponseException):
        # Even a 5xx is tried again: a wrong password or sender is for the operator to mend.
        return results.retry("error_reply", error.smtp_code if 0 < error.smtp_code < 1000 else None)
    if isinstance(error, TimeoutError) or isinstance(error.__context__, TimeoutError):
        return results.timed_out()
    return results.retry("connection_failed")


def _result_of_refusal(code: int, text: str) -> Result:
    """Servers also answer RCPT with what they hold against the sender, which the operator can mend."""
    if code < 500:
        return results.retry("address_refused", code if code > 0 else None)
    found = _STATUS.search(text)
    status = found[0] if found else ""
    if status not in ("", "5.0.0", "5.1.0", "5.5.0"):  # These say nothing.
        is_bad_address = bool(_ABOUT_RECIPIENT.fullmatch(status))
    else:
        is_bad_address = code in (501, 550, 551, 553, 556) and not _ABOUT_US.search(text)
    if is_bad_address:
        return results.failed("address_refused", code)
    logger.error(
        "The mail server refuses to carry our mail (%s). Check the user, password and encryption in "
        "FIVEPEAKS_EMAIL_URL, and that it allows FIVEPEAKS_EMAIL_FROM. The mail will be tried again.",
        f"{code} {status}".strip(),
    )
    return results.retry("error_reply", code)
