"""Camp: resting or buying a panorama, and taking the played cards back."""

from __future__ import annotations

from typing import TYPE_CHECKING

from ..pieces.hiker import Hiker
from ..things import ENDORPHIN, NO_STEP
from .gaining import gain, pay_all

if TYPE_CHECKING:
    from ..state import State


def add_camp_options(options: list[str], state: State) -> None:
    options.append("camp:rest")
    hiker = state.hiker
    level, goods = len(hiker.panoramas) + 1, hiker.goods
    for pile in state.piles:
        if pile and pile[0].level == level:
            for good, count in pile[0].cost:  # `can_pay`, written out, as it runs in every turn.
                if goods[good] < count:
                    break
            else:
                options.append(pile[0].action)


def rest(state: State) -> str:
    gain(state, ENDORPHIN, state.revision.rest_pay)
    _take_cards_back(state.hiker)
    return NO_STEP


def buy_panorama(state: State, panorama_id: str) -> str:
    panorama = state.edition.panoramas[panorama_id]
    pay_all(state, panorama.cost)
    state.hiker.panoramas += (panorama,)
    state.piles = tuple([pile[1:] if pile and pile[0] is panorama else pile for pile in state.piles])
    _take_cards_back(state.hiker)
    return NO_STEP


def _take_cards_back(hiker: Hiker) -> None:
    for card in hiker.played:
        hiker.hand[card] += 1
    hiker.played = ()
