"""Harvests and packing cards. Each leaves a copy of what it gives on the field."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..cards import CARD_TABLE, CARDS, HARVESTS, NO_CARD, cards_that
from ..things import BASIC_GOODS, HARVEST, NO_STEP, PACK, RESOURCES
from .actions import ids_for
from .gaining import gain, leave_on_field, pay

if TYPE_CHECKING:
    from ..state import State

PACK_SIZE: Final = 2
FIRST_HARVESTS: Final = {card: ids_for(f"{CARDS[card]}:harvest", RESOURCES) for card in cards_that(HARVESTS)}
SECOND_HARVESTS: Final = ids_for("harvest", RESOURCES)
FIRST_PACKS: Final = [f"{card}:pack" for card in CARDS]


def add_harvest_options(options: list[str], bank: list[int], ids: list[str]) -> None:
    for good in range(BASIC_GOODS):
        if bank[good]:
            options.append(ids[good])


def harvest(state: State, card: int, good: int) -> str:
    gain(state, good, 1)
    leave_on_field(state, good)
    return HARVEST if card != NO_CARD and CARD_TABLE[card].twice else NO_STEP


def can_pack(state: State, card: int) -> bool:
    good = CARD_TABLE[card].good
    return state.hiker.goods[good] >= PACK_SIZE and state.bank[good + BASIC_GOODS] > 0


def pack(state: State) -> str:
    good = CARD_TABLE[state.hiker.played[-1]].good
    pay(state, good, PACK_SIZE)
    gain(state, good + BASIC_GOODS, 1)
    leave_on_field(state, good + BASIC_GOODS)
    return PACK
