"""Paying, gaining, and the limits of the bank and the backpack."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..cards import EXTRA_FOR
from ..things import CAMPFIRE, GOODS, RESOURCES, Amounts
from .actions import ids_for

if TYPE_CHECKING:
    from ..state import State

_DISCARDS: Final = ids_for("discard", RESOURCES)
NOTHING_LYING: Final[tuple[int, ...]] = (0,) * GOODS


def can_pay(goods: list[int], cost: Amounts) -> bool:
    for resource, count in cost:  # noqa: SIM110 (a generator is several times slower)
        if goods[resource] < count:
            return False
    return True


def pay(state: State, resource: int, count: int) -> None:
    state.hiker.goods[resource] -= count
    state.bank[resource] += count


def pay_all(state: State, cost: Amounts) -> None:
    for resource, count in cost:
        pay(state, resource, count)


def gain(state: State, resource: int, count: int) -> None:
    """As much as the bank has. Call it once per action and resource: it includes a campfire card's extra."""
    hiker = state.hiker
    if EXTRA_FOR[resource] in hiker.campfires:
        count += 1
    available = state.bank[resource]
    if count > available:
        count = available
    state.bank[resource] = available - count
    hiker.goods[resource] += count


def gain_all(state: State, amounts: Amounts) -> None:
    for resource, count in amounts:
        if resource == CAMPFIRE:
            state.draws += count
        else:
            gain(state, resource, count)


def leave_on_field(state: State, good: int) -> None:
    """One from the bank, if it has any."""
    if state.bank[good]:
        state.bank[good] -= 1
        change_lying(state, good, 1)


def change_lying(state: State, good: int, change: int) -> None:
    position = state.hiker.position
    lying = state.lying = state.lying.copy()
    counts = list(lying.pop(position, NOTHING_LYING))
    counts[good] += change
    if any(counts):
        lying[position] = tuple(counts)


def discard_options(state: State) -> list[str]:
    goods = state.hiker.goods
    return [_DISCARDS[good] for good in range(GOODS) if goods[good]]
