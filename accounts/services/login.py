"""Checking passwords. Every door (API, pages, admin) counts against the same limits."""

from django.contrib.auth.hashers import make_password
from django.utils.translation import gettext as _

from accounts.models import User, names
from accounts.services import suspension
from fivepeaks.core import limits
from fivepeaks.core.errors import Forbidden, Unauthenticated


def log_in(*, address: str, username: str, password: str) -> User:
    user = _proven(address, username, password)
    if user is None:
        raise Unauthenticated(_("The name or the password is wrong."), "invalid_credentials")
    if not user.is_active:
        raise Unauthenticated(suspension.explanation(user), "invalid_credentials")
    return user


def confirm_password(user: User, password: str) -> None:
    """Make someone who already holds a token prove that the account is theirs."""
    # Counted apart from logins, so that a stranger's guesses cannot stop the owner changing the password.
    if not _matches(user, password, {"failed_logins": f"user:{user.pk}"}):
        raise Forbidden("wrong_password", _("The password is wrong."))


def identify(address: str, username: str, password: str) -> User | None:
    user = _proven(address, username, password)
    return user if user and user.is_active else None


def _proven(address: str, username: str, password: str) -> User | None:
    """Whose name and password these are, even if they are suspended."""
    limits.spend("logins", address)
    name = names.key(username)
    # One address can use up only a small part of a name's allowance, so it cannot shut the owner out.
    counters = {"failed_logins": f"address:{address} {name}", "failed_logins_per_name": name}
    holders: list[User | None] = [*_holders(name)] or [None]
    return next((user for user in holders if _matches(user, password, counters)), None)


def _holders(name: str) -> list[User]:
    """The person with this name, and the one who had it until they were renamed."""
    if not (name and name.isprintable()):
        return []
    people = User.objects.filter(closing_since=None, owner=None)
    former = people.filter(former_name_key=name).exclude(username_key=name).order_by("-last_seen_at")
    return [*people.filter(username_key=name), *former[:1]]


def _matches(user: User | None, password: str, counters: dict[str, str]) -> bool:
    """`counters` says whose failure this would be under each limit. A new password starts them afresh."""
    counters = {limit: f"{user.password if user else ''} {who}" for limit, who in counters.items()}
    for limit, who in counters.items():
        limits.check(limit, who)
    if user is None:
        make_password(password)  # Takes as long as a wrong password does.
    is_right = user is not None and user.check_password(password)
    for limit, who in counters.items():
        # Guesses made at the same moment may have used the limit up, and then none learns its answer.
        (limits.check if is_right else limits.spend)(limit, who)
    return is_right
