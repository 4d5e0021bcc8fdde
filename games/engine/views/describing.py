"""Actions spelled out for a screen: before they are taken (`describe`), and for the log (`play`)."""

from typing import Any

from ..cards import CAMPFIRE_CARDS, CARD_TABLE, CARDS, NO_CARD
from ..editions.edition import EDGES, TILE_SIZE
from ..pieces.board import Board
from ..pieces.naming import place_name
from ..rules import ending
from ..rules.actions import Action, parse, parse_legal
from ..rules.arrival import here, next_badge
from ..rules.discovery import open_cells
from ..rules.gaining import NOTHING_LYING, gain_all
from ..rules.gathering import PACK_SIZE
from ..rules.movement import route
from ..rules.refusals import refusal
from ..state import State
from ..things import (
    BASIC_GOODS,
    BURY,
    ENDORPHIN,
    FREE_PEAK,
    KEEP,
    PANORAMA_LEVELS,
    RESOURCES,
    ROCK_PEAKS_NEEDED,
    Amounts,
    amounts_json,
    counts_json,
)
from .catalogue import peak_json
from .mapping import added_by_peak, added_by_tile

# What these bring is found by carrying them out on a copy, which turns nothing up before it is settled.
_KINDS_WITH_GAIN = frozenset(
    ["sell", "retire", "rest", "harvest", "pack", "pick_up", "collect", "trade", "stone"]
)
_DIRECTIONS = {step: name for name, step in EDGES.items()}


def describe(state: State, action: str) -> dict[str, Any]:
    """What a legal action would do, as far as the acting seat can know."""
    parsed = _checked(state, action)
    told = {"id": action, "reveals": state.reveals(action), **_facts(state, parsed)}
    if parsed.kind == "bury":
        told["cards"] = [CAMPFIRE_CARDS[card] for card in parsed.order]
    elif parsed.kind == "discover":  # The new tile's half of the triangle is still face down.
        trial = state.copy()
        triangle = open_cells(state.board, state.hiker.position)[parsed.x, parsed.y]
        gain_all(trial, state.board.fields[triangle].gain)
        told.update(_gained(state, trial, ()))
    return told


def play(state: State, action: str) -> dict[str, Any]:
    """Applies an action, and returns the account of it that everyone may see."""
    parsed = _checked(state, action)
    told = _facts(state, parsed)
    if parsed.kind == "discover":
        trial = state.copy()
        state.revision.perform(trial, parsed)
        told.update(_gained(state, trial, ()), tile=state.terrain_stack[0].id)
    elif parsed.kind == "add_peak":
        told["peak"] = peak_json(state.peak_stacks[here(state).terrains[0]][0])
    elif parsed.kind == "panorama" and len(pile := state.piles[told["pile"]]) > 1:
        told["next_panorama"] = pile[1].id
    seat, turn, was_triggered, held = state.seat, state.turn, state.turns_left > 0, len(state.drawn)
    total = _total(state, seat)
    state.apply(action)
    _add_outcome(told, state, parsed, held)
    if change := _total(state, seat) - total:
        told["score_change"] = change
    if state.turn != turn:
        told["ends_turn"] = True
    if state.turns_left and not was_triggered:
        told.update(triggers_end=True, conditions=_conditions(state))
    return told


def _add_outcome(told: dict[str, Any], state: State, action: Action, held: int) -> None:
    """What the position shows once the action is applied. The seat had drawn `held` campfire cards."""
    match action.kind:
        case "buy" | "refresh":
            told["market"] = [CARDS[card] for card in state.market]
        case "discover":
            told["added"] = added_by_tile(state.edition, state.board.tile_key)
        case "add_peak":
            told["added"] = added_by_peak(state.board, action.target)
        case "rest" | "panorama":
            told["takes_back"] = True
        case "pick_up":
            told["takes"] = {told["good"]: action.number}
        case "bury":
            told["buries"] = held
        case "keep" if held > 1 and state.step != BURY:  # There was only one order to put them back in.
            told["buries"] = held - 1
    if state.step == KEEP:
        told["draws"] = len(state.drawn)


def _total(state: State, seat: int) -> int:
    return state.revision.score(state, seat).total


def _conditions(state: State) -> list[dict[str, Any]]:
    """The conditions of the end that hold, each with the seat that meets it, if one does."""
    met: list[dict[str, Any]] = []
    if ending.rock_peaks(state) >= ROCK_PEAKS_NEEDED:
        met.append({"kind": "rock_peaks"})
    for seat, hiker in enumerate(state.hikers):
        if not hiker.stones:
            met.append({"kind": "all_stones", "seat": seat})
        if len(hiker.panoramas) == PANORAMA_LEVELS:
            met.append({"kind": "all_panoramas", "seat": seat})
    return met


def _checked(state: State, action: str) -> Action:
    if not state.allows(action):
        raise refusal(state, parse(action))
    return parse_legal(action)


def _facts(state: State, action: Action) -> dict[str, Any]:
    """What is public about an action, and known before it is taken."""
    told: dict[str, Any] = {"kind": action.kind}
    if action.card != NO_CARD:
        told["card"] = CARDS[action.card]
    cost = _add_details(told, state, action)
    if cost:
        told["pay"] = amounts_json(cost)
    if action.kind in _KINDS_WITH_GAIN:
        trial = state.copy()
        state.revision.perform(trial, action)
        told.update(_gained(state, trial, cost))
    elif action.kind == "keep":
        trial = state.copy()
        state.revision.perform(trial, action)
        if points := _total(trial, state.seat) - _total(state, state.seat):
            told["points"] = points
    return told


def _add_details(told: dict[str, Any], state: State, action: Action) -> Amounts:
    """Adds the keys that belong to the action's kind, and returns its cost."""
    board, field = state.board, here(state)
    match action.kind:
        case "move":
            way = route(state, action.card, board.index[action.target])
            _add_target(told, board, way[-1])
            told["path"] = [board.fields[index].id for index in way]
        case "discover":
            told["cell"] = {
                "i": action.x,
                "j": action.y,
                "x": TILE_SIZE * action.x,
                "y": TILE_SIZE * action.y,
            }
            triangle = board.fields[open_cells(board, field.index)[action.x, action.y]]
            step = (TILE_SIZE * action.x - triangle.x) // 2, (TILE_SIZE * action.y - triangle.y) // 2
            told.update(direction=_DIRECTIONS[step], beside=place_name(board, triangle.index))
        case "sell" | "discard":
            told["good"] = RESOURCES[action.item]
            return ((action.item, 1),)
        case "harvest":
            told["good"] = RESOURCES[action.item]
        case "pick_up":
            told.update(good=RESOURCES[action.item], count=action.number)
        case "buy":
            told["subject"] = CARDS[action.item]
            price = state.edition.prices[action.item]
            return ((ENDORPHIN, price),) if price else ()
        case "retire":
            told["subject"] = CARDS[action.item]
        case "keep":
            told["subject"] = CAMPFIRE_CARDS[action.item]
        case "panorama":
            panorama = state.edition.panoramas[action.target]
            pile = next(number for number, pile in enumerate(state.piles) if pile and pile[0] is panorama)
            told.update(panorama=panorama.id, pile=pile, level=panorama.level, points=panorama.points)
            return panorama.cost
        case "pack":
            good = CARD_TABLE[state.hiker.played[-1] if action.card == NO_CARD else action.card].good
            told["good"] = RESOURCES[good + BASIC_GOODS]
            return ((good, PACK_SIZE),)
        case "trade":
            told["trade"] = action.number
            return field.trades[action.number].pay
        case "add_peak":
            _add_target(told, board, board.index[action.target])
            told["points"] = next_badge(state, field.terrains[0])
            return () if state.step == FREE_PEAK else field.peak_cost
        case "stone":
            assert field.peak is not None
            _add_target(told, board, field.index)
            told.update(stone=action.number, points=action.number * field.peak.value)
    return ()


def _add_target(told: dict[str, Any], board: Board, index: int) -> None:
    field = board.fields[index]
    told["target"] = field.id
    told["target_name"] = place_name(board, index)
    if field.peak:
        told["peak_name"] = field.peak.name


def _gained(before: State, after: State, cost: Amounts) -> dict[str, Any]:
    """`gain` and `leaves`, from the positions around an action whose effects are not yet settled."""
    counts = [new - old for old, new in zip(before.hiker.goods, after.hiker.goods, strict=True)]
    for resource, count in cost:
        counts[resource] += count
    counts.append(min(after.draws, len(after.campfire_deck)))  # Each draw takes one card out of the deck.
    told = {"gain": counts_json(counts)} if any(counts) else {}
    if after.lying is not before.lying:
        old, new = (each.lying.get(before.hiker.position, NOTHING_LYING) for each in (before, after))
        if leaves := counts_json([max(0, now - was) for was, now in zip(old, new, strict=True)]):
            told["leaves"] = leaves
    return told
