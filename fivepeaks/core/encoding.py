"""JSON as replies, streams and webhooks spell it."""

from typing import Any

import orjson
from django.utils.functional import Promise


def encode(data: Any) -> bytes:
    return orjson.dumps(data, default=_lazy_text, option=orjson.OPT_UTC_Z)


def present(**members: Any) -> dict[str, Any]:
    """The members that have a value: replies never hold null."""
    return {name: value for name, value in members.items() if value is not None}


def _lazy_text(value: object) -> str:
    if isinstance(value, Promise):
        return str(value)
    raise TypeError(f"{type(value).__name__} is not JSON")
