"""What a hiker may do after a move: pick goods up, then collect, trade, add peaks or place a stone."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..cards import EXTRA_PEAK
from ..editions.edition import Trade
from ..pieces.board import Field
from ..things import ADD_PEAK, ARRIVAL, BASIC_GOODS, CAMPFIRE, FREE_PEAK, GOODS, NO_STEP, RESOURCES, TRADE
from .gaining import can_pay, change_lying, gain, gain_all, pay_all

if TYPE_CHECKING:
    from ..state import State

_TRADES: Final = [f"trade:{index}" for index in range(10)]


def here(state: State) -> Field:
    return state.board.fields[state.hiker.position]


def arrival_options(state: State) -> list[str]:
    position = state.hiker.position
    field = state.board.fields[position]
    if field.gain:
        options = ["collect"]
    elif field.trades:
        options = trade_options(state)
    elif field.peak_cost:
        options = paid_peak_options(state)
    elif field.peak is not None:
        options = [f"stone:{size}" for size in stone_sizes(state, state.seat, position)]
    else:
        options = []
    lying = state.lying.get(position)
    if lying is not None:
        for good in range(GOODS):
            if lying[good] and good not in state.picked:
                for count in range(1, lying[good] + 1):
                    options.append(f"pick_up:{RESOURCES[good]}:{count}")
    return options


def offers_campfire(state: State) -> bool:
    field = here(state)
    offered = field.gain if field.peak is None else field.peak.reward
    for offer in field.trades:
        offered += offer.gain
    return CAMPFIRE in dict(offered)


def pick_up(state: State, good: int, count: int) -> str:
    change_lying(state, good, -count)
    state.hiker.goods[good] += count
    if good < BASIC_GOODS:
        gain(state, good, 0)  # Only a campfire card's extra comes from the bank.
    state.picked += (good,)
    return ARRIVAL


def collect(state: State) -> str:
    gain_all(state, here(state).gain)
    return NO_STEP


def sold_out(bank: list[int], offer: Trade) -> int:
    """A good that the trade gives and the bank lacks, or -1. Endorphins are no good, so never stop one."""
    for resource, _ in offer.gain:
        if resource < GOODS and not bank[resource]:
            return resource
    return -1


def trade_options(state: State) -> list[str]:
    options = []
    for index, offer in enumerate(here(state).trades):
        if can_pay(state.hiker.goods, offer.pay) and sold_out(state.bank, offer) < 0:
            options.append(_TRADES[index])
    return options


def trade(state: State, index: int) -> str:
    offer = here(state).trades[index]
    pay_all(state, offer.pay)
    gain_all(state, offer.gain)
    return TRADE


def site_options(state: State) -> list[str]:
    """The free sites of the hiker's tile, while a peak of its terrain is left."""
    board = state.board
    laid = board.tiles[here(state).tiles[0]]
    if not state.peak_stacks[laid.tile.terrain]:
        return []
    return [action for site, action in laid.sites if board.fields[site].peak is None]


def paid_peak_options(state: State) -> list[str]:
    return site_options(state) if can_pay(state.hiker.goods, here(state).peak_cost) else []


def next_badge(state: State, terrain: int) -> int:
    badges = state.edition.badges[terrain]
    return badges[len(badges) - len(state.peak_stacks[terrain])]


def add_peak(state: State, site: str) -> str:
    hiker, field = state.hiker, here(state)
    terrain = field.terrains[0]
    paid = state.step != FREE_PEAK
    if paid:
        pay_all(state, field.peak_cost)
    hiker.badges += (next_badge(state, terrain),)
    stacks = list(state.peak_stacks)
    state.board = state.board.with_peak(state.board.index[site], stacks[terrain][0])
    stacks[terrain] = stacks[terrain][1:]
    state.peak_stacks = tuple(stacks)
    if paid and EXTRA_PEAK in hiker.campfires and site_options(state):
        return FREE_PEAK
    return ADD_PEAK


def stone_sizes(state: State, seat: int, position: int) -> list[int]:
    """Those that the seat could put on this peak, the smallest first."""
    cairn = state.stones.get(position, ())
    for owner, _ in cairn:
        if owner == seat:
            return []
    sizes = sorted(set(state.hikers[seat].stones))
    return [size for size in sizes if size < cairn[-1][1]] if cairn else sizes


def place_stone(state: State, size: int) -> str:
    hiker, peak = state.hiker, here(state).peak
    assert peak is not None
    left = list(hiker.stones)
    left.remove(size)
    hiker.stones = tuple(left)
    stones = state.stones = state.stones.copy()
    stones[hiker.position] = (*stones.get(hiker.position, ()), (state.seat, size))
    gain_all(state, peak.reward)
    return NO_STEP
