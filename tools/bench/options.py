"""How long and how large the measurements are."""

from dataclasses import dataclass, field
from typing import Any


def _size(default: Any, meaning: str) -> Any:
    return field(default=default, metadata={"help": meaning})


@dataclass(frozen=True)
class Options:
    """Each field is a flag of the command."""

    rounds: int = _size(5, "how often the sides of a ratio take turns")
    seconds: float = _size(2.0, "each side's turn")
    deals: int = _size(64, "different games that the clients play")
    streams: int = _size(10_000, "idle streams")
    games: int = _size(100_000, "games in the large database")


#: With --against.
COMPARISON = Options(rounds=15, seconds=1.5)
SMOKE = Options(rounds=1, seconds=0.2, deals=8, streams=100, games=2000)

#: The rate limit on requests is counted as in production, but set out of reach.
UNLIMITED = {"FIVEPEAKS_RATE_REQUESTS": "1000000/minute"}
