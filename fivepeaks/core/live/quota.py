"""Something scarce that callers hold for a while: connections, held requests, or bytes of bodies."""

from collections import Counter

#: This much of it goes to whoever comes.
OPEN_PART = 0.75
#: The rest is kept for addresses that hold no more than this part.
MODEST_PART = 0.005


class Quota:
    """Used on the event loop only."""

    def __init__(self, total: int) -> None:
        self._total = total
        self._used = 0
        self._held: Counter[str | None] = Counter()

    def take(self, address: str | None, amount: int = 1) -> bool:
        """Whether there was room. None stands for many callers, such as a proxy's."""
        modest = address is None or self._held[address] + amount <= max(1, self._total * MODEST_PART)
        if self._used + amount > (self._total if modest else self._total * OPEN_PART):
            return False
        self._used += amount
        self._held[address] += amount
        return True

    def give_back(self, address: str | None, amount: int = 1) -> None:
        self._used -= amount
        self._held[address] -= amount
        if not self._held[address]:
            del self._held[address]
