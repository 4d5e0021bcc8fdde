"""The life of an account: guest, registered, closed."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User, names, passwords
from accounts.services import naming
from accounts.services.validation import as_field
from accounts.signals import account_closing, guest_merging
from fivepeaks.core.errors import Conflict

_GUEST_NAME_ATTEMPTS = 10


def create_guest() -> User:
    for _attempt in range(_GUEST_NAME_ATTEMPTS):
        try:
            with transaction.atomic():
                return User.objects.create_user(names.for_guest(), is_guest=True, language=_language())
        except IntegrityError:
            continue
    raise RuntimeError("No free guest name was found")


def register(*, username: str, password: str) -> User:
    username, hashed = _accepted(username, password)
    with naming.claiming(username):
        return User.objects.create(username=username, password=hashed, language=_language())


def upgrade(*, guest: User, username: str, password: str) -> None:
    """Make a guest a full account. It stays the same row, so its games and tokens stay with it."""
    already_registered = Conflict("already_registered", _("You already have a full account."))
    if not guest.is_guest:
        raise already_registered
    username, hashed = _accepted(username, password)
    with naming.claiming(username, guest):
        changed = User.objects.filter(pk=guest.pk, is_guest=True, is_active=True).update(
            username=username, username_key=names.key(username), password=hashed, is_guest=False
        )
    if not changed:
        raise already_registered
    old_name = guest.username
    guest.refresh_from_db()
    naming.announce(guest, old_name)


def set_language(*, user: User, language: str) -> None:
    User.objects.filter(pk=user.pk).update(language=language)
    user.language = language


def close(user: User) -> None:
    """Delete an account. Call it outside any transaction."""
    if begin_closing(user, among=User.objects.all()):
        finish_closing(user)


@transaction.atomic
def begin_closing(user: User, *, among: QuerySet[User]) -> bool:
    """Shut the account if it is still `among` those. From here on, the clean-up task sees it through."""
    if not among.filter(pk=user.pk).update(is_active=False, reachable=False, closing_since=timezone.now()):
        return False
    tokens.revoke_all(user)
    for bot in User.objects.filter(owner=user):
        begin_closing(bot, among=User.objects.all())
    return True


def finish_closing(user: User) -> None:
    user.is_active = user.reachable = False
    for bot in User.objects.filter(owner=user):
        close(bot)
    if heir := User.objects.filter(pk=user.merging_into_id or 0, closing_since=None).first():
        guest_merging.send(sender=User, guest=user, user=heir)
    account_closing.send(sender=User, user=user)
    User.objects.filter(pk=user.pk).delete()


def _language() -> str:
    active = translation.get_language()
    return active if active in dict(settings.LANGUAGES) else settings.LANGUAGE_CODE


def _accepted(username: str, password: str) -> tuple[str, str]:
    """The name to show and the password's hash, which is slow to make and so is made outside any lock."""
    username = naming.accepted(username)
    with as_field("password"):
        passwords.validate(password)
    return username, make_password(passwords.normal_form(password))
