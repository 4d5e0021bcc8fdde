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
    hard_games: int = _size(200, "the hog's games against four hard bots")
    turns: int = _size(10, "a bystander's turns beside them")
    hints: int = _size(30, "the hog's hints at once")
    imports: int = _size(40, "the hog's practice imports at once")
    logins: int = _size(120, "logins at once from the hog's address")
    silent_guests: int = _size(4, "guests with five silent webhooks each")
    overload_seconds: float = _size(30.0, "how long the overload lasts")
    watchers: int = _size(2000, "watchers of one game")
    most_turns: int = _size(1000, "where the game that measures traffic is cut short")
    entrants: int = _size(1000, "a tournament's field, from 8 to 1000")
    league_rounds: int = _size(4, "rounds of the league that is dealt beside a bystander")


#: With --against.
COMPARISON = Options(rounds=15, seconds=1.5)
SMOKE = Options(
    rounds=1,
    seconds=0.2,
    deals=8,
    streams=100,
    games=2000,
    hard_games=2,
    turns=1,
    hints=1,
    imports=2,
    logins=4,
    silent_guests=1,
    overload_seconds=1,
    watchers=20,
    most_turns=3,
    entrants=24,
    league_rounds=2,
)

#: The rate limit on requests is counted as in production, but set out of reach.
UNLIMITED = {"FIVEPEAKS_RATE_REQUESTS": "1000000/minute"}
