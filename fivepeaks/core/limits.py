"""Rate limits: fixed windows, counted in this process and added up in Redis, if there is one."""

import hashlib
import math
import threading
import time
from dataclasses import dataclass

from django.conf import settings
from redis import Redis

from fivepeaks.core.broker import link
from fivepeaks.core.errors import RateLimited
from fivepeaks.core.rates import parse_rate

_MAX_LOCAL_COUNTERS = 100_000
#: A large limit is reported to Redis in steps of this fraction, so that most requests make no round trip.
#: Each further process lets a caller exceed it by one step at most.
SHARES_PER_WINDOW = 500


@dataclass(slots=True)
class _Counter:
    window_end: float
    used: int = 0
    unshared: int = 0


_counters: dict[str, _Counter] = {}
_counters_lock = threading.Lock()


def spend(name: str, who: str) -> None:
    """Count one use of the limit `settings.RATES[name]` by `who`, and refuse if it is used up."""
    _enforce(name, who, 1)


def check(name: str, who: str) -> None:
    """Refuse if the limit is used up, without counting: for limits that count only failures."""
    _enforce(name, who, 0)


def forget_local_counts() -> None:
    with _counters_lock:
        _counters.clear()


def _enforce(name: str, who: str, cost: int) -> None:
    if not settings.THROTTLE:
        return
    allowed, period = parse_rate(settings.RATES[name])
    now = time.time()
    window_end = (now // period + 1) * period
    digest = hashlib.blake2b(who.encode(errors="replace"), digest_size=12).hexdigest()
    key = f"fivepeaks:rate:{name}:{digest}:{window_end:.0f}"
    with _counters_lock:
        counter = _counters.get(key) or _new_counter(key, now, window_end)
        counter.unshared += cost
        counter.used += cost
        used, to_share = counter.used, counter.unshared
        sharing = to_share >= allowed // SHARES_PER_WINDOW
        if sharing:
            counter.unshared = 0
    if sharing and (shared := _share(key, to_share, period)):
        with _counters_lock:
            counter.used = max(counter.used, shared)
        used = max(used, shared)
    if used - cost >= allowed:
        raise RateLimited(max(1, math.ceil(window_end - now)))


def _share(key: str, count: int, period: int) -> int | None:
    def add(redis: Redis) -> int:
        commands = redis.pipeline(transaction=False)
        commands.incrby(key, count)
        commands.expire(key, period)
        return commands.execute()[0]

    return link.attempt(add)


def _new_counter(key: str, now: float, window_end: float) -> _Counter:
    if len(_counters) >= _MAX_LOCAL_COUNTERS:
        live = [item for item in _counters.items() if item[1].window_end > now]
        _counters.clear()
        _counters.update(live[-_MAX_LOCAL_COUNTERS // 2 :])
    _counters[key] = counter = _Counter(window_end)
    return counter
