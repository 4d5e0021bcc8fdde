"""Rate limits: fixed windows, counted in this process and added up in Redis, if there is one."""

import hashlib
import math
import threading
import time
from contextvars import ContextVar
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
#: These guard against floods and guesses, so a use counts whatever comes of it.
NEVER_WAIVED = frozenset(["requests", "failed_logins", "failed_logins_per_name"])


@dataclass(slots=True)
class _Counter:
    key: str
    allowed: int
    period: int
    window_end: float
    used: int = 0
    unshared: int = 0


class Tab:
    """What one request has spent. If it is waived, that is given back as the block ends."""

    __slots__ = ("_outside", "spent", "waived")

    def __enter__(self) -> None:
        self.spent: list[_Counter] = []
        self.waived = False
        self._outside = _tab.set(self)

    def __exit__(self, *error: object) -> None:
        _tab.reset(self._outside)
        if self.waived:
            for counter in self.spent:
                _count(counter, -1)


_counters: dict[str, _Counter] = {}
_counters_lock = threading.Lock()
_tab: ContextVar[Tab | None] = ContextVar("tab", default=None)


def spend(name: str, who: str) -> None:
    """Count one use of the limit `settings.RATES[name]` by `who`, and refuse if it is used up."""
    _enforce(name, who, 1)


def check(name: str, who: str) -> None:
    """Refuse if the limit is used up, without counting: for limits that count only failures."""
    _enforce(name, who, 0)


def waive() -> None:
    """The running request costs nothing: the service has failed it, or it repeats one that was counted."""
    if tab := _tab.get():
        tab.waived = True


def settle() -> None:
    """What the running request has spent so far stays spent."""
    if tab := _tab.get():
        tab.spent.clear()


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
        counter = _counters.get(key) or _remember(_Counter(key, allowed, period, window_end), now)
    if _count(counter, cost) - cost >= allowed:
        raise RateLimited(max(1, math.ceil(window_end - now)))
    if cost and name not in NEVER_WAIVED and (tab := _tab.get()):
        tab.spent.append(counter)


def _count(counter: _Counter, uses: int) -> int:
    """The total after adding them, as far as this process knows."""
    with _counters_lock:
        counter.unshared += uses
        counter.used += uses
        used, to_share = counter.used, counter.unshared
        sharing = abs(to_share) >= counter.allowed // SHARES_PER_WINDOW
        if sharing:
            counter.unshared = 0
    if sharing and (shared := _share(counter.key, to_share, counter.period)):
        with _counters_lock:
            counter.used = max(counter.used, shared)
        used = max(used, shared)
    return used


def _share(key: str, count: int, period: int) -> int | None:
    def add(redis: Redis) -> int:
        commands = redis.pipeline(transaction=False)
        commands.incrby(key, count)
        commands.expire(key, period)
        return commands.execute()[0]

    return link.attempt(add)


def _remember(counter: _Counter, now: float) -> _Counter:
    if len(_counters) >= _MAX_LOCAL_COUNTERS:
        live = [item for item in _counters.items() if item[1].window_end > now]
        _counters.clear()
        _counters.update(live[-_MAX_LOCAL_COUNTERS // 2 :])
    _counters[counter.key] = counter
    return counter
