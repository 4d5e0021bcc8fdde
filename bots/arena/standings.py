"""Who won a tournament, how surely, and how its games went."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from statistics import NormalDist, fmean
from typing import Any

from bots.arena.matches import Outcome

Z_95 = NormalDist().inv_cdf(0.975)


def win_interval(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval, which stays sensible at rates near 0 and 1."""
    rate, spread = wins / games, Z_95**2 / games
    middle = (rate + spread / 2) / (1 + spread)
    half = sqrt(spread * rate * (1 - rate) + spread**2 / 4) / (1 + spread)
    return max(0.0, middle - half), min(1.0, middle + half)


def percent_interval(wins: float, games: int) -> tuple[float, float]:
    low, high = win_interval(min(wins, games), games)
    return round(100 * low, 1), round(100 * high, 1)


def standings(outcomes: Sequence[Outcome]) -> dict[str, Any]:
    """Seats that share a name are one side: its win rate is the share of games that any of them won."""
    rounds = sorted(outcome.rounds for outcome in outcomes)
    return {
        "games": len(outcomes),
        "players": [_side(outcomes, name) for name in dict.fromkeys(outcomes[0].names)],
        "rounds": {"mean": round(fmean(rounds), 1), "min": rounds[0], "max": rounds[-1]},
        "winning_score": round(fmean(max(outcome.totals) for outcome in outcomes), 1),
        "ended": dict(Counter(outcome.ended for outcome in outcomes).most_common()),
    }


def _side(outcomes: Sequence[Outcome], name: str) -> dict[str, Any]:
    seats = [(game, seat) for game in outcomes for seat, seated in enumerate(game.names) if seated == name]
    wins = sum(game.win_share(seat) for game, seat in seats)
    seconds = sorted(turn for game, seat in seats for turn in game.turn_seconds[seat])
    return {
        "name": name,
        "seats": len(seats) // len(outcomes),
        "wins": round(wins, 2),
        "win_rate": round(wins / len(outcomes), 4),
        "win_interval": [round(bound, 4) for bound in win_interval(min(wins, len(outcomes)), len(outcomes))],
        "score": round(fmean(game.totals[seat] for game, seat in seats), 1),
        "turn_seconds": {
            "mean": round(fmean(seconds), 4),
            "p99": round(seconds[len(seconds) * 99 // 100], 4),
            "max": round(seconds[-1], 4),
        },
    }


def standings_text(report: dict[str, Any]) -> str:
    width = max(len(side["name"]) for side in report["players"]) + 6
    lines = [f"{'player':<{width}}    wins  95% interval   score   CPU s a turn: mean     p99     max"]
    for side in report["players"]:
        name = side["name"] + (f" (x{side['seats']})" if side["seats"] > 1 else "")
        low, high = side["win_interval"]
        interval = f"{100 * low:.1f}-{high:.1%}"
        seconds = side["turn_seconds"]
        lines.append(
            f"{name:<{width}}{side['win_rate']:>8.1%}{interval:>14}{side['score']:>8.1f}"
            f"{seconds['mean']:>21.3f}{seconds['p99']:>8.3f}{seconds['max']:>8.3f}"
        )
    rounds = report["rounds"]
    lines.append(
        f"{report['games']} games of {rounds['mean']} rounds ({rounds['min']}-{rounds['max']}), "
        f"won with {report['winning_score']} points"
    )
    lines.append("ended by " + ", ".join(f"{reason}: {count}" for reason, count in report["ended"].items()))
    return "\n".join(lines)
