"""A balance report as one SVG picture: seats, length, endings and the cards' effects."""

from collections.abc import Sequence
from dataclasses import dataclass
from html import escape
from math import ceil, floor
from typing import Any

from bots.arena.aims import CARD_SLACK, ENDINGS, LEAST_ENDING, SEAT_SLACK
from bots.arena.standings import percent_interval
from bots.arena.trials import BARRED, MADE
from games.engine.cards import CAMPFIRE_CARDS, HIKING_CARDS

_COLUMN = 450
_LABELS = 200
_PLOT = 220
_ROW = 16
_TITLE_LETTER = 10  # its width, on the generous side
_INK, _FAINT, _BAND, _WITHIN, _OUTSIDE = "#222", "#ddd", "#e0f0e0", "#1f5f8b", "#c2410c"


@dataclass(frozen=True)
class Mark:
    label: str
    value: float
    low: float
    high: float


@dataclass(frozen=True)
class Panel:
    title: str
    marks: Sequence[Mark]
    aim: tuple[float, float] | None = None


def chart(report: dict[str, Any], title: str) -> str:
    tables, effects = report["tables"], report["card_effects"]
    fair = (-CARD_SLACK, CARD_SLACK)
    games = [
        Panel("Wins beyond an even share, percentage points", _seats(tables), (-SEAT_SLACK, SEAT_SLACK)),
        Panel("Rounds: the median, and nine games in ten", _lengths(tables)),
        Panel("The conditions that ended the game, %", _endings(tables), (LEAST_ENDING, 100)),
    ]
    cards = [
        Panel("Made to buy it: change in the win rate, points", _changes(effects, HIKING_CARDS, MADE), fair),
        Panel("Barred from buying it", _changes(effects, HIKING_CARDS, BARRED), fair),
        Panel("Made to keep it", _changes(effects, CAMPFIRE_CARDS, MADE)),
    ]
    return drawn(title, games, cards)


def drawn(title: str, *sides: Sequence[Panel]) -> str:
    """A column of panels for each side."""
    columns = [shown for panels in sides if (shown := [panel for panel in panels if panel.marks])]
    shapes = [
        _text(16, 26, title, 'font-size="16" font-weight="bold"'),
        _text(16, 44, "Lines are 95% intervals. Green is the aim."),
    ]
    height = 0
    for number, panels in enumerate(columns):
        top = 74
        for panel in panels:
            shapes += _panel(panel, number * _COLUMN, top)
            top += _ROW * len(panel.marks) + 54
        height = max(height, top - 14)
    width = max(_COLUMN * len(columns), 32 + _TITLE_LETTER * len(title))
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="sans-serif" font-size="11" fill="{_INK}">',
            f'<title>{escape(title)}</title><rect width="100%" height="100%" fill="#fff"/>',
            *shapes,
            "</svg>\n",
        ]
    )


def _seats(tables: Sequence[dict[str, Any]]) -> list[Mark]:
    marks = []
    for table in tables:
        even = 100 / table["players"]
        for seat, share in enumerate(table["win_percent_by_seat"]):
            low, high = table["win_interval_by_seat"][seat]
            marks.append(
                Mark(f"{table['players']} players, seat {seat}", share - even, low - even, high - even)
            )
    return marks


def _lengths(tables: Sequence[dict[str, Any]]) -> list[Mark]:
    return [
        Mark(f"{table['players']} players", table["median_rounds"], *table["usual_rounds"])
        for table in tables
    ]


def _endings(tables: Sequence[dict[str, Any]]) -> list[Mark]:
    marks = []
    for ending in ENDINGS:
        for table in tables:
            share, games = table["ending_percent"].get(ending, 0.0), table["games"]
            interval = percent_interval(share / 100 * games, games)
            marks.append(Mark(f"{ending}, {table['players']} players", share, *interval))
    return marks


def _changes(effects: Sequence[dict[str, Any]], cards: Sequence[str], order: str) -> list[Mark]:
    return [
        Mark(
            f"{row['card']} ({row['pairs']} pairs)",
            change,
            change - row["win_error"],
            change + row["win_error"],
        )
        for row in effects
        for change in [row["win_change"]]
        if row["card"] in cards and row["order"] == order and row["win_error"] is not None
    ]


def _panel(panel: Panel, left: int, top: int) -> list[str]:
    ends = [end for mark in panel.marks for end in (mark.low, mark.high)] + list(panel.aim or ())
    step = next((step for step in (2, 5, 10, 20, 50) if max(ends) - min(ends) <= 6 * step), 100)
    least = step * floor(min(ends) / step)
    most = max(least + step, step * ceil(max(ends) / step))
    first, depth = top + 8, _ROW * len(panel.marks)

    def x(value: float) -> float:
        return round(left + _LABELS + _PLOT * (value - least) / (most - least), 1)

    shapes = [_text(left + 16, top, panel.title, 'font-size="12" font-weight="bold"')]
    if panel.aim:
        low, high = panel.aim
        shapes.append(f'<path d="M{x(low)} {first}H{x(high)}v{depth}H{x(low)}z" fill="{_BAND}"/>')
    for tick in range(least, most + 1, step):
        shapes.append(f'<path d="M{x(tick)} {first}v{depth}" stroke="{_FAINT if tick else _INK}"/>')
        shapes.append(_text(x(tick), first + depth + 13, str(tick), 'text-anchor="middle"'))
    for row, mark in enumerate(panel.marks):
        y = first + _ROW * row + _ROW // 2
        colour = _OUTSIDE if panel.aim and not panel.aim[0] <= mark.value <= panel.aim[1] else _WITHIN
        shapes += [
            _text(left + _LABELS - 8, y + 4, mark.label, 'text-anchor="end"'),
            f'<path d="M{x(mark.low)} {y}H{x(mark.high)}" stroke="{colour}" stroke-width="2"/>',
            f'<circle cx="{x(mark.value)}" cy="{y}" r="3.5" fill="{colour}"/>',
        ]
    return shapes


def _text(x: float, y: float, words: str, style: str = "") -> str:
    return f'<text x="{x}" y="{y}" {style}>{escape(words)}</text>'
