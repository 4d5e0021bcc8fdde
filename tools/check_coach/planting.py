"""Spoiling a turn of a game, and what that costs when the game is played out."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from random import Random
from statistics import fmean

from bots.arena.entrants import Entrant
from bots.coach.decisions import Decision
from games.engine import Record, State
from games.engine.rules.actions import END_TURN, parse_legal
from games.engine.things import BASIC_GOODS, PLAY_CARD, RESOURCES

_PLAYOUTS = 4


def _sell_its_goods(decision: Decision) -> list[str] | None:
    bought = parse_legal(decision.actions[0])
    if bought.kind != "panorama":
        return None
    cost = decision.before.edition.panoramas[bought.target].cost
    sales = [f"sell:{RESOURCES[good]}" for good, count in cost if good < BASIC_GOODS for _ in range(count)]
    if sales and decision.before.allows(f"discovery:{sales[0]}"):
        return [f"discovery:{sales[0]}", *sales[1:]]
    return None


def _rest_instead(decision: Decision) -> list[str] | None:
    return ["camp:rest"] if parse_legal(decision.actions[0]).kind == "panorama" else None


def _put_no_stone(decision: Decision) -> list[str] | None:
    for index, action in enumerate(decision.actions):
        if parse_legal(action).kind == "stone":
            return [*decision.actions[:index], END_TURN]
    return None


def _put_smallest_for_largest(decision: Decision) -> list[str] | None:
    largest = f"stone:{max(decision.before.edition.stones)}"
    if largest not in decision.actions:
        return None
    smallest = f"stone:{min(decision.before.hiker.stones)}"
    return [*decision.actions[: decision.actions.index(largest)], smallest] if smallest != largest else None


KINDS: dict[str, Callable[[Decision], list[str] | None]] = {
    "wasted panorama": _sell_its_goods,
    "stone given away": _put_no_stone,
    "panorama put off": _rest_instead,
    "smaller stone": _put_smallest_for_largest,
}
#: These throw something away. After the others, the seat still has its goods or its large stone.
OUTRIGHT = ("wasted panorama", "stone given away")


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
    state, spoilt = _after(blunder)
    return [*record.actions[: blunder.instead_of.first], *spoilt, *_play_out(state, player, rng)]


def cost(blunder: Blunder, player: Entrant, seed: str) -> float:
    """The points of final lead that it loses against the real turn. The coach has no say in this."""
    seat = blunder.instead_of.seat

    def lead(start: State, number: int) -> float:
        state = start.copy()
        _play_out(state, player, Random(f"{seed}/{number}"))
        totals = [score.total for score in state.scores()]
        return totals.pop(seat) - fmean(totals)

    real, spoilt = blunder.instead_of.after, _after(blunder)[0]
    return fmean(lead(real, number) - lead(spoilt, number) for number in range(_PLAYOUTS))


def _after(blunder: Blunder) -> tuple[State, list[str]]:
    before = blunder.instead_of.before
    state, actions = before.copy(), list(blunder.actions)
    for action in actions:
        state.apply(action)
    if state.turn == before.turn and state.allows(END_TURN):
        state.apply(END_TURN)
        actions.append(END_TURN)
    return state, actions


def _play_out(state: State, player: Entrant, rng: Random) -> list[str]:
    played = []
    while not state.ended:
        for action in player.actions(state, rng):
            state.apply(action)
            played.append(action)
    return played
