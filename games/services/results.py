"""Ranks: the engine's scores, with those who left placed last."""

from typing import Any

from games import engine
from games.models import Seat

LAST_CONTENDER = "last_contender"
ABANDONED = "abandoned"


def standings(state: engine.State, seats: list[Seat], ended: str) -> dict[str, Any]:
    scores = state.scores()
    contending = [score.total for score, seat in zip(scores, seats, strict=True) if not seat.forfeit]
    ranks = [
        1 + (len(contending) if seat.forfeit else sum(total > score.total for total in contending))
        for score, seat in zip(scores, seats, strict=True)
    ]
    return {
        "ended": ended,
        "scores": [{**score.to_json(), "rank": rank} for score, rank in zip(scores, ranks, strict=True)],
        "winners": [number for number, rank in enumerate(ranks) if rank == 1],
    }
