"""What finished games say about an edition: seats, endings and cards."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean, median
from typing import Any

from bots.arena.aims import findings
from bots.arena.standings import percent_interval
from bots.arena.trials import Pair, effects, margin
from games.engine import Edition, Record, RecordError, State, replay
from games.engine.cards import CAMPFIRE_CARDS, CAMPFIRE_TABLE, CARDS, CONTAINER_POINTS, HIKING_CARDS, SCORES
from games.engine.rules import ending
from games.engine.rules.actions import parse_legal
from games.engine.things import BACKPACK_LIMIT, GOODS, KEEP, ROCK_PEAKS_NEEDED

_CONTAINER_CARDS = [card.id for card in CAMPFIRE_TABLE if card.does == SCORES and card.resource < GOODS]
_HOARD_BANDS = (0, 15, 30, 40, CONTAINER_POINTS * BACKPACK_LIMIT)
_HEADINGS = {
    "tables": "Seats, length and endings. Intervals are 95%; nine games in ten take the usual rounds.",
    "hiking_cards": "Hiking cards. The lead is that of whoever chose to buy the card, not what it caused.",
    "campfire_cards": "Campfire cards.",
    "container_points": "The holders of container cards, by what those scored.",
    "card_effects": "What a card causes: a seat under an order, less the same seat playing the deal freely.",
}


@dataclass
class Part:
    """One seat's game."""

    win: float
    lead: float  # over the mean of the other seats
    bought: Counter[str]
    played: Counter[str]
    offered: Counter[str]  # campfire cards that it could have kept, and did not have yet
    kept: dict[str, int]  # campfire cards, with the points that each scored


@dataclass
class Tale:
    parts: list[Part]
    rounds: int
    winning_score: int
    ending: str  # the conditions that triggered the end, or "round_limit"


def tale_of(record: Record) -> Tale:
    if replay(record).ended is None:
        raise RecordError("the game is not finished")
    state = record.start()
    parts = [Part(0.0, 0.0, Counter(), Counter(), Counter(), {}) for _ in range(state.players)]
    trigger = ""
    for action in record.actions:
        card = parse_legal(action).card
        if card >= 0:
            parts[state.seat].played[CARDS[card]] += 1
        if state.step == KEEP:
            new_cards = set(state.drawn) - set(state.hiker.campfires)
            parts[state.seat].offered.update(CAMPFIRE_CARDS[new] for new in new_cards)
        state.apply(action)
        if state.turns_left and not trigger:
            trigger = _conditions(state)
    totals = [each.total for each in state.scores()]
    winners = state.winners()
    for seat, part in enumerate(parts):
        part.win = 1 / len(winners) if seat in winners else 0.0
        part.lead = totals[seat] - (sum(totals) - totals[seat]) / (state.players - 1)
        part.bought.update(CARDS[card] for card in state.hikers[seat].bought)
        part.kept = {
            CAMPFIRE_CARDS[card]: _points(state, seat, card) for card in state.hikers[seat].campfires
        }
    return Tale(parts, state.round, max(totals), trigger or ending.ROUND_LIMIT)


def balance(edition: Edition, tales: Sequence[Tale], pairs: Sequence[Pair] = ()) -> dict[str, Any]:
    parts = [part for tale in tales for part in tale.parts]
    sizes = sorted({len(tale.parts) for tale in tales})
    tables = [[tale for tale in tales if len(tale.parts) == size] for size in sizes]
    report = {
        "games": len(tales),
        "tables": [_table(table) for table in tables],
        "hiking_cards": [_hiking_card(parts, tables, card) for card in HIKING_CARDS],
        "campfire_cards": [_campfire_card(parts, card) for card in CAMPFIRE_CARDS],
        "container_points": _hoards(parts),
        "card_effects": effects(pairs),
    }
    found = findings(report, absent_cards(edition))
    return report | {"warnings": [str(each) for each in found if each.surely_missed]}


def absent_cards(edition: Edition) -> set[str]:
    return {card for card, copies in zip(CARDS, edition.copies, strict=True) if not copies}


def balance_text(report: dict[str, Any]) -> str:
    """Markdown tables, and then the warnings."""
    blocks = [f"{report['games']} games"]
    for heading, rows in report.items():
        if heading in _HEADINGS and rows:
            columns = list(rows[0])
            lines = [[name.replace("_", " ") for name in columns], ["---"] * len(columns)]
            lines += [[_cell(row[name]) for name in columns] for row in rows]
            blocks += [_HEADINGS[heading], "\n".join(f"| {' | '.join(line)} |" for line in lines)]
    if report["warnings"]:
        blocks.append("\n".join(f"Warning: {warning}" for warning in report["warnings"]))
    return "\n\n".join(blocks)


def _cell(value: Any) -> str:
    if isinstance(value, dict):
        return ", ".join(
            f"{key}: {item}" if key.isdigit() else f"{key} {item}" for key, item in value.items()
        )
    if isinstance(value, list):
        return " / ".join(_cell(item) for item in value)
    if isinstance(value, tuple):
        return "-".join(str(item) for item in value)
    return "-" if value is None else str(value)


def _conditions(state: State) -> str:
    met = {
        "rock": ending.rock_peaks(state) >= ROCK_PEAKS_NEEDED,
        "stones": ending.all_stones_placed(state),
        "panoramas": ending.all_panoramas_bought(state),
    }
    return "+".join(name for name, holds in met.items() if holds)


def _points(state: State, seat: int, card: int) -> int:
    alone = state.copy()
    alone.hikers[seat].campfires = (card,)
    return alone.scores()[seat].campfires


def _table(tales: Sequence[Tale]) -> dict[str, Any]:
    players = len(tales[0].parts)
    endings = Counter(tale.ending for tale in tales)
    wins = [sum(tale.parts[seat].win for tale in tales) for seat in range(players)]
    rounds = sorted(tale.rounds for tale in tales)
    return {
        "players": players,
        "games": len(tales),
        "stopped": endings[ending.ROUND_LIMIT],
        "rounds": _mean(rounds),
        "median_rounds": median(rounds),
        "usual_rounds": (rounds[len(rounds) // 20], rounds[-1 - len(rounds) // 20]),
        "winning_score": _mean([tale.winning_score for tale in tales]),
        "win_percent_by_seat": [round(100 * won / len(tales), 1) for won in wins],
        "win_interval_by_seat": [percent_interval(won, len(tales)) for won in wins],
        "ending_percent": {name: round(100 * count / len(tales), 1) for name, count in endings.most_common()},
    }


def _hiking_card(parts: Sequence[Part], tables: Sequence[Sequence[Tale]], card: str) -> dict[str, Any]:
    owners = [part for part in parts if part.bought[card]]
    return {
        "card": card,
        "bought_percent": round(100 * len(owners) / len(parts), 1),
        "games_percent_by_players": {
            str(len(tales[0].parts)): _mean(
                [100 * any(part.bought[card] for part in tale.parts) for tale in tales]
            )
            for tales in tables
        },
        "plays_per_copy": _mean([part.played[card] / part.bought[card] for part in owners]),
        **_lead(owners),
    }


def _campfire_card(parts: Sequence[Part], card: str) -> dict[str, Any]:
    owners = [part for part in parts if card in part.kept]
    offers = sum(part.offered[card] for part in parts)
    return {
        "card": card,
        "offers": offers,
        "kept": len(owners),
        "kept_percent_of_offers": round(100 * len(owners) / offers, 1) if offers else None,
        "points": _mean([part.kept[card] for part in owners]),
        "most_points": max((part.kept[card] for part in owners), default=None),
        **_lead(owners),
    }


def _hoards(parts: Sequence[Part]) -> list[dict[str, Any]]:
    """The holders of container cards, by what those cards scored together."""
    bands: dict[int, list[Part]] = {least: [] for least in _HOARD_BANDS}
    for part in parts:
        if any(card in part.kept for card in _CONTAINER_CARDS):
            points = sum(part.kept.get(card, 0) for card in _CONTAINER_CARDS)
            bands[max(least for least in _HOARD_BANDS if least <= points)].append(part)
    return [
        {
            "points_from": least,
            "seats": len(band),
            "win_percent": _mean([100 * part.win for part in band]),
            **_lead(band),
        }
        for least, band in bands.items()
    ]


def _lead(parts: Sequence[Part]) -> dict[str, float | None]:
    leads = [part.lead for part in parts]
    return {"lead": _mean(leads), "lead_error": margin(leads)}


def _mean(values: Sequence[float]) -> float | None:
    return round(fmean(values), 1) if values else None
