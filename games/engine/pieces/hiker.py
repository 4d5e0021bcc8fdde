"""What one seat has."""

from typing import Final

from ..cards import CARD_TABLE
from ..editions.edition import Edition, Panorama
from ..things import GOODS

_FIRST_HAND: Final = [int(card.starting) for card in CARD_TABLE]


class Hiker:
    """The two lists belong to this hiker alone; the tuples are replaced, never changed."""

    __slots__ = (
        *("badges", "bought", "campfires", "goods", "hand", "panoramas", "played", "position"),
        *("retired", "stones"),
    )

    def __init__(
        self,
        position: int,
        goods: list[int],
        hand: list[int],
        played: tuple[int, ...],
        bought: tuple[int, ...],
        retired: tuple[int, ...],
        stones: tuple[int, ...],
        badges: tuple[int, ...],
        panoramas: tuple[Panorama, ...],
        campfires: tuple[int, ...],
    ) -> None:
        self.position = position  # An index into Board.fields.
        self.goods = goods  # Counts by resource: the backpack, then the endorphins.
        self.hand = hand  # Counts by card.
        self.played = played
        self.bought = bought
        self.retired = retired
        self.stones = stones  # The sizes not yet placed.
        self.badges = badges
        self.panoramas = panoramas
        self.campfires = campfires

    def copy(self) -> "Hiker":
        return Hiker(
            self.position,
            self.goods.copy(),
            self.hand.copy(),
            self.played,
            self.bought,
            self.retired,
            self.stones,
            self.badges,
            self.panoramas,
            self.campfires,
        )


def new_hiker(edition: Edition, parking: int, endorphins: int) -> Hiker:
    goods = [0] * GOODS + [endorphins]
    return Hiker(parking, goods, counted_hand((), (), ()), (), (), (), edition.stones, (), (), ())


def counted_hand(bought: tuple[int, ...], retired: tuple[int, ...], played: tuple[int, ...]) -> list[int]:
    """A hand follows from public facts."""
    hand = _FIRST_HAND.copy()
    for card in bought:
        hand[card] += 1
    for card in retired + played:
        hand[card] -= 1
    return hand
