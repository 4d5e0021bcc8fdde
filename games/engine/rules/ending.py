"""The close of a turn, and the end of the game."""

from __future__ import annotations

from typing import TYPE_CHECKING, Final

from ..things import CONDITIONS_NEEDED, NO_STEP, PANORAMA_LEVELS, PLAY_CARD, ROCK, ROCK_PEAKS_NEEDED

if TYPE_CHECKING:
    from ..state import State

END_CONDITIONS: Final = "end_conditions"
ROUND_LIMIT: Final = "round_limit"


def rock_peaks(state: State) -> int:
    """How many are on the map. Every peak has its badge, so the badges tell how many there were."""
    return len(state.edition.badges[ROCK]) - len(state.peak_stacks[ROCK])


def all_stones_placed(state: State) -> bool:
    for hiker in state.hikers:  # noqa: SIM110 (a generator is several times slower)
        if not hiker.stones:
            return True
    return False


def all_panoramas_bought(state: State) -> bool:
    for hiker in state.hikers:  # noqa: SIM110
        if len(hiker.panoramas) == PANORAMA_LEVELS:
            return True
    return False


def conditions_met(state: State) -> int:
    enough_rock = rock_peaks(state) >= ROCK_PEAKS_NEEDED
    return int(enough_rock) + int(all_stones_placed(state)) + int(all_panoramas_bought(state))


def _may_have_met_a_condition(state: State) -> bool:
    """Saves counting in most turns. The second condition is always the work of the acting hiker."""
    hiker = state.hiker
    if hiker.stones and len(hiker.panoramas) < PANORAMA_LEVELS:
        return bool(state.board.fields[hiker.position].peak_cost)
    return True


def close_turn(state: State) -> None:
    state.turn += 1
    state.picked = ()
    seat = state.seat + 1
    if state.turns_left:
        state.turns_left -= 1
        if not state.turns_left:
            state.ended = END_CONDITIONS
    elif _may_have_met_a_condition(state) and conditions_met(state) >= CONDITIONS_NEEDED:
        state.turns_left = state.players
    elif seat == state.players and state.round >= state.edition.round_limit:
        state.ended = ROUND_LIMIT
    if state.ended is not None:
        state.step = NO_STEP
        return
    if seat == state.players:
        seat = 0
        state.round += 1
    state.seat = seat
    state.hiker = state.hikers[seat]
    state.step = PLAY_CARD
