"""Checking passwords. Every door (API, pages, admin) counts against the same limits."""

from typing import Any

from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.hashers import make_password
from django.http import HttpRequest
from django.utils.translation import gettext as _

from accounts import names
from accounts.models import User
from fivepeaks.core import limits
from fivepeaks.core.api.callers import address_of
from fivepeaks.core.errors import (
    Forbidden,
    Unauthenticated,
)


def log_in(request: HttpRequest, *, username: str, password: str) -> User:
    user = _identify(request, username, password)
    if user is None:
        raise Unauthenticated(_("The name or the password is wrong."), "invalid_credentials")
    return user


def confirm_password(user: User, password: str) -> None:
    """Make someone who already holds a token prove that the account is theirs."""
    # Counted apart from logins, so that a stranger's guesses cannot stop the owner changing the password.
    if not _matches(user, password, {"failed_logins": f"user:{user.pk}"}):
        raise Forbidden("wrong_password", _("The password is wrong."))


class ThrottledBackend(ModelBackend):
    def authenticate(
        self, request: HttpRequest | None, username: str | None = None, password: str | None = None, **_: Any
    ) -> User | None:
        if username is None or password is None:
            return None
        return _identify(request, username, password)


def _identify(request: HttpRequest | None, username: str, password: str) -> User | None:
    address = address_of(request) if request else ""
    limits.spend("logins", address)
    user, name = User.objects.named(username), names.key(username)
    # One address can use up only a small part of a name's allowance, so it cannot shut the owner out.
    counters = {"failed_logins": f"address:{address} {name}", "failed_logins_per_name": name}
    return user if _matches(user, password, counters) else None


def _matches(user: User | None, password: str, counters: dict[str, str]) -> bool:
    """`counters` says whose failure this would be under each limit. A new password starts them afresh."""
    counters = {limit: f"{user.password if user else ''} {who}" for limit, who in counters.items()}
    for limit, who in counters.items():
        limits.check(limit, who)
    if user is None:
        make_password(password)  # Takes as long as a wrong password does.
    elif user.check_password(password):
        return True
    for limit, who in counters.items():
        limits.spend(limit, who)
    return False
