"""Whose work something is, and whose should be done next.

Work is shared out by network address first, since accounts are free to make, and then by account. A share is
the text "address/account". The address is a keyed hash, so that a share can be stored.
"""

import hashlib
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar

from django.conf import settings
from django.core.cache import cache

from fivepeaks.core.broker import link

MAX_LENGTH = 40
#: The lowest class of work, which is done only while no other waits.
SPARE = "spare/"

#: A second of work puts its share behind those that had none for this many seconds, ...
_SETBACK = 20
#: ... but no further than this, so that the busiest caller is slowed and never starved.
_LONGEST_SETBACK_SECONDS = 60

#: The address and the account, if there is one, of the request that this thread is answering.
caller: ContextVar[tuple[str, int | None] | None] = ContextVar("caller", default=None)


def current() -> str:
    """The running request's share, or "" outside a request."""
    if (found := caller.get()) is None:
        return ""
    address, account = found
    digest = hashlib.sha256(f"share {settings.SECRET_KEY} {address}".encode(errors="replace")).hexdigest()
    return f"{digest[:16]}/{account or ''}"


def of_account(account: int | None) -> str:
    """For work that no request caused. All of that counts as one address."""
    return f"/{account or ''}"


def split(share: str) -> tuple[str, str]:
    address, _, account = share.partition("/")
    return address, account


class Ledger:
    """How much of one kind of work each share has had lately, for all processes. Losing it does no harm."""

    def __init__(self, work: str) -> None:
        self._work = work

    def order(self, shares: Iterable[str]) -> list[str]:
        """Those that have had the least first. Equals keep their order, so give the longest waiting first."""
        keys = {share: self._keys(share) for share in shares}
        if len(keys) < 2:
            return list(keys)
        behind = self._behind({key for pair in keys.values() for key in pair})
        return sorted(keys, key=lambda share: (share == SPARE, *(behind[key] for key in keys[share])))

    def charge(self, share: str, seconds: float) -> None:
        now = time.time()
        until = {
            key: now + min(behind + seconds * _SETBACK, _LONGEST_SETBACK_SECONDS)
            for key, behind in self._behind(set(self._keys(share))).items()
        }
        link.guarded(lambda: cache.set_many(until, _LONGEST_SETBACK_SECONDS))

    @contextmanager
    def charging(self, share: str) -> Iterator[None]:
        """Charge the time that the block takes."""
        started = time.monotonic()
        try:
            yield
        finally:
            self.charge(share, time.monotonic() - started)

    def _keys(self, share: str) -> tuple[str, str]:
        return f"had:{self._work}:{split(share)[0]}", f"had:{self._work}:{share}"

    def _behind(self, keys: set[str]) -> dict[str, float]:
        until, now = link.guarded(lambda: cache.get_many(keys)) or {}, time.time()
        return {key: max(0.0, until.get(key, 0) - now) for key in keys}
