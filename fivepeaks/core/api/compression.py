"""Gzip for JSON and SVG."""

import re
import zlib
from functools import lru_cache

from django.http import HttpRequest, HttpResponseBase

SMALLEST_BYTES = 1024
LEVEL = 5

_TYPES = ("application/json", "application/problem+json", "application/vnd.oai.openapi", "image/svg+xml")
# The size of a compressed reply can betray a secret in it (BREACH). Found by the members' names, so that a
# new route is safe without anyone remembering to say so.
_SECRETS = (b'token":"', b'token": "', b'secret":"', b'"invite":{"code"')
_CODING = re.compile(r"([^\s,;]+)\s*(?:;\s*q\s*=\s*([01](?:\.[0-9]*)?))?")


def is_wanted_by(request: HttpRequest) -> bool:
    return is_accepted(request.META.get("HTTP_ACCEPT_ENCODING", "")[:200])


@lru_cache(maxsize=256)
def is_accepted(accept_encoding: str) -> bool:
    weights = {name: float(weight or 1) for name, weight in _CODING.findall(accept_encoding.lower())}
    weight = weights.get("gzip", weights.get("x-gzip", weights.get("*", 0)))
    return weight > 0 and weight >= weights.get("identity", 0)


def compress(response: HttpResponseBase) -> None:
    """For a client that accepts gzip."""
    headers, body = response.headers, getattr(response, "content", b"")
    # Whatever the size, so that a 304 has the same tag as its 200.
    if headers.get("ETag", "").startswith('"'):
        headers["ETag"] = f"W/{headers['ETag']}"
    if len(body) <= SMALLEST_BYTES or not headers.get("Content-Type", "").startswith(_TYPES):
        return
    if "Content-Encoding" not in headers and not any(secret in body for secret in _SECRETS):
        response.content = zlib.compress(body, LEVEL, wbits=31)  # type: ignore[attr-defined]
        headers["Content-Encoding"] = "gzip"
