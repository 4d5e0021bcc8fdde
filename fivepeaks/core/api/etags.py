"""Conditional reads (RFC 9110, 13.1.2)."""

from django.utils.http import parse_etags
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request

HEADERS = [
    OpenApiParameter("If-None-Match", location=OpenApiParameter.HEADER, description="An earlier ETag."),
    OpenApiParameter("ETag", location=OpenApiParameter.HEADER, response=[200, 304]),
]


def is_known(request: Request, tag: str) -> bool:
    """Whether the caller already holds the reply with this tag."""
    return matches(request.META.get("HTTP_IF_NONE_MATCH", ""), tag)


def matches(if_none_match: str, tag: str) -> bool:
    """By the weak comparison, since compression weakens a tag."""
    return any(known in ("*", tag, f"W/{tag}") for known in parse_etags(if_none_match))
