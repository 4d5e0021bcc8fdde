"""The two harvests and the three packing cards. Each leaves a copy of what it gives on the field."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..actions import ids_for
from ..things import BASIC_GOODS, BIG_HARVEST, CARDS, HARVEST, MUSHROOM_BASKET, NO_STEP, PACK, RESOURCES
from .gaining import gain, leave_on_field, pay

if TYPE_CHECKING:
    from ..state import State

PACK_SIZE: Final = 2
SMALL_HARVESTS: Final = ids_for("small_harvest:harvest", RESOURCES)
BIG_HARVESTS: Final = ids_for("big_harvest:harvest", RESOURCES)
SECOND_HARVESTS: Final = ids_for("harvest", RESOURCES)
_FIRST_PACKS: Final = [f"{card}:pack" for card in CARDS]


def add_harvest_options(options: list[str], bank: list[int], ids: list[str]) -> None:
    for good in range(BASIC_GOODS):
        if bank[good]:
            options.append(ids[good])


def harvest(state: State, card: int, good: int) -> str:
    gain(state, good, 1)
    leave_on_field(state, good)
    return HARVEST if card == BIG_HARVEST else NO_STEP


def packed_good(card: int) -> int:
    return card - MUSHROOM_BASKET


def can_pack(state: State, card: int) -> bool:
    good = packed_good(card)
    return state.hiker.goods[good] >= PACK_SIZE and state.bank[good + BASIC_GOODS] > 0


def add_pack_options(options: list[str], state: State) -> None:
    for card in range(MUSHROOM_BASKET, MUSHROOM_BASKET + BASIC_GOODS):
        if state.hiker.hand[card] and can_pack(state, card):
            options.append(_FIRST_PACKS[card])


def pack(state: State) -> str:
    good = packed_good(state.hiker.played[-1])
    pay(state, good, PACK_SIZE)
    gain(state, good + BASIC_GOODS, 1)
    leave_on_field(state, good + BASIC_GOODS)
    return PACK
