"""The map as the search sees it: fields by number, with moves and distances worked out on demand."""

from functools import lru_cache
from typing import Final

from bots.search.packed import Bundle, Trade, bundle, card_bits, copies
from games.engine.cards import (
    CARD_TABLE,
    FOLLOWS_PATHS,
    LEAPS,
    MOVE_CARDS,
    RIDES,
    STEPS_ASIDE,
    cards_that,
)
from games.engine.editions.edition import EDGES
from games.engine.pieces.board import Board, Field
from games.engine.rules.movement import landings

FAR: Final = 60
_RIDE: Final = 3  # the steps that a bicycle ride counts for
_MOVE_CARD_BITS: Final = card_bits(MOVE_CARDS)
RIDING_CARD_BITS: Final = card_bits(cards_that(RIDES))
# By card: for one that may stop early, the cards that make some of its moves and no others.
PLAINER_CARDS: Final = [
    [
        n
        for n, other in enumerate(CARD_TABLE)
        if card.may_stop and not other.may_stop and 0 < other.steps <= card.steps
    ]
    for card in CARD_TABLE
]


class Edge:
    """A triangle that faces a free cell, where a tile can be discovered."""

    __slots__ = ("cell", "field", "gain", "number", "side")

    def __init__(self, number: int, cell: tuple[int, int], side: int, field: int, gain: Bundle) -> None:
        self.number = number  # shared by all edges that face this cell
        self.cell = cell
        self.side = side  # the side of the new tile that would touch it
        self.field = field
        self.gain = gain


class Spot:
    """A field, or a peak site that may become one."""

    def __init__(self, board: Board, field: Field, edges: list[Edge]) -> None:
        self.x = field.x
        self.y = field.y
        self.terrain = field.terrains[0]
        self.paths = list(board.links[field.index])
        self.gain = bundle(field.gain) if field.gain else None
        self.trades = [Trade(bundle(trade.pay), bundle(trade.gain)) for trade in field.trades]
        self.peak_cost = bundle(field.peak_cost) if field.peak_cost else None
        self.sites: list[int] = []  # the free sites that `peak_cost` pays for
        if field.peak_cost:
            self.sites = [
                site for site, _ in board.tiles[field.tiles[0]].sites if board.free_sites >> site & 1
            ]
        self.edges = edges
        self.bicycle = field.bicycle
        self.free_site = field.kind == "site"


class Trails:
    """One map. A free site is a destination, for plans that put a peak there, but is never crossed."""

    def __init__(self, board: Board, pawns: frozenset[int]) -> None:
        self.board = board
        self.spots = spots = _spots(board)
        self.pawns = pawns  # those that are not expected to move
        self.number_at = {(spot.x, spot.y): number for number, spot in enumerate(spots)}
        self.frontier = [number for number, spot in enumerate(spots) if spot.edges and not spot.free_site]
        self._bicycle_fields = [number for number, spot in enumerate(spots) if spot.bicycle]
        self._moves: dict[int, list[int]] = {}
        self._choices: dict[int, list[tuple[int, list[int]]]] = {}
        self._steps_to: dict[int, list[int]] = {}
        self._steps_to_use: dict[tuple[tuple[int, ...], int, bool], list[int]] = {}
        self._sources: dict[int, tuple[int, ...]] = {}
        self._steps_to_frontier: list[int] = []

    def moves(self, card: int, start: int) -> list[int]:
        key = start * len(CARD_TABLE) + card
        found = self._moves.get(key)
        if found is None:
            ends = self._destinations(card, start)
            found = self._moves[key] = sorted({end for end in ends if end != start and end not in self.pawns})
        return found

    def choices(self, hand: int, start: int) -> list[tuple[int, list[int]]]:
        """A hand's moves by card. A card is saved whenever a plainer one does the same."""
        key = (hand & _MOVE_CARD_BITS) << 10 | start
        found = self._choices.get(key)
        if found is None:
            found = []
            for card in MOVE_CARDS:
                if copies(hand, card):
                    fields = self.moves(card, start)
                    for plainer in PLAINER_CARDS[card]:
                        if copies(hand, plainer):
                            fields = [field for field in fields if field not in self.moves(plainer, start)]
                    found.append((card, fields))
            self._choices[key] = found
        return found

    def steps_to(self, goal: int) -> list[int]:
        """The distance along paths from every field."""
        steps = self._steps_to.get(goal)
        if steps is None:
            steps = self._steps_to[goal] = self._spread({goal: 0})
        return steps

    def steps_to_use(self, goals: tuple[int, ...], then: int, bicycle: bool) -> list[int]:
        """The steps to arrive on the best of these fields, and then on the field `then`, unless it is -1.

        Standing on a goal is no arrival: it takes leaving and coming back.
        """
        steps = self._steps_to_use.get((goals, then, bicycle))
        if steps is None:
            if bicycle:
                walking = self.steps_to_use(goals, then, False)
                riding = min([FAR] + [walking[field] + _RIDE for field in self._bicycle_fields])
                steps = [each if each < riding else riding for each in walking]
            else:
                direct = self._spread({goal: self.steps_to(then)[goal] if then >= 0 else 0 for goal in goals})
                steps = direct.copy()
                for goal in goals:
                    steps[goal] = min([FAR] + [direct[neighbour] + 1 for neighbour in self.spots[goal].paths])
            self._steps_to_use[goals, then, bicycle] = steps
        return steps

    def sources(self, good: int) -> tuple[int, ...]:
        """The fields that give a good, or make it from other goods."""
        found = self._sources.get(good)
        if found is None:
            fields = [field for field, spot in enumerate(self.spots) if _supplies(spot, good)]
            found = self._sources[good] = tuple([field for field in fields if field not in self.pawns])
        return found

    def steps_to_frontier(self) -> list[int]:
        if not self._steps_to_frontier:
            self._steps_to_frontier = self._spread(dict.fromkeys(self.frontier, 0))
        return self._steps_to_frontier

    def _spread(self, starts: dict[int, int]) -> list[int]:
        spots = self.spots
        steps = [FAR] * len(spots)
        for field, start in starts.items():
            steps[field] = start
        queue = sorted(starts, key=starts.__getitem__)
        done = 0
        while done < len(queue):
            field = queue[done]
            done += 1
            further = steps[field] + 1
            for neighbour in spots[field].paths:
                if steps[neighbour] > further:
                    steps[neighbour] = further
                    if not spots[neighbour].free_site:
                        queue.append(neighbour)
        return steps

    def _destinations(self, number: int, start: int) -> list[int]:
        """The engine's own answer, but for the cards that can reach a site, which it knows only as closed."""
        card, here = CARD_TABLE[number], self.spots[start]
        ends: list[int] = []
        if card.does == FOLLOWS_PATHS:
            for steps in range(1 if card.may_stop else card.steps, card.steps + 1):
                self._walk([start], steps, ends)
        elif card.does == STEPS_ASIDE:
            around = [(here.x + 1, here.y), (here.x - 1, here.y), (here.x, here.y + 1), (here.x, here.y - 1)]
            ends = [self.number_at[place] for place in around if place in self.number_at]
        elif card.does in LEAPS:
            ends = [field.index for field in landings(self.board, start, number)]
        else:
            raise NotImplementedError(f"The search knows no move with a card that {card.does}")
        return ends

    def _walk(self, route: list[int], steps: int, ends: list[int]) -> None:
        for field in self.spots[route[-1]].paths:
            if field in route:
                continue
            left = steps if field in self.pawns else steps - 1
            if left == 0:
                ends.append(field)
            elif not self.spots[field].free_site:
                route.append(field)
                self._walk(route, left, ends)
                route.pop()


@lru_cache(maxsize=16)
def trails_of(board: Board, pawns: frozenset[int]) -> Trails:
    return Trails(board, pawns)


def _spots(board: Board) -> list[Spot]:
    cells: dict[tuple[int, int], int] = {}
    sides = list(EDGES.values())
    edges: list[list[Edge]] = []
    for laid in board.tiles:
        edges.append([])
        for i, j, triangle in laid.exits:
            if (i, j) not in board.taken_cells:
                number = cells.setdefault((i, j), len(cells))
                facing = sides.index((laid.i - i, laid.j - j))
                edges[-1].append(Edge(number, (i, j), facing, triangle, bundle(board.fields[triangle].gain)))
    return [
        Spot(board, field, [edge for tile in field.tiles for edge in edges[tile]]) for field in board.fields
    ]


def _supplies(spot: Spot, good: int) -> bool:
    if spot.gain is not None and spot.gain.goods >> 8 * good & 255:
        return True
    return any(trade.gain.goods >> 8 * good & 255 and not trade.pay.endorphins for trade in spot.trades)
