"""Where an app may have people sent back to (RFC 8252)."""

from collections.abc import Iterable
from urllib.parse import urlencode, urlsplit

from django.conf import settings
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _
from oauthlib.uri_validate import is_absolute_uri

MAX_LENGTH = 500
LOOPBACK_HOSTS = ("127.0.0.1", "::1", "localhost")


def validate(uri: str) -> None:
    malformed = ValidationError(_("Give a whole URI in ASCII, with no spaces, “#”, “*” or user name."))
    if len(uri) > MAX_LENGTH or not uri.isprintable() or not is_absolute_uri(uri):
        raise malformed
    try:
        parts = urlsplit(uri)
        host, _port = parts.hostname, parts.port
    except ValueError:
        raise malformed from None
    if "@" in parts.netloc or "*" in uri:
        raise malformed
    is_web = parts.scheme == "https" and host
    is_loopback = parts.scheme == "http" and host in LOOPBACK_HOSTS
    # The dot of a reversed domain name rules out javascript:, data:, file: and their like.
    if not (is_web or is_loopback or "." in parts.scheme):
        raise ValidationError(
            _("Use https, http on 127.0.0.1, [::1] or localhost, or a scheme such as com.example.app:/done.")
        )


def with_answer(uri: str, answer: Iterable[tuple[str, str]]) -> str:
    """The URI letter for letter, and then the answer. Parsing and rejoining it would drop a bare `//`."""
    joint = "?" if "?" not in uri else "" if uri.endswith(("?", "&")) else "&"
    return uri + joint + urlencode([*answer, ("iss", settings.PUBLIC_URL)])


def destination(uri: str) -> str:
    """The part of the URI that tells a person who will get the code."""
    parts = urlsplit(uri)
    return parts.scheme if "." in parts.scheme else parts.hostname or ""
