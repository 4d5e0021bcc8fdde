"""Redis as something that may be absent: a failure costs one short timeout, and then it is left alone."""

import logging
import time
from collections.abc import Callable
from functools import cache
from typing import TypeVar

from django.conf import settings
from kombu.exceptions import OperationalError
from redis import Redis, RedisError
from redis.backoff import NoBackoff
from redis.retry import Retry

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS: float = settings.REDIS_TIMEOUT_SECONDS
REST_SECONDS = 2.0

Result = TypeVar("Result")

_resting_until = 0.0


@cache
def client(url: str) -> Redis:
    return Redis.from_url(
        url,
        socket_timeout=TIMEOUT_SECONDS,
        socket_connect_timeout=TIMEOUT_SECONDS,
        retry=Retry(NoBackoff(), 0),
    )


def guarded(call: Callable[[], Result]) -> Result | None:
    """The result of a call that needs the broker, or None if the broker is failing."""
    global _resting_until
    if time.monotonic() < _resting_until:
        return None
    try:
        return call()
    except (RedisError, OperationalError, OSError) as error:
        _resting_until = time.monotonic() + REST_SECONDS
        logger.warning("Redis is unavailable: %s", error)
        return None


def attempt(command: Callable[[Redis], Result]) -> Result | None:
    """The result of a Redis command, or None if Redis is failing or not configured."""
    if not settings.REDIS_URL:
        return None
    return guarded(lambda: command(client(settings.REDIS_URL)))
