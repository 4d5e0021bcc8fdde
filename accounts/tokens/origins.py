"""What a token stands for over time: itself, or for an app the sign-in, whose tokens change every hour.

Something that a request leaves behind stores its origin, and asks here whether that still holds.
"""

from collections.abc import Iterable

from django.utils import timezone
from oauth2_provider.models import AccessToken, RefreshToken

from accounts.tokens import apps_access
from accounts.tokens.bearer import Token

MAX_LENGTH = 48

_TOKEN, _FAMILY = "token:", "family:"


def of(token: Token) -> str:
    if token.application_id is not None:
        families = RefreshToken.objects.filter(access_token_id=token.pk).values_list(
            "token_family", flat=True
        )
        if family := families.first():
            return f"{_FAMILY}{family.hex}"
    return f"{_TOKEN}{token.pk}"


def is_live(origin: str) -> bool:
    return bool(live([origin]))


def live(origins: Iterable[str]) -> set[str]:
    """Those of up to some hundreds that are neither revoked nor expired. A suspension does not end them."""
    now, asked = timezone.now(), list(origins)
    ids = [origin.removeprefix(_TOKEN) for origin in asked if origin.startswith(_TOKEN)]
    families = [origin.removeprefix(_FAMILY) for origin in asked if origin.startswith(_FAMILY)]
    tokens = AccessToken.objects.filter(pk__in=ids, expires__gt=now)
    sign_ins = RefreshToken.objects.filter(
        token_family__in=families, access_token__expires__gt=now - apps_access.refresh_lifetime()
    )
    return {f"{_TOKEN}{pk}" for pk in tokens.values_list("pk", flat=True)} | {
        f"{_FAMILY}{family.hex}" for family in sign_ins.values_list("token_family", flat=True)
    }
