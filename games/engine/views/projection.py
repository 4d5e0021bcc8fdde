"""The one window on a position: what a seat or a spectator may see, and nothing else."""

from typing import Any

from ..cards import CAMPFIRE_CARDS, CARDS
from ..rules import ending
from ..rules.arrival import next_badge
from ..state import State
from ..things import (
    BACKPACK_LIMIT,
    CONDITIONS_NEEDED,
    ENDORPHIN,
    GOODS,
    RESOURCES,
    ROCK_PEAKS_NEEDED,
    TERRAINS,
    counts_json,
)
from .catalogue import panorama_json
from .mapping import board_json


def view(state: State, seat: int | None) -> dict[str, Any]:
    """Keys may be added to the result and to its seats. What lies deeper is shared: only read it."""
    if seat is not None and not 0 <= seat < state.players:
        raise ValueError(f"This game has no seat {seat}")
    edition = state.edition
    seen: dict[str, Any] = {"edition": edition.id, "rules": state.rules, "players": state.players}
    if seat is not None:
        seen["viewer"] = seat
    if state.ended:
        seen["ended"] = state.ended
    else:
        seen["active_seat"] = state.seat
        seen["step"] = state.step
    if state.drawn and seat == state.seat:
        seen["drawn"] = [CAMPFIRE_CARDS[card] for card in state.drawn]
    seen.update(
        round=state.round,
        round_limit=edition.round_limit,
        turn=state.turn,
        pending=_pending(state),
        board=board_json(state),
        seats=[_seat(state, each, each == seat) for each in range(state.players)],
        backpack_limit=BACKPACK_LIMIT,
        market=[{"card": CARDS[card], "price": edition.prices[card]} for card in state.market],
        panoramas=[
            {"pile": number, "size": len(pile), **({"top": panorama_json(pile[0])} if pile else {})}
            for number, pile in enumerate(state.piles)
        ],
        bank=dict(zip(RESOURCES, state.bank, strict=False)),
        stacks=_stacks(state),
        ending=_ending(state),
    )
    return seen


def _pending(state: State) -> dict[str, Any]:
    pending = {
        "then": state.then,
        "campfire_draws": state.draws,
        "drawn_count": len(state.drawn),
        "picked_up": [RESOURCES[good] for good in state.picked],
    }
    return {key: value for key, value in pending.items() if value}


def _seat(state: State, seat: int, is_viewer: bool) -> dict[str, Any]:
    hiker = state.hikers[seat]
    seen = {
        "seat": seat,
        "position": state.board.fields[hiker.position].id,
        "endorphins": hiker.goods[ENDORPHIN],
        "backpack": counts_json(hiker.goods[:GOODS]),
        "hand_size": sum(hiker.hand),
        "played": [CARDS[card] for card in hiker.played],
        "bought": [CARDS[card] for card in hiker.bought],
        "retired": [CARDS[card] for card in hiker.retired],
        "stones": list(hiker.stones),
        "badges": list(hiker.badges),
        "panoramas": [card.id for card in hiker.panoramas],
        "campfires": [CAMPFIRE_CARDS[card] for card in hiker.campfires],
        "score": state.revision.score(state, seat).to_json(),
    }
    if is_viewer:
        seen["hand"] = sorted([CARDS[card] for card, count in enumerate(hiker.hand) for _ in range(count)])
    return seen


def _stacks(state: State) -> dict[str, Any]:
    stacks: dict[str, Any] = {
        "hiking": len(state.deck),
        "campfire": len(state.campfire_deck),
        "terrain": len(state.terrain_stack),
        "peaks": [
            {
                "terrain": TERRAINS[terrain],
                "size": len(stack),
                **({"next_badge": next_badge(state, terrain)} if stack else {}),
            }
            for terrain, stack in enumerate(state.peak_stacks)
        ],
    }
    if state.terrain_stack:  # The stack is sorted by terrain, so this is no secret.
        stacks["next_terrain"] = TERRAINS[state.terrain_stack[0].terrain]
    return stacks


def _ending(state: State) -> dict[str, Any]:
    return {
        "rock_peaks": ending.rock_peaks(state),
        "rock_peaks_needed": ROCK_PEAKS_NEEDED,
        "all_stones": ending.all_stones_placed(state),
        "all_panoramas": ending.all_panoramas_bought(state),
        "conditions_met": ending.conditions_met(state),
        "conditions_needed": CONDITIONS_NEEDED,
        "triggered": bool(state.turns_left) or state.ended == ending.END_CONDITIONS,
        **({"turns_left": state.turns_left} if state.turns_left else {}),
    }
