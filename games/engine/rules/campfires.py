"""Drawing, keeping and burying campfire cards.

What a kept card does is with its subject: extra goods in `gaining`, the free peak in `arrival`, and
points in `scoring`.
"""

from __future__ import annotations

from itertools import permutations
from typing import TYPE_CHECKING, Final

from ..cards import CAMPFIRE_CARDS
from .actions import ids_for

if TYPE_CHECKING:
    from ..state import State

DRAW_SIZE: Final = 5
_KEEPS: Final = ids_for("keep", CAMPFIRE_CARDS)


def draw(state: State) -> None:
    state.draws -= 1
    state.drawn = state.campfire_deck[:DRAW_SIZE]
    state.campfire_deck = state.campfire_deck[DRAW_SIZE:]


def keep_options(state: State) -> list[str]:
    return [_KEEPS[card] for card in sorted(set(state.drawn))]


def keep(state: State, card: int) -> None:
    others = list(state.drawn)
    others.remove(card)
    state.hiker.campfires += (card,)
    state.drawn = tuple(others)
    if len(set(others)) <= 1:  # There is only one order to choose.
        bury(state, state.drawn)


def bury_options(state: State) -> list[str]:
    names = [CAMPFIRE_CARDS[card] for card in state.drawn]
    return sorted({"bury:" + ",".join(order) for order in permutations(names)})


def bury(state: State, order: tuple[int, ...]) -> None:
    state.campfire_deck += order
    state.drawn = ()
