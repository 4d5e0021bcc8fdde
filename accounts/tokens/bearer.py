"""Bearer tokens. Only a token's SHA-256 is stored, and a row's `updated` is its last use, exact to a day."""

import hashlib
import secrets
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import timedelta

from django.db import transaction
from django.db.models import OuterRef, QuerySet, Subquery
from django.utils import timezone
from django.utils.translation import gettext as _
from oauth2_provider.models import AccessToken, Grant, RefreshToken

from accounts.models import PersonalToken, User
from fivepeaks.core.db import sql
from fivepeaks.core.errors import Conflict, Unauthenticated
from fivepeaks.core.scopes import ACCOUNT, PLAY, READ

ALL = (READ, PLAY, ACCOUNT)
#: Lets secret scanners, and people, tell what they have found.
PREFIX = "fp_"
MAX_PERSONAL = 100
USE_RECORDED_EVERY = timedelta(days=1)
#: From the last recorded use, so at least a year from the last use.
LIFETIME = timedelta(days=365) + USE_RECORDED_EVERY

_IDS_PER_QUERY = 900
_USER = sql.Columns(User, "u")
_LOOKUP = f"""
    SELECT {_USER.select}, t.id, t.scope, t.application_id, (t.updated < %s OR u.last_seen_at < %s)
    FROM {AccessToken._meta.db_table} t JOIN {_USER.table} ON u.id = t.user_id
    WHERE t.token_checksum = %s AND t.expires > %s AND u.is_active
"""


@dataclass(frozen=True, slots=True)
class Token:
    """The token of a request: `request.auth`."""

    pk: int
    scope: str
    #: The app that holds it, if it came through OAuth.
    application_id: int | None


def checksum(secret: str) -> str:
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def issue(user: User, *, scopes: Iterable[str] = ALL, name: str = "", secret: str = "") -> str:
    """A new token: a personal one if it has a name, or else a sign-in's. It can never be shown again."""
    secret = secret or PREFIX + secrets.token_urlsafe(32)
    granted = set(scopes)
    with transaction.atomic():
        row = AccessToken.objects.create(
            user=user,
            token_checksum=checksum(secret),
            scope=" ".join(scope for scope in ALL if scope in granted),
            expires=timezone.now() + LIFETIME,
        )
        if name:
            PersonalToken.objects.create(token_id=row.pk, user=user, name=name)
    return secret


@transaction.atomic
def issue_personal(user: User, *, scopes: Iterable[str], name: str) -> str:
    hold_account(user)
    if own(user).filter(name__isnull=False).count() >= MAX_PERSONAL:
        raise Conflict("too_many_tokens", _("You can have at most %d personal tokens.") % MAX_PERSONAL)
    return issue(user, scopes=scopes, name=name)


def use(secret: str) -> tuple[User, Token] | None:
    """Whose live token this is. One query, but for the first use in a day."""
    now = timezone.now()
    db = sql.database()
    moment = db.ops.adapt_datetimefield_value
    recently = moment(now - USE_RECORDED_EVERY)
    (found,) = sql.run(db, (_LOOKUP, [recently, recently, checksum(secret), moment(now)]))
    if not found:
        return None
    values = iter(found[0])
    user = _USER.take(db, values)
    assert user
    token_id, scope, application_id, use_is_news = values
    token = Token(token_id, scope, application_id)
    if use_is_news:
        # An app's token keeps its short life: the app has a refresh token.
        extension = {} if token.application_id else {"expires": now + LIFETIME}
        AccessToken.objects.filter(pk=token.pk).update(updated=now, **extension)
        User.objects.filter(pk=user.pk).update(last_seen_at=now)
    return user, token


def suspended_holder(secret: str) -> User | None:
    """Whose token this is, if nothing but their suspension keeps it from working."""
    held = AccessToken.objects.filter(token_checksum=checksum(secret), expires__gt=timezone.now())
    return User.objects.filter(pk__in=held.values("user"), is_active=False, closing_since=None).first()


def is_live(token_id: int) -> bool:
    return bool(live([token_id]))


def live(token_ids: Iterable[int]) -> set[int]:
    """Those of the tokens that still work."""
    ids = list(token_ids)
    working = AccessToken.objects.filter(expires__gt=timezone.now(), user__is_active=True)
    found: set[int] = set()
    for start in range(0, len(ids), _IDS_PER_QUERY):
        found.update(working.filter(pk__in=ids[start : start + _IDS_PER_QUERY]).values_list("pk", flat=True))
    return found


def own(user: User) -> QuerySet[AccessToken]:
    """The user's live personal and sign-in tokens, each with its `name` or None."""
    live = AccessToken.objects.filter(user=user, application=None, expires__gt=timezone.now())
    return live.annotate(name=Subquery(PersonalToken.objects.filter(pk=OuterRef("pk")).values("name")))


def is_sign_in(token: Token) -> bool:
    return token.application_id is None and not PersonalToken.objects.filter(pk=token.pk).exists()


@transaction.atomic
def revoke(token_id: int) -> None:
    if owner := User.objects.filter(pk__in=AccessToken.objects.filter(pk=token_id).values("user")).first():
        hold_exchanges(owner)
    RefreshToken.objects.filter(access_token_id=token_id).delete()
    AccessToken.objects.filter(pk=token_id).delete()
    PersonalToken.objects.filter(pk=token_id).delete()


@transaction.atomic
def revoke_all(user: User, *, keep: int | None = None) -> None:
    """Revoke every token and authorisation code of the user, but for the token `keep`."""
    hold_exchanges(user)
    Grant.objects.filter(user=user).delete()
    kept = [] if keep is None else [keep]
    RefreshToken.objects.filter(user=user).exclude(access_token_id__in=kept).delete()
    AccessToken.objects.filter(user=user).exclude(pk__in=kept).delete()
    PersonalToken.objects.filter(user=user).exclude(pk__in=kept).delete()


def hold_account(user: User, *, code: str = "invalid_token") -> None:
    """Lock the user's row before granting lasting access, or refuse if the password has changed since it
    was read. Otherwise a request that is under way during a reset would keep its sender in the account.
    The lock also makes the user's requests count one at a time against a cap.
    """
    unchanged = User.objects.filter(pk=user.pk, password=user.password, is_active=True)
    if not unchanged.select_for_update(no_key=True).exists():
        raise Unauthenticated(_("The password has just been changed."), code)


def hold_exchanges(user: User) -> None:
    """Until the transaction ends, a token that is being revoked can get no successor and make no webhook."""
    User.objects.select_for_update(no_key=True).filter(pk=user.pk).exists()
