"""Accounts for people's programs. Each has an owner, no password, and one token, which its owner replaces."""

from uuid import UUID

from django.db import transaction
from django.db.models import QuerySet
from django.utils.crypto import salted_hmac
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import Block, User, names
from accounts.services import naming
from fivepeaks.core import limits
from fivepeaks.core.errors import Conflict, KeyReused, NotFound

MAX_PER_OWNER = 10
#: With a name it is a personal token, so what it leaves behind ends with it, and it opens no page.
TOKEN_NAME = "bot account"


def of(owner: User) -> QuerySet[User]:
    return User.objects.filter(owner=owner, closing_since=None)


def owned(owner: User, id_or_name: str) -> User:
    for bot in (bots := list(of(owner))):
        if str(bot.public_id) == id_or_name.lower():
            return bot
    for bot in bots:
        if bot.username_key == names.key(id_or_name):
            return bot
    raise NotFound(_("You have no such bot account."))


def create(*, owner: User, username: str, idempotency_key: str = "") -> tuple[User, str]:
    """The account and its token. A repeat with the same key gives both again, while that token lives."""
    username = naming.accepted(username)
    with transaction.atomic():
        tokens.hold_account(owner)
        if idempotency_key and (earlier := _created_before(owner, username, idempotency_key)):
            return earlier
        limits.spend("signups", f"user:{owner.person_id}")
        _require_room(owner, 1)
        with naming.claiming(username):
            bot = User.objects.create_user(
                username, owner=owner, language=owner.language, time_zone=owner.time_zone
            )
        secret = _secret_from(bot.public_id, idempotency_key) if idempotency_key else ""
        return bot, tokens.issue(bot, name=TOKEN_NAME, secret=secret)


@transaction.atomic
def replace_token(*, owner: User, bot: User) -> str:
    tokens.hold_account(owner)
    if not of(owner).filter(pk=bot.pk).select_for_update(no_key=True).exists():
        raise NotFound(_("You have no such bot account."))
    tokens.revoke_all(bot)
    return tokens.issue(bot, name=TOKEN_NAME)


def revoke_tokens_of(owner: User) -> None:
    for bot in of(owner):
        tokens.revoke_all(bot)


def hand_over(guest: User, user: User) -> None:
    """Call it with both accounts locked. The tokens stay behind, as whoever held the guest has them."""
    if bots := list(of(guest)):
        _require_room(user, len(bots))
        revoke_tokens_of(guest)
        of(guest).update(owner=user)
        family = [user, *of(user)]
        Block.objects.filter(blocker__in=family, blocked__in=family).delete()


def _require_room(owner: User, more: int) -> None:
    if of(owner).count() + more > MAX_PER_OWNER:
        detail = _("You can have at most %d bot accounts. Revoke one first.") % MAX_PER_OWNER
        raise Conflict("too_many_bot_accounts", detail)


def _created_before(owner: User, username: str, key: str) -> tuple[User, str] | None:
    for bot in of(owner):
        secret = _secret_from(bot.public_id, key)
        if tokens.own(bot).filter(token_checksum=tokens.checksum(secret)).exists():
            if bot.username != username:
                raise KeyReused
            return bot, secret
    return None


def _secret_from(bot_id: UUID, key: str) -> str:
    """Derived, so that a retry can be given it again though neither it nor the key is stored."""
    return tokens.PREFIX + salted_hmac("accounts.bots", f"{bot_id} {key}", algorithm="sha256").hexdigest()
