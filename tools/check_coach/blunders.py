"""Planting a blunder in a game, and seeing whether the analysis finds it."""

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from statistics import fmean
from typing import Any

from bots.arena.entrants import Entrant
from bots.arena.standings import percent_interval
from bots.coach import advice
from bots.coach.decisions import Decision
from bots.coach.review import Json, Review
from games.engine import Edition, Record, State
from games.engine.rules.actions import END_TURN, parse_legal
from games.engine.things import BASIC_GOODS, PLAY_CARD, RESOURCES

WORST = 3
#: A game is open while the blunderer's chance is this far from both 0 and 1.
OPEN = 0.1


def _waste_panorama(decision: Decision) -> list[str] | None:
    """Instead of buying it, sell the goods that would have paid for it, or with no way to, rest."""
    bought = parse_legal(decision.actions[0])
    if bought.kind != "panorama":
        return None
    cost = decision.before.edition.panoramas[bought.target].cost
    sales = [f"sell:{RESOURCES[good]}" for good, count in cost if good < BASIC_GOODS for _ in range(count)]
    if sales and decision.before.allows(f"discovery:{sales[0]}"):
        return [f"discovery:{sales[0]}", *sales[1:]]
    return ["camp:rest"]


def _give_stone_away(decision: Decision) -> list[str] | None:
    """Put the smallest stone where the largest went, or walk up the peak and put none."""
    for index, action in enumerate(decision.actions):
        if (placed := parse_legal(action)).kind == "stone":
            smallest = min(decision.before.hiker.stones)
            is_waste = placed.number == max(decision.before.edition.stones) > smallest
            return [*decision.actions[:index], f"stone:{smallest}" if is_waste else END_TURN]
    return None


KINDS: dict[str, Callable[[Decision], list[str] | None]] = {
    "panorama": _waste_panorama,
    "stone": _give_stone_away,
}


@dataclass(frozen=True)
class Blunder:
    kind: str
    instead_of: Decision
    actions: list[str]


def chosen_blunders(decisions: Sequence[Decision], count: int, rng: Random) -> list[Blunder]:
    """At random turns that allow them, the kinds alternating. Fewer if the game has too few such turns."""
    by_kind = []
    for kind, spoil in rng.sample(list(KINDS.items()), len(KINDS)):
        possible = [
            Blunder(kind, decision, actions)
            for decision in decisions
            if decision.before.step == PLAY_CARD and (actions := spoil(decision))
        ]
        by_kind.append(rng.sample(possible, len(possible)))
    return [blunder for one_of_each in zip_longest(*by_kind) for blunder in one_of_each if blunder][:count]


def planted(record: Record, blunder: Blunder, player: Entrant, rng: Random) -> list[str]:
    """A whole game's actions: the record's up to the blunder, the blunder, and `player` in every seat."""
    before = blunder.instead_of.before
    state, actions = before.copy(), record.actions[: blunder.instead_of.first]
    _play(state, actions, blunder.actions)
    if state.turn == before.turn and state.allows(END_TURN):
        _play(state, actions, [END_TURN])
    while not state.ended:
        _play(state, actions, player.actions(state, rng))
    return actions


def _play(state: State, log: list[str], actions: Sequence[str]) -> None:
    for action in actions:
        state.apply(action)
    log += actions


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
        trials.append(trial(review, blunder))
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
        "rank": sum(
            turn.loss >= own.loss for turn in turns if turn.seat == own.seat
        ),  # Ties count against it.
    }


def report(games: Sequence[Json]) -> Json:
    trials = [each for game in games for each in game["trials"]]
    groups = {
        "all": trials,
        **{kind: [each for each in trials if each["kind"] == kind] for kind in KINDS},
        "in an open game": [each for each in trials if OPEN <= each["chance"] <= 1 - OPEN],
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
    return {"blunders": name, "trials": len(trials), "found": found, "interval": interval}


def text(made: Json) -> str:
    lines = [f"Among the seat's {WORST} worst turns, with 95% intervals:"]
    lines += [
        f"  {row['blunders']:<16}{row['found']:>5} of {row['trials']:<5}"
        f"{row['found'] / row['trials']:>5.0%}  {row['interval'][0]}-{row['interval'][1]}%"
        for row in made["found"]
    ]
    lines.append("CPU for a whole game's analysis:")
    lines += [
        f"  {row['players']} players: {row['mean']} s on average and {row['most']} s at most, "
        f"in {row['games']} games"
        for row in made["cpu"]
    ]
    return "\n".join(lines)
