"""What a card causes: the same two-player game, played on with and without an order about that card.

Both games of a pair are one and the same until the order first applies, so nothing but the order and
what follows from it sets them apart. One free game serves as the control for every card.
"""

from collections.abc import Container, Sequence
from dataclasses import dataclass
from math import sqrt
from statistics import fmean, stdev
from typing import Any

from bots.arena.entrants import Entrant
from bots.arena.matches import Fixture, Game
from bots.arena.standings import Z_95
from games.engine import Edition, State
from games.engine.cards import CAMPFIRE_CARDS, CAMPFIRE_INDEX, HIKING_CARDS

MADE = "made"  # to buy or keep the card at the first chance
# from buying it, once it first wants to. Only this shows a must: a free seat buys that card at once anyway.
BARRED = "barred"


@dataclass(frozen=True)
class Pair:
    card: str
    order: str
    differed: bool  # False if the free seat did the very thing that it would have been made to
    win: float  # the seat's share of the win under the order, less that in the free game
    lead: float  # the same for its lead in points


def pairs_of(edition: Edition, entrant: Entrant, deal: str, seat: int, cards: Container[str]) -> list[Pair]:
    """One pair for each order about these cards that came to apply to this seat."""
    free = Game(edition, Fixture((entrant, entrant), deal))
    others: dict[tuple[str, str], Game | None] = {}
    while free.state.ended is None:
        if free.state.seat != seat:
            free.apply(free.plan())
            continue
        before = free.copy()
        plan = free.plan()
        for card, action in _chances(free.state).items():
            if card not in cards:
                continue
            if action == plan[0] and card in HIKING_CARDS and (card, BARRED) not in others:
                others[card, BARRED] = barred = before.copy()
                barred.shunned[seat] = card
            if (card, MADE) not in others:
                made = others[card, MADE] = None if action == plan[0] else free.copy()
                if made is not None:
                    made.apply([action])
        free.apply(plan)
    win, lead = _result(free.state, seat)
    pairs = []
    for (card, order), other in others.items():
        other_win, other_lead = _result(other.finish(), seat) if other else (win, lead)
        pairs.append(Pair(card, order, other is not None, other_win - win, other_lead - lead))
    return pairs


def effects(pairs: Sequence[Pair]) -> list[dict[str, Any]]:
    """By card and order: the mean changes, the win rate's in percentage points, with their 95% margins."""
    rows = []
    for card in (*HIKING_CARDS, *CAMPFIRE_CARDS):
        for order in (MADE, BARRED):
            if own := [pair for pair in pairs if (pair.card, pair.order) == (card, order)]:
                wins, leads = [100 * pair.win for pair in own], [pair.lead for pair in own]
                rows.append(
                    {
                        "card": card,
                        "order": order,
                        "pairs": len(own),
                        "differed": sum(pair.differed for pair in own),
                        "win_change": round(fmean(wins), 1),
                        "win_error": margin(wins),
                        "lead_change": round(fmean(leads), 1),
                        "lead_error": margin(leads),
                    }
                )
    return rows


def margin(values: Sequence[float]) -> float | None:
    """Half the width of their mean's 95% interval."""
    return round(Z_95 * stdev(values) / sqrt(len(values)), 1) if len(values) > 1 else None


def _chances(state: State) -> dict[str, str]:
    """The cards that the acting seat can buy, or keep for the first time, each with its action."""
    chances = {}
    for action in state.legal():
        verb, _, card = action.rpartition(":")
        if verb.endswith("buy") or (verb == "keep" and CAMPFIRE_INDEX[card] not in state.hiker.campfires):
            chances[card] = action
    return chances


def _result(state: State, seat: int) -> tuple[float, float]:
    winners, scores = state.winners(), state.scores()
    return (seat in winners) / len(winners), scores[seat].total - scores[1 - seat].total
