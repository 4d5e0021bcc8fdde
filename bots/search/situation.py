"""What a seat knows when it starts to think, in the search's own terms."""

from dataclasses import dataclass
from typing import Final

from bots.search.packed import Bundle, bundle, pack_cards, pack_goods
from bots.search.trails import Trails, trails_of
from games.engine.cards import NO_CARD
from games.engine.editions.edition import EDGES, Peak
from games.engine.editions.edition import Panorama as PanoramaCard
from games.engine.rules.ending import rock_peaks
from games.engine.rules.revisions import Revision
from games.engine.rules.scoring import TALL_STONE_FROM
from games.engine.state import State
from games.engine.things import ENDORPHIN, PANORAMA_LEVELS, ROCK_PEAKS_NEEDED


@dataclass
class Hiker:
    field: int
    goods: int
    endorphins: int
    hand: int
    cards: int  # the hand and the played pile
    stones: tuple[int, ...]  # not yet placed
    level: int  # panoramas bought
    campfires: frozenset[int]
    score: int
    best_tall: int  # the value of the best peak under one of this hiker's x3 stones


@dataclass
class Summit:
    terrain: int
    value: float
    reward: Bundle
    top: int  # the size of the top stone; NO_STONE if there is none
    climbed_by: frozenset[int]


NO_STONE: Final = 1 << 30

# goods, endorphins, points
Panorama = tuple[int, int, int]


@dataclass
class Situation:
    revision: Revision
    seat: int
    hikers: list[Hiker]
    round: int
    round_limit: int
    turns_left: int  # at most, this one included
    triggered: bool
    rock_peaks_missing: int  # for the end condition
    trails: Trails
    dropped: dict[int, int]  # field: goods
    summits: dict[int, Summit]  # by field
    unseen_summits: list[list[Summit]]  # by terrain
    badges: list[list[int]]  # by terrain, the next one first
    tiles: list[int]  # the terrains of the tiles left, the next one first
    next_edges: list[Bundle]  # a guess at what the next tile shows on each side
    market: dict[int, int]  # card: copies
    unseen_cards: dict[int, int]  # the same for the deck behind it
    deck_size: int
    shunned: int  # a card that it must not buy, and that is left out of both; or NO_CARD
    prices: list[int]  # by card
    face_up: list[list[Panorama]]  # by level, from 0
    face_down: list[Panorama]  # a guess for each level
    bank_goods: int
    bank_endorphins: int
    campfire_deck: list[int]  # in no particular order


def situation_of(state: State, guess: int = 0, shunned: int = NO_CARD) -> Situation:
    """`state` must be sampled from a view. Of its face-down stacks, only the next tile's order is used."""
    edition, board = state.edition, state.board
    summits = {
        field.index: _summit(field.peak, state.stones.get(field.index, ()))
        for field in board.fields
        if field.peak
    }
    tops = [pile[0] for pile in state.piles if pile]
    next_spots = state.terrain_stack[0].spots if state.terrain_stack else []
    next_edges = {spot.name: bundle(spot.gain) for spot in next_spots if spot.kind == "triangle"}
    return Situation(
        revision=state.revision,
        seat=state.seat,
        hikers=[_hiker(state, seat, total.total) for seat, total in enumerate(state.scores())],
        round=state.round,
        round_limit=edition.round_limit,
        turns_left=1 if state.turns_left else max(1, edition.round_limit - state.round + 1),
        triggered=bool(state.turns_left),
        rock_peaks_missing=max(0, ROCK_PEAKS_NEEDED - rock_peaks(state)),
        trails=trails_of(board, _idle_pawns(state)),
        dropped={field: pack_goods(counts) for field, counts in state.lying.items()},
        summits=summits,
        unseen_summits=[[_summit(peak, ()) for peak in stack] for stack in state.peak_stacks],
        badges=[
            badges[len(badges) - len(stack) :]
            for badges, stack in zip(edition.badges, state.peak_stacks, strict=True)
        ],
        tiles=[tile.terrain for tile in state.terrain_stack],
        next_edges=[next_edges.get(side) or Bundle(0) for side in EDGES],
        market=_counted(state.market, shunned),
        unseen_cards=_counted(state.deck, shunned),
        deck_size=len(state.deck),
        shunned=shunned,
        prices=edition.prices,
        face_up=[
            [_panorama(card) for card in tops if card.level == level + 1] for level in range(PANORAMA_LEVELS)
        ],
        face_down=[_guess(state, level + 1, guess) for level in range(PANORAMA_LEVELS)],
        bank_goods=pack_goods(state.bank),
        bank_endorphins=state.bank[ENDORPHIN],
        campfire_deck=sorted(state.campfire_deck + state.drawn),
    )


def owned_cards(hand: list[int], played: tuple[int, ...]) -> int:
    counts = hand.copy()
    for card in played:
        counts[card] += 1
    return pack_cards(counts)


def _counted(cards: tuple[int, ...], shunned: int) -> dict[int, int]:
    return {card: cards.count(card) for card in sorted(set(cards)) if card != shunned}


def _hiker(state: State, seat: int, score: int) -> Hiker:
    hiker = state.hikers[seat]
    best_tall = 0
    for field, cairn in state.stones.items():
        peak = state.board.fields[field].peak
        if peak is not None and (seat, TALL_STONE_FROM) in cairn:
            best_tall = max(best_tall, peak.value)
    return Hiker(
        field=hiker.position,
        goods=pack_goods(hiker.goods),
        endorphins=hiker.goods[ENDORPHIN],
        hand=pack_cards(hiker.hand),
        cards=owned_cards(hiker.hand, hiker.played),
        stones=tuple(sorted(hiker.stones)),
        level=len(hiker.panoramas),
        campfires=frozenset(hiker.campfires),
        score=score,
        best_tall=best_tall,
    )


def _summit(peak: Peak, cairn: tuple[tuple[int, int], ...]) -> Summit:
    top = cairn[-1][1] if cairn else NO_STONE
    return Summit(
        peak.terrain, float(peak.value), bundle(peak.reward), top, frozenset([seat for seat, _ in cairn])
    )


def _panorama(card: PanoramaCard) -> Panorama:
    cost = bundle(card.cost)
    return cost.goods, cost.endorphins, card.points


def _guess(state: State, level: int, number: int) -> Panorama:
    """The same guesses from turn to turn, so that the bot does not keep changing what it gathers."""
    cards = [card for pile in state.piles for card in pile[1:] if card.level == level]
    cards = cards or [card for card in state.edition.panoramas.values() if card.level == level]
    return _panorama(sorted(cards, key=_card_id)[number % len(cards)])


def _card_id(card: PanoramaCard) -> str:
    return card.id


def _idle_pawns(state: State) -> frozenset[int]:
    """Rivals who seem to be staying put: on the parking after the opening, or resting in a long game."""
    return frozenset(
        [
            hiker.position
            for seat, hiker in enumerate(state.hikers)
            if seat != state.seat
            and not hiker.played
            and state.round > (3 if state.board.fields[hiker.position].kind == "parking" else 55)
        ]
    )
