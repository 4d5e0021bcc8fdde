"""Replacing a password: by giving the old one, or through a link in the mail."""

from django.db import transaction
from django.db.models.functions import Lower
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User, passwords
from accounts.notices.services import endpoints
from accounts.services import addresses, bot_accounts, letters, lifecycle, links, login, naming
from accounts.services.validation import as_field
from fivepeaks.core import limits
from fivepeaks.core.errors import Forbidden

MAX_ACCOUNTS_MAILED = 5


def change_password(*, user: User, password: str, new_password: str, keep_token: int) -> None:
    login.confirm_password(user, password)
    _replace_password(user, new_password, keep_token)


def request_reset(address: str, *, caller: str) -> None:
    """Mail a link for each account with this address. The caller learns nothing of whether there is one.

    `caller` is their network address.
    """
    address = addresses.normal_form(address).lower()
    letters.require_mail()
    limits.spend("mail", caller)
    limits.spend("mail", f"reset:{address}")
    owners = User.objects.alias(address=Lower("email")).filter(address=address, is_active=True)
    for user in owners.order_by("-last_seen_at")[:MAX_ACCOUNTS_MAILED]:
        letters.password_reset(user, links.RESET_PASSWORD.url(user, _reset_subject(user)))


def user_to_reset(code: str) -> User | None:
    claim = links.RESET_PASSWORD.read(code)
    return claim.user if claim and claim.is_about(_reset_subject(claim.user)) else None


def reset_password(*, user: User, new_password: str, username: str = "") -> None:
    """A guest becomes a full account by this, under `username` or else the name that it has."""
    if not user.is_guest:
        _replace_password(user, new_password, None)
        return
    username = naming.accepted(username) if username.strip() not in ("", user.username) else user.username
    _set_password(user, new_password)
    with transaction.atomic():
        if not lifecycle.make_full(user, username=username, hashed_password=user.password):
            raise Forbidden("wrong_password", _("The password has just been changed."))
        evict_others(user)


@transaction.atomic
def evict_others(user: User, *, keep_token: int | None = None) -> None:
    """Once the password is replaced, undo whatever a holder of the old one may have left for themselves."""
    tokens.revoke_all(user, keep=keep_token)
    bot_accounts.revoke_tokens_of(user)
    endpoints.remove_all_of(user)
    User.objects.filter(pk=user.pk).update(pending_email="", refused_email="")
    letters.password_changed(user)


def _reset_subject(user: User) -> str:
    return f"{user.password} {user.email}"


def _set_password(user: User, new_password: str) -> None:
    with as_field("new_password"):
        passwords.validate(new_password)
    user.set_password(new_password)


def _replace_password(user: User, new_password: str, keep_token: int | None) -> None:
    unchanged = User.objects.filter(pk=user.pk, password=user.password)
    _set_password(user, new_password)
    with transaction.atomic():
        if not unchanged.update(password=user.password):
            raise Forbidden("wrong_password", _("The password has just been changed."))
        evict_others(user, keep_token=keep_token)
