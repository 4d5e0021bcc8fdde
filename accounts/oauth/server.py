"""oauthlib's server on django-oauth-toolkit's tables, with the two grants that we offer and no others."""

import re
import uuid
from collections.abc import Iterable
from datetime import timedelta
from typing import Any
from urllib.parse import urlencode

from django.conf import settings
from django.core.exceptions import ValidationError
from django.db import DataError, transaction
from django.db.models import Q
from django.http import QueryDict
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from oauth2_provider.models import AccessToken, Grant, RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator
from oauthlib.common import Request
from oauthlib.oauth2 import WebApplicationServer
from oauthlib.oauth2.rfc6749 import errors

from accounts import tokens
from accounts.models import GrantedScope, User
from accounts.oauth import redirects, site
from accounts.tokens import apps_access, bearer

#: For this long a refresh may be sent again, since its reply may have been lost on the way to a phone.
RETRY_WINDOW = timedelta(seconds=60)
MAX_PARAMETER_LENGTH = 2000

_S256_CHALLENGE = re.compile(r"[A-Za-z0-9_-]{43}")


def known_parameters(given: QueryDict, names: Iterable[str]) -> str:
    """These parameters alone, encoded. oauthlib would turn any other into an attribute of its request."""
    pairs = [(name, value) for name in names for value in given.getlist(name) if value]
    for name, value in pairs:
        if len(value) > MAX_PARAMETER_LENGTH or not value.isprintable() or len(given.getlist(name)) > 1:
            raise errors.InvalidRequestFatalError(f"{name} is repeated, too long or not printable.")
    return urlencode(pairs)


def end_sign_in_from(code: str, verifier: str) -> None:
    """A code that comes twice may have been stolen, so what it gave is revoked (RFC 6749, 4.1.2)."""
    apps_access.end_sign_in(RefreshToken.objects.filter(token_family=_family(code, verifier)))


def _family(code: str, verifier: str) -> uuid.UUID:
    """Names a sign-in. The verifier is part of it, so a code from a browser's history signs nobody out."""
    return uuid.UUID(tokens.checksum(f"{code} {verifier}")[:32])


class Validator(OAuth2Validator):
    """The one place that leans on the toolkit's private parts: `_check_secret`, `refresh_token_instance`."""

    def authenticate_client(self, request: Request, *args: Any, **kwargs: Any) -> bool:
        try:
            return super().authenticate_client(request, *args, **kwargs)
        except (ValueError, DataError):  # An Authorization header that is not ASCII, or holds a NUL.
            return False

    def _check_secret(self, provided_secret: str, stored_secret: str) -> bool:
        """A random secret needs no slow hash. The library's would let anyone keep the processors busy."""
        return constant_time_compare(provided_secret and tokens.checksum(provided_secret), stored_secret)

    def validate_redirect_uri(self, client_id: str, redirect_uri: str, *args: Any, **kwargs: Any) -> bool:
        if client_id == site.CLIENT_ID:
            return True  # The consent page has compared it with the address that the browser came to.
        try:
            redirects.validate(redirect_uri)
        except ValidationError:
            return False
        return super().validate_redirect_uri(client_id, redirect_uri, *args, **kwargs)

    @transaction.atomic
    def validate_refresh_token(
        self, refresh_token: str, client: Any, request: Request, *args: Any, **kwargs: Any
    ) -> bool:
        """A retry spends the pair that got lost. (The library's own grace period needs plaintext tokens.)"""
        sent = RefreshToken.objects.filter(token_checksum=tokens.checksum(refresh_token))
        if known := sent.select_related("user").first():
            # Or a rival refresh could spend it between the two checks below, and this would pass for theft.
            bearer.hold_exchanges(known.user)
        lost = RefreshToken.objects.filter(
            application=client,
            access_token__source_refresh_token__token_checksum=tokens.checksum(refresh_token),
            access_token__source_refresh_token__revoked__gt=timezone.now() - RETRY_WINDOW,
        )
        if successor := lost.select_related("user", "access_token").first():
            request.user, request.refresh_token_instance = successor.user, successor
            request.retried_token_id = successor.access_token.source_refresh_token_id
            return True
        return super().validate_refresh_token(refresh_token, client, request, *args, **kwargs)

    def get_original_scopes(self, refresh_token: str, request: Request, *args: Any, **kwargs: Any) -> str:
        """A refresh for less narrows that access token alone (RFC 6749, 6)."""
        granted = GrantedScope.objects.filter(family=request.refresh_token_instance.token_family).first()
        request.granted_scope = (
            granted.scope if granted else request.refresh_token_instance.access_token.scope
        )
        return request.granted_scope

    def revoke_token(self, token: str, token_type_hint: str, request: Request, *args: Any, **kw: Any) -> None:
        """Any of a sign-in's tokens ends it, even one that a refresh has replaced (RFC 7009, 2.1)."""
        checksum = tokens.checksum(token)
        access = AccessToken.objects.filter(token_checksum=checksum).values_list("pk", flat=True)
        either = Q(token_checksum=checksum) | Q(access_token__in=list(access))
        apps_access.end_sign_in(RefreshToken.objects.filter(either, application=request.client))

    @transaction.atomic
    def save_bearer_token(self, token: dict[str, Any], request: Request, *args: Any, **kwargs: Any) -> None:
        # Updating the user's row locks it: a rival exchange or a revocation is wholly before or after this.
        user = User.objects.filter(pk=request.user.pk, is_active=True)
        if not (user.update(reachable=True, last_seen_at=timezone.now()) and _claim(request)):
            raise errors.InvalidGrantError(request=request)
        if request.client.client_id == site.CLIENT_ID:
            del token["refresh_token"], token["expires_in"]
            token.update(access_token=tokens.issue(request.user), scope=" ".join(tokens.ALL))
            return
        if request.grant_type == "refresh_token" and token["scope"] != request.granted_scope:
            family = request.refresh_token_instance.token_family
            GrantedScope.objects.get_or_create(family=family, defaults={"scope": request.granted_scope})
        super().save_bearer_token(token, request, *args, **kwargs)
        if request.grant_type == "authorization_code":
            first = RefreshToken.objects.filter(token_checksum=tokens.checksum(token["refresh_token"]))
            first.update(token_family=_family(request.code, request.code_verifier))
        if retried := getattr(request, "retried_token_id", None):
            issued = AccessToken.objects.filter(token_checksum=tokens.checksum(token["access_token"]))
            issued.update(source_refresh_token_id=retried)

    def invalidate_authorization_code(self, *args: Any, **kwargs: Any) -> None:
        """`save_bearer_token` has spent it, in the transaction that made the tokens."""


def _claim(request: Request) -> bool:
    """Whether the code or refresh token is still there to be spent."""
    if request.grant_type == "refresh_token":
        unspent = RefreshToken.objects.filter(pk=request.refresh_token_instance.pk, revoked=None)
        return unspent.select_for_update().exists()
    deleted, _by_model = Grant.objects.filter(code=request.code, application=request.client).delete()
    return deleted > 0


def _require_s256(request: Request) -> dict[str, Any]:
    if request.code_challenge_method != "S256" or not _S256_CHALLENGE.fullmatch(request.code_challenge):
        raise errors.InvalidRequestError(
            "Send code_challenge_method=S256 and a code_challenge of 43 base64url characters.",
            request=request,
        )
    return {}


server = WebApplicationServer(
    Validator(), token_expires_in=settings.OAUTH2_PROVIDER["ACCESS_TOKEN_EXPIRE_SECONDS"]
)
server.auth_grant.custom_validators.post_auth.append(_require_s256)
