"""Rate limits: fixed windows, counted in Redis, or in this process when there is none to be had."""

import hashlib
import ipaddress
import threading
import time

from django.conf import settings
from django.http import HttpRequest

from fivepeaks.api import problems
from fivepeaks.messaging import link

_PERIODS = {"second": 1, "minute": 60, "hour": 3600, "day": 86400}
_MAX_LOCAL_COUNTERS = 100_000

_counters: dict[str, tuple[float, int]] = {}
_counters_lock = threading.Lock()


def parse_rate(rate: str) -> tuple[int, int]:
    """`"30/minute"` as a count and seconds."""
    count, _, period = rate.partition("/")
    if not count.isdecimal() or period not in _PERIODS:
        raise ValueError(f"“{rate}” is not a rate such as 30/minute (per {', '.join(_PERIODS)})")
    return int(count), _PERIODS[period]


def spend(name: str, who: str) -> None:
    """Count one use of the limit `settings.RATES[name]` by `who`, and raise 429 if it is used up."""
    _enforce(name, who, 1)


def check(name: str, who: str) -> None:
    """Raise 429 if the limit is used up, without counting: for limits that count only failures."""
    _enforce(name, who, 0)


def address_of(request: HttpRequest) -> str:
    """The caller's address. An IPv6 caller commands a whole /64, so that counts as one."""
    address = request.META.get("REMOTE_ADDR", "")
    if ":" not in address:
        return address
    try:
        parsed = ipaddress.IPv6Address(address)
    except ValueError:
        return address
    return str(parsed.ipv4_mapped or ipaddress.IPv6Network((int(parsed), 64), strict=False))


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
    shared = link.attempt(
        lambda redis: redis.pipeline(transaction=False).incrby(key, cost).expire(key, period).execute()[0]
    )
    used = _count_locally(key, cost, now, window_end) if shared is None else shared
    if used - cost >= allowed:
        raise problems.rate_limited(window_end - now)


def _count_locally(key: str, cost: int, now: float, window_end: float) -> int:
    with _counters_lock:
        if len(_counters) >= _MAX_LOCAL_COUNTERS:
            live = [item for item in _counters.items() if item[1][0] > now]
            _counters.clear()
            _counters.update(live[-_MAX_LOCAL_COUNTERS // 2 :])
        used = _counters.get(key, (window_end, 0))[1] + cost
        _counters[key] = (window_end, used)
        return used
