"""The header that lets a request that creates something be sent again."""

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

from fivepeaks.core.errors import Invalid

HEADER = "Idempotency-Key"
MAX_KEY_LENGTH = 255


def parameter(thing: str) -> OpenApiParameter:
    return OpenApiParameter(
        HEADER,
        location=OpenApiParameter.HEADER,
        description=f"Up to 255 characters. The same request with it again makes no new {thing}.",
    )


def key_of(request: Request) -> str:
    """Empty if there is none."""
    key = request.headers.get(HEADER, "")
    if len(key) > MAX_KEY_LENGTH or not key.isprintable():
        raise Invalid(HEADER, _("Use at most %d printable characters.") % MAX_KEY_LENGTH)
    return key
