"""Giving an account a name."""

from collections.abc import Iterator
from contextlib import contextmanager

from django.db import IntegrityError, connection, transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts.models import User, names
from accounts.services.validation import as_field
from accounts.signals import user_renamed
from fivepeaks.core.errors import Conflict


def rename(user: User, username: str = "") -> str:
    """Give the user this name, or else a neutral one such as `player-01234567`. Returns the name."""
    if not username:
        username = names.neutral()
        while User.objects.filter(username_key=username).exists():
            username = names.neutral()
    username = accepted(username)
    with claiming(username, user):
        stored = User.objects.select_for_update(no_key=True).get(pk=user.pk)
        stored.username = username
        stored.save(update_fields=["username"])  # Which announces it.
    user.refresh_from_db()
    return username


def accepted(username: str) -> str:
    """The name as it will be shown, or a refusal of the field `username`."""
    username = names.display_form(username)
    with as_field("username"):
        names.validate(username)
    return username


@contextmanager
def claiming(username: str, user: User | None = None) -> Iterator[None]:
    """A transaction in which to store the name, for `user` or for a new account."""
    try:
        with transaction.atomic():
            _hold_look(username)
            rival = User.objects.lookalike(username, apart_from=user.pk if user else None)
            if rival and names.key(rival) != names.key(username):
                detail = _("This name looks too much like one that is taken.")
                raise Conflict("username_taken", detail, field="username")
            yield
    except IntegrityError:
        raise Conflict("username_taken", _("This name is taken."), field="username") from None


def announce(user: User, old_name: str) -> None:
    transaction.on_commit(lambda: user_renamed.send(User, user=user, old_name=old_name), robust=True)


def without_look() -> QuerySet[User]:
    """Accounts that release 1.0.0 named."""
    return User.objects.filter(is_guest=False, username_look="")


@transaction.atomic
def store_looks(users: list[User]) -> None:
    for user in users:
        without_look().filter(pk=user.pk).update(username_look=names.look(user.username))


def _hold_look(username: str) -> None:
    """No unique index can do this, as older accounts may look alike. SQLite has one writer anyway."""
    if connection.vendor == "postgresql":
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_xact_lock(%s)", [-int(names.look(username)[:15], 16)])
