"""A map as sets of fields, and how far they are from a hiker. A set is a sum of `Field.bit`."""

from typing import Final

from bots.expert.sight.units import FAR, effort_of
from games.engine.cards import CARD_TABLE, FOLLOWS_PATHS, MOVE_CARDS
from games.engine.editions.edition import Trade
from games.engine.pieces.board import Board, Field
from games.engine.rules.actions import parse_legal
from games.engine.rules.movement import landings, path_options
from games.engine.things import RESOURCES, TERRAINS, Amounts

_CARDS: Final = len(CARD_TABLE)
_ONE_TURN: Final = 2  # steps that a field counts as, at most, if one card leads there


class Surroundings:
    """The distances from one field, for a hiker who owns certain movement cards."""

    def __init__(self, steps: list[int], within: list[int], reach: int) -> None:
        self.steps = steps  # by field
        self.within = within  # by steps: the other fields that are no further
        self.reach = reach  # the fields that one card leads to

    def nearest(self, fields: int) -> int:
        if fields:
            for steps in range(1, len(self.within)):
                if self.within[steps] & fields:
                    return steps
        return FAR


class Atlas:
    def __init__(self, board: Board) -> None:
        self.board = board
        self.giving = [0] * len(RESOURCES)  # by resource
        self.giving_two = [0] * len(RESOURCES)
        self.selling = [0] * len(RESOURCES)
        self.rich = 0
        self.trades: list[tuple[Trade, int]] = []
        self.peaks: list[Field] = []
        self.gates: list[tuple[Field, int]] = []  # where a peak is paid for, with the free sites
        self.free_sites = [0] * len(TERRAINS)
        self.frontier = 0  # the fields from which a tile can be laid
        self._landings: dict[int, int] = {}
        self._reach: dict[int, int] = {}
        self._surroundings: dict[int, Surroundings] = {}
        self._survey()

    def _survey(self) -> None:
        board = self.board
        sites: list[int] = []
        is_open: list[bool] = []
        for laid in board.tiles:
            free = 0
            for site, _ in laid.sites:
                if board.fields[site].peak is None:
                    free += 1
            sites.append(free)
            self.free_sites[laid.tile.terrain] += free
            leads_on = False
            for i, j, _triangle in laid.exits:
                if (i, j) not in board.taken_cells:
                    leads_on = True
                    break
            is_open.append(leads_on)
        trades: dict[tuple[Amounts, Amounts], tuple[Trade, int]] = {}
        for field in board.fields:
            bit = field.bit
            if is_open[field.tiles[0]] or is_open[field.tiles[-1]]:
                self.frontier |= bit
            if field.gain:
                for resource, count in field.gain:
                    self.giving[resource] |= bit
                    if count > 1:
                        self.giving_two[resource] |= bit
                if effort_of(field.gain) > 1:
                    self.rich |= bit
            elif field.peak is not None:
                self.peaks.append(field)
            elif field.peak_cost:
                if sites[field.tiles[0]]:
                    self.gates.append((field, sites[field.tiles[0]]))
            else:
                for trade in field.trades:
                    known = trades.get((trade.pay, trade.gain))
                    trades[trade.pay, trade.gain] = (trade, bit if known is None else known[1] | bit)
                    for resource, _count in trade.gain:
                        self.selling[resource] |= bit
        self.trades = list(trades.values())
        self.frontier &= ~board.free_sites

    def reach(self, position: int, cards: int) -> int:
        """Where one of a set of cards leads. Other pawns are left out, as they will have moved by then."""
        key = position << _CARDS | cards
        fields = self._reach.get(key)
        if fields is None:
            fields = 0
            for card in MOVE_CARDS:
                if cards >> card & 1:
                    fields |= self._reach_of(position, card)
            self._reach[key] = fields
        return fields

    def _reach_of(self, position: int, card: int) -> int:
        key = position * _CARDS + card
        fields = self._landings.get(key)
        if fields is None:
            board, fields = self.board, 0
            here = board.fields[position].bit
            if CARD_TABLE[card].does == FOLLOWS_PATHS:
                for action in path_options(board, position, card, here):
                    fields |= board.fields[board.index[parse_legal(action).target]].bit
            else:
                for field in landings(board, position, card):
                    fields |= field.bit
                fields &= ~here
            self._landings[key] = fields
        return fields

    def surroundings(self, position: int, cards: int) -> Surroundings:
        key = position << _CARDS | cards
        known = self._surroundings.get(key)
        if known is None:
            known = self._surroundings[key] = self._explore(position, self.reach(position, cards))
        return known

    def _explore(self, position: int, reach: int) -> Surroundings:
        fields, links = self.board.fields, self.board.links
        steps = [FAR] * len(fields)
        steps[position] = 0
        within, seen, ring = [0], 0, [position]
        for distance in range(1, FAR):
            following: list[int] = []
            for here in ring:
                for there in links[here]:
                    if steps[there] == FAR:
                        field = fields[there]
                        if field.kind != "site":
                            steps[there] = distance
                            seen |= field.bit
                            following.append(there)
            if distance == _ONE_TURN:
                leaps = reach & ~seen
                seen |= leaps
                while leaps:
                    there = leaps.bit_length() - 1
                    leaps ^= fields[there].bit
                    steps[there] = distance
                    following.append(there)
            elif not following and distance > _ONE_TURN:
                break
            within.append(seen)
            ring = following
        return Surroundings(steps, within, reach)
