"""Replies, as a recording keeps them for later releases to give again."""

import re

# `tests.compat.test_database` passes over the times and wordings of the first release, but not these.
_CHANGEABLE = re.compile(r"(.*_)?until|.*_text|rating_note")


def lasting(reply):
    """Without the times that a restore moves, and the wording that may improve."""
    if isinstance(reply, list):
        return [lasting(each) for each in reply]
    if isinstance(reply, dict):
        return {key: lasting(value) for key, value in reply.items() if not _is_changeable(key, value)}
    return reply


def _is_changeable(key, value):
    is_sentence = key == "reason" and " " in value  # The coach's. Other reasons are codes.
    return is_sentence or _CHANGEABLE.fullmatch(key)
