"""E-mail addresses. Several accounts may share one, so no reply has to say that an address is known."""

from django.core.exceptions import ValidationError
from django.core.validators import validate_email
from django.db import transaction
from django.utils.encoding import punycode
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User
from accounts.services import letters, links
from accounts.services.validation import as_field
from fivepeaks.core import limits

MAX_LENGTH = 254


def normal_form(address: str) -> str:
    """The address with its domain in lower-case ASCII, or a 400 that names the field `email`."""
    with as_field("email"):
        wrong = ValidationError(_("This is not an e-mail address."))
        mailbox, _at, domain = address.strip().rpartition("@")
        try:
            address = f"{mailbox}@{punycode(domain[:MAX_LENGTH]).lower()}"
            validate_email(address)
        except (UnicodeError, ValidationError):
            raise wrong from None
        # Quoted names, address literals and encoded words are legal, but mail software reads them variously.
        is_plain = address.isascii() and not any(mark in address for mark in ('"', "[", "=?"))
        if not is_plain or len(address) > MAX_LENGTH:
            raise wrong
    return address


def propose(*, user: User, address: str) -> None:
    """Send a verification link. The present address stays in use until the link is followed."""
    address = normal_form(address)
    pending = "" if address == user.email else address
    if pending:
        letters.require_mail()
        limits.spend("mail", f"user:{user.pk}")
        limits.spend("mail", f"verify:{address.lower()}")
    with transaction.atomic():
        tokens.hold_account(user)
        User.objects.filter(pk=user.pk).update(pending_email=pending, refused_email="")
        if pending:
            letters.verification(user, address, links.VERIFY_EMAIL.url(user, address))
    user.pending_email, user.refused_email = pending, ""


@transaction.atomic
def confirm(user: User) -> bool:
    """Make the pending address the user's own. False if it has changed since `user` was read."""
    unchanged = User.objects.filter(pk=user.pk, pending_email=user.pending_email)
    if not unchanged.update(email=user.pending_email, pending_email="", refused_email="", reachable=True):
        return False
    letters.address_dropped(user, user.email)
    user.refresh_from_db()
    return True


@transaction.atomic
def remove(user: User) -> None:
    User.objects.filter(pk=user.pk).update(email="", pending_email="", refused_email="")
    letters.address_dropped(user, user.email)
