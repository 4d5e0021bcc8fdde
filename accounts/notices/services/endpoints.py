"""Registering webhooks, and what an address must be for notices to go there."""

from django.conf import settings
from django.db import transaction
from django.utils.translation import gettext as _
from urllib3.exceptions import LocationParseError
from urllib3.util import parse_url

from accounts import tokens
from accounts.models import User
from accounts.notices import outbound
from accounts.notices.models import MAX_URL_LENGTH, Webhook, new_secret
from fivepeaks.core import shares
from fivepeaks.core.errors import Conflict, Invalid, Unauthenticated

MAX_PER_USER = 5


def add_for_user(*, user: User, url: str, token: tokens.Token | None = None) -> Webhook:
    """`token` is that of the request. If it is a personal one, the webhook lasts no longer than it."""
    url = checked_url(url)
    with transaction.atomic():
        tokens.hold_account(user)
        personal = token.pk if token and not tokens.is_sign_in(token) else None
        if token and not tokens.is_live(token.pk):
            raise Unauthenticated(_("This token is unknown, expired or revoked."), "invalid_token")
        User.objects.filter(pk=user.pk).update(reachable=True)
        if Webhook.objects.filter(user=user).count() >= MAX_PER_USER:
            detail = _("You can have at most %d webhooks. Delete one first.") % MAX_PER_USER
            raise Conflict("too_many_webhooks", detail)
        return Webhook.objects.create(user=user, url=url, token_id=personal, share=shares.current())


def remove_all_of(user: User) -> None:
    Webhook.objects.filter(user=user).delete()


def set_for_app(*, app_id: int, url: str) -> Webhook:
    """Create or replace the app's webhook. Notices that are waiting go to the new address."""
    fresh = {"url": checked_url(url), "secret": new_secret(), "enabled": True, "failing_since": None}
    return Webhook.objects.update_or_create(app_id=app_id, defaults={**fresh, "share": shares.current()})[0]


def checked_url(url: str, field: str = "url") -> str:
    """The URL as it will be requested. Its host is looked up, and checked again, at each delivery."""
    malformed = Invalid(field, _("Give a full URL, such as https://example.org/hook."))
    if not url.isprintable() or " " in url or "\\" in url:
        raise malformed
    try:
        target = parse_url(url)._replace(fragment=None)
    except LocationParseError:
        raise malformed from None
    if target.scheme not in ("http", "https") or not target.host or target.port == 0:
        raise malformed
    if target.auth is not None:
        raise Invalid(field, _("Leave out the user name and password, and check the signature."))
    if len(target.url) > MAX_URL_LENGTH:
        raise Invalid(field, _("Once encoded, it is longer than %d characters.") % MAX_URL_LENGTH)
    if not settings.WEBHOOK_ALLOW_PRIVATE:
        if outbound.is_plainly_private(target.host):
            raise Invalid(field, _("This server sends no notices to private or local addresses."))
        if target.scheme != "https":
            raise Invalid(field, _("Use https, since notices are private."))
    return target.url


def origin_of(url: str) -> str:
    """The scheme, host and port of a checked URL, as RFC 6454 writes them."""
    target = parse_url(url)
    is_usual = target.port in (None, 443 if target.scheme == "https" else 80)
    return f"{target.scheme}://{target.host if is_usual else target.netloc}"
