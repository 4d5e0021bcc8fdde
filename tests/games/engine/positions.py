"""Hand-made positions on the bundled edition.

The start tile:               ROW lays these to its east:
           0,-2               forest-3, centre 4,0: peak field 4,0, sites 3,1 and 5,-1
    -1,-1                     meadow-1, centre 8,0: peak field 8,0, sites 7,-1 and 9,1
  -2,0 -1,0  0,0     2,0      rock-1, centre 12,0: peak field 11,1, sites 13,1 and 11,-1
       -1,1  0,1  1,1         rock-2, centre 16,0: peak field 16,1, sites 15,-1 and 17,1
         (parking)            rock-3, centre 20,0: peak field 20,0, sites 19,-1 and 21,-1
"""

import copy
from contextlib import contextmanager
from dataclasses import replace
from pathlib import Path
from random import Random

import pytest

from games.engine import IllegalAction, State, bundled_edition, deal, dump, load, parse_edition, view
from games.engine.cards import CARD_INDEX, CARD_TABLE
from games.engine.things import RESOURCES

EDITION = bundled_edition()
CONFORMANCE = Path(__file__).parent / "conformance"
ROW = [("forest-3", 1, 0), ("meadow-1", 2, 0), ("rock-1", 3, 0), ("rock-2", 4, 0), ("rock-3", 5, 0)]


def edition_data():
    return copy.deepcopy(EDITION.data) | {"id": "home-made"}


def edition_with(change):
    data = edition_data()
    change(data)
    return parse_edition(data)


@contextmanager
def changed_card(card, **changes):
    """Maps remember moves, so use an edition of its own with this."""
    number = CARD_INDEX[card]
    row = CARD_TABLE[number]
    CARD_TABLE[number] = replace(row, **changes)
    try:
        yield
    finally:
        CARD_TABLE[number] = row


def position(*, edition=EDITION, players=2, at="0,1", others=(), goods=None, bank=None, seat=None, **changes):
    """Seat 0 to act. `seat` and `changes` replace keys of its part of the dump, and of the whole."""
    data = dump(State(edition, deal(edition, players, Random(0))))
    data["piles"] = [
        [f"panorama-{level}{pile}" for level in range(1, 7)] for pile in "abcde"[: max(3, players)]
    ]
    data["peak_stacks"] = [sorted(stack) for stack in data["peak_stacks"]]
    data["terrain_stack"].sort()
    me = data["seats"][0]
    me["goods"] = [(goods or {}).get(good, 0) for good in RESOURCES[:7]]
    me["bought"] = list(changes.pop("cards", ()))
    me["campfires"] = list(changes.pop("campfires", ()))
    me.update(seat or {})
    for hiker, field in zip(data["seats"], [at, *others], strict=False):
        hiker["position"] = field
    data["bank"] = [
        (bank or {}).get(good, count) for good, count in zip(RESOURCES, data["bank"], strict=False)
    ]
    data["lying"] = {
        field: [counts.get(good, 0) for good in RESOURCES[:6]]
        for field, counts in changes.pop("lying", {}).items()
    }
    laid, raised = [tile for tile, _, _ in changes.get("tiles", ())], changes.get("peaks", {}).values()
    data["terrain_stack"] = [tile for tile in data["terrain_stack"] if tile not in laid]
    data["peak_stacks"] = [[peak for peak in stack if peak not in raised] for stack in data["peak_stacks"]]
    return load(edition, data | changes)


def arrived(at, **changes):
    """Just after a move to a field where there is something to do."""
    return position(at=at, step="arrival", **changes)


def after(state, *actions):
    state = state.copy()
    for action in actions:
        state.apply(action)
    return state


def options(state, prefix=""):
    """The legal ids with this prefix, without it."""
    return {action.removeprefix(prefix) for action in state.legal() if action.startswith(prefix)}


def seen(state, seat=0):
    return view(state, seat)["seats"][seat]


def held(state, seat=0):
    """The backpack and the endorphins."""
    mine = seen(state, seat)
    return mine["backpack"] | ({"endorphin": mine["endorphins"]} if mine["endorphins"] else {})


def field(state, field_id):
    return next(each for each in view(state, None)["board"]["fields"] if each["id"] == field_id)


def bank(state):
    return view(state, None)["bank"]


def reason(state, action):
    before = dump(state)
    with pytest.raises(IllegalAction) as refused:
        state.apply(action)
    assert dump(state) == before
    return str(refused.value)
