"""Points."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..things import BASIC_GOODS, BASKET, BASKET_POINTS, ENDORPHIN, ENDORPHIN_POINTS, TALL_STONE

if TYPE_CHECKING:
    from ..state import State

CONTAINER_POINTS: Final = 5
TALL_STONE_FROM: Final = 3
TALL_STONE_TO: Final = 5


class Score:
    __slots__ = ("badges", "campfires", "panoramas", "stones", "total")

    def __init__(self, badges: int, panoramas: int, stones: int, campfires: int) -> None:
        self.badges = badges
        self.panoramas = panoramas
        self.stones = stones
        self.campfires = campfires
        self.total = badges + panoramas + stones + campfires

    def to_json(self) -> dict[str, int]:
        return {
            "badges": self.badges,
            "panoramas": self.panoramas,
            "stones": self.stones,
            "campfires": self.campfires,
            "total": self.total,
        }

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Score) and self.to_json() == other.to_json()

    def __repr__(self) -> str:
        return f"Score({self.to_json()})"


def score(state: State, seat: int) -> Score:
    hiker = state.hikers[seat]
    stones = best_under_tall = 0
    for position, cairn in state.stones.items():
        for owner, size in cairn:
            if owner == seat:
                peak = state.board.fields[position].peak
                assert peak is not None
                stones += size * peak.value
                if size == TALL_STONE_FROM and peak.value > best_under_tall:
                    best_under_tall = peak.value
    campfires = 0
    if TALL_STONE in hiker.campfires:
        campfires += (TALL_STONE_TO - TALL_STONE_FROM) * best_under_tall
    for kind in range(BASIC_GOODS):
        if BASKET_POINTS + kind in hiker.campfires:
            campfires += CONTAINER_POINTS * hiker.goods[BASKET + kind]
    if ENDORPHIN_POINTS in hiker.campfires:
        campfires += hiker.goods[ENDORPHIN]
    return Score(sum(hiker.badges), sum([card.points for card in hiker.panoramas]), stones, campfires)
