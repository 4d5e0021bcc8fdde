"""Conditional reads (RFC 9110, 13.1.2)."""

from django.utils.http import parse_etags


def matches(if_none_match: str, tag: str) -> bool:
    """By the weak comparison, since compression weakens a tag."""
    return any(known in ("*", tag, f"W/{tag}") for known in parse_etags(if_none_match))
