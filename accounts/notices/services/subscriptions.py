"""Push subscriptions. Each lasts as long as the token, or the app's sign-in, that made it."""

from contextlib import suppress

from cryptography.hazmat.primitives.asymmetric import ec
from django.db import transaction
from django.db.models import QuerySet
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User
from accounts.notices.models import PushSubscription
from accounts.notices.services import endpoints, push_keys
from accounts.tokens import origins
from fivepeaks.core import shares
from fivepeaks.core.errors import Conflict, Invalid, Unauthenticated
from fivepeaks.core.scopes import ACCOUNT

MAX_PER_USER = 20
#: For a token without the scope `account`, which must not use up the places of the user's other devices.
MAX_PER_LENT_TOKEN = 5

_POINT_BYTES, _AUTH_BYTES = 65, 16
_BATCH = 400


def add(*, user: User, token: tokens.Token, endpoint: str, p256dh: str, auth: str) -> PushSubscription:
    """An endpoint that the user has given before keeps its id, and takes these keys and this token."""
    endpoint = endpoints.checked_url(endpoint, field="endpoint")
    fresh = {"p256dh": _checked_point(p256dh), "auth": _checked_auth(auth), "share": shares.current()}
    with transaction.atomic():
        tokens.hold_account(user)
        origin = origins.of(token)
        if not origins.is_live(origin):
            raise Unauthenticated(_("This token is unknown, expired or revoked."), "invalid_token")
        own = PushSubscription.objects.filter(user=user)
        own.exclude(origin__in=_live_origins(own)).delete()
        others = own.exclude(endpoint=endpoint)
        _refuse_beyond(others, MAX_PER_USER)
        if ACCOUNT not in token.scope.split():
            _refuse_beyond(others.filter(origin=origin), MAX_PER_LENT_TOKEN)
        User.objects.filter(pk=user.pk).update(reachable=True)
        fresh |= {"origin": origin, "service": endpoints.origin_of(endpoint)}
        healthy = {"failing_since": None, "failures": 0}
        return own.update_or_create(user=user, endpoint=endpoint, defaults={**fresh, **healthy})[0]


def of(user: User) -> QuerySet[PushSubscription]:
    own = PushSubscription.objects.filter(user=user)
    return own.filter(origin__in=_live_origins(own))


def within_reach(user: User, token: tokens.Token) -> QuerySet[PushSubscription]:
    """All the user's for the scope `account`, and otherwise those that this token made."""
    return of(user) if ACCOUNT in token.scope.split() else of(user).filter(origin=origins.of(token))


def remove_ended() -> None:
    """Forget those whose token has gone. Nothing is sent to them meanwhile."""
    every, last = PushSubscription.objects.order_by("origin").values_list("origin", flat=True).distinct(), ""
    while batch := list(every.filter(origin__gt=last)[:_BATCH]):
        PushSubscription.objects.filter(origin__in=set(batch) - origins.live(batch)).delete()
        last = batch[-1]


def _live_origins(rows: QuerySet[PushSubscription]) -> set[str]:
    return origins.live(rows.values_list("origin", flat=True))


def _refuse_beyond(rows: QuerySet[PushSubscription], most: int) -> None:
    if rows.count() >= most:
        detail = _("You can have at most %d push subscriptions. Delete one first.") % most
        raise Conflict("too_many_push_subscriptions", detail)


def _checked_point(text: str) -> str:
    with suppress(ValueError):
        if len(point := push_keys.from_text(text)) == _POINT_BYTES and point[0] == 4:
            ec.EllipticCurvePublicKey.from_encoded_point(push_keys.CURVE, point)
            return push_keys.to_text(point)
    raise Invalid("keys.p256dh", _("Give an uncompressed P-256 public key: 65 bytes, in base64url."))


def _checked_auth(text: str) -> str:
    with suppress(ValueError):
        if len(secret := push_keys.from_text(text)) == _AUTH_BYTES:
            return push_keys.to_text(secret)
    raise Invalid("keys.auth", _("Give a secret of 16 bytes, in base64url."))
