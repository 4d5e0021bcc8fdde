"""The life of an account: guest, registered, closed."""

from django.conf import settings
from django.contrib.auth.hashers import make_password
from django.db import IntegrityError, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User, names, passwords, times
from accounts.services import naming
from accounts.services.validation import as_field
from accounts.signals import account_closing, guest_merging
from fivepeaks.core.errors import Conflict, Invalid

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
    if not make_full(guest, username=username, hashed_password=hashed):
        raise already_registered


def make_full(guest: User, *, username: str, hashed_password: str) -> bool:
    """False if it is no guest any more."""
    name = {"username": username, "username_key": names.key(username), "username_look": names.look(username)}
    with naming.claiming(username, guest):
        still_a_guest = User.objects.filter(pk=guest.pk, is_guest=True, is_active=True)
        if not still_a_guest.update(**name, password=hashed_password, is_guest=False):
            return False
    old_name = guest.username
    guest.refresh_from_db()
    naming.announce(guest, old_name)
    return True


def change_settings(user: User, **chosen: str) -> None:
    """Any of `language`, `invitations_from` and `time_zone`, which is forgotten if it is empty."""
    if asked := chosen.get("time_zone"):
        if not (zone := times.zone_named(asked)):
            raise Invalid("time_zone", _("Give the IANA name of a time zone, such as Europe/Warsaw."))
        chosen["time_zone"] = zone
    if chosen:
        User.objects.filter(pk=user.pk).update(**chosen)
        user.refresh_from_db(fields=list(chosen))


def close(user: User) -> None:
    """Delete an account, and its bot accounts. Call it outside any transaction."""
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
