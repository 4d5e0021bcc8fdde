"""What a fair edition looks like, and where a report on one falls short."""

from collections.abc import Container, Iterator
from dataclasses import dataclass
from math import inf
from typing import Any

from bots.arena.standings import percent_interval
from bots.arena.trials import MADE
from games.engine.cards import HIKING_CARDS
from games.engine.rules.ending import ROUND_LIMIT

# All in percent, or in percentage points.
SEAT_SLACK = 4.0  # around an even share of the wins
CARD_SLACK = 8.0  # of a change in the win rate
LEAST_BOUGHT = 15.0  # of games with USUAL_TABLE players
LEAST_KEPT = 10.0  # of offers
LEAST_ENDING = 10.0  # for each pair of end conditions
MOST_STOPPED = 0.5  # by the round limit

USUAL_TABLE = 4
ENDINGS = ("stones+panoramas", "rock+stones", "rock+panoramas")
_FEWEST_CASES = 30  # fewer make no interval to go by


@dataclass(frozen=True)
class Finding:
    subject: str  # with a place for the value
    value: float
    interval: tuple[float, float]  # 95%
    aim: tuple[float, float]
    cases: int

    @property
    def miss(self) -> float:
        return max(0.0, self.aim[0] - self.value, self.value - self.aim[1])

    @property
    def surely_missed(self) -> bool:
        return self.cases >= _FEWEST_CASES and (
            self.interval[1] < self.aim[0] or self.interval[0] > self.aim[1]
        )

    def __str__(self) -> str:
        low, high = self.aim
        aim = (
            f"at least {low:g}"
            if high == inf
            else f"at most {high:g}"
            if low == -inf
            else f"{low:g} to {high:g}"
        )
        return f"{self.subject.format(self.value)} (aim: {aim})"


def findings(report: dict[str, Any], absent: Container[str] = ()) -> Iterator[Finding]:
    """Every figure that has an aim. `absent` names the hiking cards that the edition leaves out."""
    for table in report["tables"]:
        yield from _table_findings(table)
    usual = next((table["games"] for table in report["tables"] if table["players"] == USUAL_TABLE), 0)
    for row in report["hiking_cards"]:
        if usual and row["card"] not in absent:
            subject = f"{row['card']} is bought in {{}}% of {USUAL_TABLE}-player games"
            yield _share(
                subject, row["games_percent_by_players"][str(USUAL_TABLE)], usual, (LEAST_BOUGHT, inf)
            )
    for row in report["campfire_cards"]:
        if row["offers"]:
            subject = f"{row['card']} is kept in {{}}% of its offers"
            yield _share(subject, row["kept_percent_of_offers"], row["offers"], (LEAST_KEPT, inf))
    for row in report["card_effects"]:
        if row["card"] in HIKING_CARDS and row["win_error"] is not None:
            order = "made to buy" if row["order"] == MADE else "barred from"
            change, error = row["win_change"], row["win_error"]
            subject = f"being {order} {row['card']} moves the win rate by {{:+}} points"
            yield Finding(
                subject, change, (change - error, change + error), (-CARD_SLACK, CARD_SLACK), row["pairs"]
            )


def _table_findings(table: dict[str, Any]) -> Iterator[Finding]:
    games, even, endings = table["games"], 100 / table["players"], table["ending_percent"]
    of_games = f"{{}}% of {table['players']}-player games"
    fair = (round(even - SEAT_SLACK, 1), round(even + SEAT_SLACK, 1))
    for seat, share in enumerate(table["win_percent_by_seat"]):
        yield _share(f"seat {seat} wins {of_games}", share, games, fair)
    for ending in ENDINGS:
        yield _share(f"{ending} ends {of_games}", endings.get(ending, 0.0), games, (LEAST_ENDING, inf))
    yield _share(
        f"the round limit stops {of_games}", endings.get(ROUND_LIMIT, 0.0), games, (-inf, MOST_STOPPED)
    )


def _share(subject: str, percent: float, cases: int, aim: tuple[float, float]) -> Finding:
    return Finding(subject, percent, percent_interval(percent / 100 * cases, cases), aim, cases)
