"""Saving and loading a position. A dump holds the hidden stacks: it is for storage, never for a client."""

from typing import Any

from .cards import CAMPFIRE_CARDS, CAMPFIRE_INDEX, CARD_INDEX, CARDS
from .editions.edition import Edition
from .pieces.board import board_for
from .pieces.dealing import Setup
from .pieces.hiker import Hiker, counted_hand
from .state import State
from .things import RESOURCE_INDEX, RESOURCES, TERRAINS

FORMAT = 1


def dump(state: State) -> dict[str, Any]:
    """Counts are lists in the order mushroom, berry, herb, basket, jar, pouch, endorphin."""
    fields = state.board.fields
    data: dict[str, Any] = {
        "format": FORMAT,
        "edition": state.edition.id,
        "tiles": [list(tile) for tile in state.board.tile_key],
        "peaks": dict(state.board.peak_key),
        "lying": {fields[index].id: list(counts) for index, counts in state.lying.items()},
        "stones": {
            fields[index].id: [list(stone) for stone in cairn] for index, cairn in state.stones.items()
        },
        "bank": state.bank.copy(),
        "seats": [
            {
                "position": fields[hiker.position].id,
                "goods": hiker.goods.copy(),
                "played": [CARDS[card] for card in hiker.played],
                "bought": [CARDS[card] for card in hiker.bought],
                "retired": [CARDS[card] for card in hiker.retired],
                "stones": list(hiker.stones),
                "badges": list(hiker.badges),
                "panoramas": [card.id for card in hiker.panoramas],
                "campfires": [CAMPFIRE_CARDS[card] for card in hiker.campfires],
            }
            for hiker in state.hikers
        ],
        "terrain_stack": [tile.id for tile in state.terrain_stack],
        "peak_stacks": [[peak.id for peak in stack] for stack in state.peak_stacks],
        "piles": [[card.id for card in pile] for pile in state.piles],
        "hiking": [CARDS[card] for card in state.market + state.deck],
        "campfire": [CAMPFIRE_CARDS[card] for card in state.campfire_deck],
        "turn": state.turn,
    }
    progress = {
        "turns_left": state.turns_left,
        "ended": state.ended,
        "step": state.step,
        "then": state.then,
        "draws": state.draws,
        "drawn": [CAMPFIRE_CARDS[card] for card in state.drawn],
        "picked": [RESOURCES[good] for good in state.picked],
    }
    data.update({key: value for key, value in progress.items() if value})
    if state.rules != 1:
        data["rules"] = state.rules
    return data


def load(edition: Edition, data: dict[str, Any]) -> State:
    """The position that `dump` saved. The data is trusted; a record is the form for other people's files."""
    if data.get("format") != FORMAT:
        raise ValueError(f"This position has format {data.get('format')!r}, and only {FORMAT} can be read")
    if data["edition"] != edition.id:
        raise ValueError(f"This position belongs to the edition {data['edition']!r}, not {edition.id!r}")
    peaks = dict(zip(TERRAINS, data["peak_stacks"], strict=True))
    stacks = Setup(
        len(data["seats"]), data["terrain_stack"], peaks, data["hiking"], data["campfire"], data["piles"]
    )
    state = State(edition, stacks, data.get("rules", 1))
    tiles = tuple([(tile, i, j) for tile, i, j in data["tiles"]])
    state.board = board_for(edition, tiles, tuple(sorted(data["peaks"].items())))
    index = state.board.index
    state.lying = {index[field]: tuple(counts) for field, counts in data["lying"].items()}
    state.stones = {
        index[field]: tuple([(seat, size) for seat, size in cairn]) for field, cairn in data["stones"].items()
    }
    state.bank = list(data["bank"])
    state.hikers = [_hiker(edition, index[seat["position"]], seat) for seat in data["seats"]]
    state.turn = data["turn"]
    state.turns_left = data.get("turns_left", 0)
    state.ended = data.get("ended")
    # An ended game stays at its last turn.
    rounds_complete, state.seat = divmod(state.turn - bool(state.ended), state.players)
    state.round = rounds_complete + 1
    state.hiker = state.hikers[state.seat]
    state.step = data.get("step", "")
    state.then = data.get("then", "")
    state.draws = data.get("draws", 0)
    state.drawn = tuple([CAMPFIRE_INDEX[card] for card in data.get("drawn", ())])
    state.picked = tuple([RESOURCE_INDEX[good] for good in data.get("picked", ())])
    return state


def _hiker(edition: Edition, position: int, seat: dict[str, Any]) -> Hiker:
    played = tuple([CARD_INDEX[card] for card in seat["played"]])
    bought = tuple([CARD_INDEX[card] for card in seat["bought"]])
    retired = tuple([CARD_INDEX[card] for card in seat["retired"]])
    return Hiker(
        position,
        list(seat["goods"]),
        counted_hand(bought, retired, played),
        played,
        bought,
        retired,
        tuple(seat["stones"]),
        tuple(seat["badges"]),
        tuple([edition.panoramas[card] for card in seat["panoramas"]]),
        tuple([CAMPFIRE_INDEX[card] for card in seat["campfires"]]),
    )
