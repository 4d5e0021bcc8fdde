"""Whether a win chance of 70% is won 70% of the time, and says more than the score does.

The positions of one game share its result, and the games of one deal its luck. So intervals come from
drawing whole deals again and again, with replacement.
"""

from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import NDArray

from bots.arena.chart import Mark, Panel, drawn
from bots.coach import advice
from bots.coach.decisions import decisions_of
from games.engine import Record, view

BANDS = 5
#: Percentage points by which a band may be off.
SLACK = 7
_DRAWS = 2000
_RIDGE = 1e-3  # It keeps a fit finite where the lead always tells the winner.

Array = NDArray[np.float64]


def forecasts(record: Record) -> list[list[float]]:
    """For each seat after each turn but the last: chance, share of the win, lead, round and players."""
    *ends, last = [each.after for each in decisions_of(record.start(), record.actions) if each.ends_turn]
    winners, rows = last.winners(), []
    for state in ends:
        totals = [score.total for score in state.scores()]
        for seat, chance in enumerate(advice.chances(state.edition, view(state, None))):
            lead = totals[seat] - max(totals[:seat] + totals[seat + 1 :])
            rows.append([chance, (seat in winners) / len(winners), lead, state.round, state.players])
    return rows


def report(games: Sequence[list[list[float]]], deals: Sequence[str]) -> dict[str, Any]:
    """`deals` names each game's deal."""
    chance, won, lead, rounds, players = np.array([row for game in games for row in game]).T
    _names, numbers = np.unique(deals, return_inverse=True)
    means = _Means(np.repeat(numbers, [len(game) for game in games]))
    fitted = np.empty_like(chance)
    for count in np.unique(players):
        table = players == count
        fitted[table] = fit(lead[table], rounds[table], won[table])
    band = np.minimum(chance * BANDS, BANDS - 1).astype(int)
    ours, theirs = (chance - won) ** 2, (fitted - won) ** 2
    return {
        "games": len(games),
        "deals": int(numbers.max()) + 1,
        "bands": [
            {
                "band": f"{100 * number // BANDS}-{100 * (number + 1) // BANDS}%",
                "forecasts": int(within.sum()),
                "given": means.of(100 * chance, within),
                "won": means.of(100 * won, within),
                "gap": means.of(100 * (won - chance), within),
            }
            for number in range(BANDS)
            if (within := band == number).any()
        ],
        "brier": {"coach": means.of(ours), "fit": means.of(theirs), "gain": means.of(theirs - ours)},
    }


def fit(lead: Array, rounds: Array, won: Array) -> Array:
    """A logistic fit to the lead, the round and their product. It is scored on its own data."""
    terms = np.column_stack([np.ones_like(lead), lead / 10, rounds / 10, lead * rounds / 100])
    weights = np.zeros(terms.shape[1])
    for _step in range(50):  # Newton's
        chance = (1 + np.tanh(terms @ weights / 2)) / 2
        curvature = (terms.T * (chance * (1 - chance))) @ terms + _RIDGE * np.eye(len(weights))
        weights += np.linalg.solve(curvature, terms.T @ (won - chance) - _RIDGE * weights)
    return chance


class _Means:
    def __init__(self, deal: NDArray[np.intp]) -> None:
        self._deal, count = deal, int(deal.max()) + 1
        self._draws = np.random.default_rng(0).multinomial(count, [1 / count] * count, _DRAWS)

    def of(self, values: Array, chosen: NDArray[np.bool_] | None = None) -> list[float]:
        """The mean of the chosen values, and the two ends of its 95% interval."""
        weights = np.ones_like(values) if chosen is None else chosen.astype(float)
        sums, counts = np.bincount(self._deal, values * weights), np.bincount(self._deal, weights)
        drawn_sums, drawn_counts = self._draws @ sums, self._draws @ counts
        some = drawn_counts > 0
        low, high = np.percentile(drawn_sums[some] / drawn_counts[some], [2.5, 97.5])
        return [round(float(value), 4) for value in (sums.sum() / counts.sum(), low, high)]


def text(made: dict[str, Any]) -> str:
    lines = [
        f"{made['games']} games on {made['deals']} deals, with 95% intervals:",
        "  chance   forecasts   given     won   won less given",
    ]
    for band in made["bands"]:
        gap, low, high = band["gap"]
        warning = "" if abs(gap) <= SLACK else f", more than {SLACK} off"
        lines.append(
            f"  {band['band']:<9}{band['forecasts']:>9}{band['given'][0]:>7.1f}%{band['won'][0]:>7.1f}%"
            f"   {gap:+.1f} ({low:+.1f} to {high:+.1f}){warning}"
        )
    brier = made["brier"]
    gain, low, high = brier["gain"]
    lines.append(
        f"Brier score: {brier['coach'][0]:.4f}, against {brier['fit'][0]:.4f} for a fit to the lead "
        f"and the round. It gains {gain:+.4f} ({low:+.4f} to {high:+.4f})."
    )
    return "\n".join(lines)


def chart(made: dict[str, Any]) -> str:
    def bands(key: str) -> list[Mark]:
        return [Mark(f"{band['band']}: given {band['given'][0]:.0f}%", *band[key]) for band in made["bands"]]

    def brier(label: str, key: str) -> Mark:
        return Mark(label, *(1000 * value for value in made["brier"][key]))

    scores = [brier("The coach", "coach"), brier("A fit to the lead and the round", "fit")]
    return drawn(
        f"The win chance in {made['games']} games",
        [
            Panel("Games won, %, by the chance that was given", bands("won")),
            Panel("Brier score in thousandths; less is better", scores),
        ],
        [
            Panel("Won less given, percentage points", bands("gap"), (-SLACK, SLACK)),
            Panel(
                "The fit's Brier score less the coach's, in thousandths", [brier("Same positions", "gain")]
            ),
        ],
    )
