"""Points."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..cards import CAMPFIRE_TABLE, SCORES, TALL_STONE

if TYPE_CHECKING:
    from ..state import State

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
    for kept in set(hiker.campfires):
        card = CAMPFIRE_TABLE[kept]
        if card.does == SCORES:
            campfires += card.points * hiker.goods[card.resource]
    return Score(sum(hiker.badges), sum([card.points for card in hiker.panoramas]), stones, campfires)
