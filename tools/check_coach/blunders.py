"""Whether the analysis finds the blunders that are planted in a game."""

import time
from collections.abc import Sequence
from random import Random
from statistics import fmean
from typing import Any

from bots.arena.entrants import Entrant
from bots.arena.standings import percent_interval
from bots.arena.trials import margin
from bots.coach import advice
from bots.coach.review import Json, Review
from games.engine import Edition, Record
from tools.check_coach.planting import KINDS, OUTRIGHT, Blunder, chosen_blunders, cost, planted

WORST = 3
#: A game is open while the blunderer's chance is this far from both 0 and 1.
OPEN = 0.1


class _ForOneSeat:
    """An adviser who judges only one seat. That seat's losses don't depend on the others'."""

    def __init__(self, seat: int) -> None:
        self._seat = seat

    def chances(self, edition: Edition, view: Json) -> list[float]:
        return advice.chances(edition, view)

    def verdict(self, edition: Edition, view: Json, **options: Any) -> Json:
        return advice.verdict(edition, view, **options) if view["viewer"] == self._seat else {}


def trials_in(record: Record, count: int, player: Entrant, seed: str, nodes: int) -> Json:
    """The CPU time of the game's own analysis, and a trial for each of `count` blunders, planted apart."""
    started, rng = time.process_time(), Random(seed)
    original = Review(record.start(), record.actions, search_nodes=nodes)
    original.finish(advice)
    seconds, trials = round(time.process_time() - started, 2), []
    for blunder in chosen_blunders(original.decisions, count, rng):
        # No finding depends on what came later, so those before the blunder stand.
        known = original.findings[: original.decisions.index(blunder.instead_of) + 1]
        actions = planted(record, blunder, player, rng)
        review = Review(record.start(), actions, findings=known, search_nodes=nodes)
        review.finish(_ForOneSeat(blunder.instead_of.seat))
        trials.append(trial(review, blunder) | {"cost": cost(blunder, player, seed)})
    return {"players": record.players, "seconds": seconds, "trials": trials}


def trial(review: Review, blunder: Blunder) -> Json:
    turns, number = review.turns(), blunder.instead_of.before.turn
    own = turns[number]
    chances = [review.start_chances(), *(turn.win_chances for turn in turns)]
    return {
        "kind": blunder.kind,
        "blunder": blunder.actions,
        "turn": number,
        "turns": len(turns),
        "chance": chances[number][own.seat],
        "loss": own.loss,
        # Ties count against it.
        "rank": sum(turn.loss >= own.loss for turn in turns if turn.seat == own.seat),
    }


def report(games: Sequence[Json]) -> Json:
    trials = [each for game in games for each in game["trials"]]
    outright = [each for each in trials if each["kind"] in OUTRIGHT]
    groups = {
        "all": trials,
        **{kind: [each for each in trials if each["kind"] == kind] for kind in KINDS},
        "outright": outright,
        "those in open games": [each for each in outright if OPEN <= each["chance"] <= 1 - OPEN],
    }
    seconds = {
        players: [game["seconds"] for game in games if game["players"] == players]
        for players in sorted({game["players"] for game in games})
    }
    return {
        "found": [_found(name, group) for name, group in groups.items() if group],
        "cpu": [
            {"players": players, "games": len(spent), "mean": round(fmean(spent), 1), "most": max(spent)}
            for players, spent in seconds.items()
        ],
    }


def _found(name: str, trials: Sequence[Json]) -> Json:
    found = sum(each["loss"] > 0 and each["rank"] <= WORST for each in trials)
    interval = percent_interval(found, len(trials))
    costs = [each["cost"] for each in trials]
    counts = {"trials": len(trials), "found": found, "interval": interval}
    return {"blunders": name, **counts, "cost": round(fmean(costs), 1), "margin": margin(costs)}


def text(made: Json) -> str:
    lines = [f"Among the seat's {WORST} worst turns, and the points of lead lost, with 95% intervals:"]
    lines += [
        f"  {row['blunders']:<20}{row['found']:>5} of {row['trials']:<5}"
        f"{row['found'] / row['trials']:>5.0%}  {row['interval'][0]}-{row['interval'][1]}%"
        f"{row['cost']:>8}" + (f" ± {row['margin']}" if row["margin"] else "")
        for row in made["found"]
    ]
    lines.append("CPU for a whole game's analysis:")
    lines += [
        f"  {row['players']} players: {row['mean']} s on average and {row['most']} s at most, "
        f"in {row['games']} games"
        for row in made["cpu"]
    ]
    return "\n".join(lines)
