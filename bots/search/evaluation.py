"""A position between two of the bot's turns, and what it is worth."""

from typing import Final

from bots.search.backpack import Load, effort, within
from bots.search.decks import Deck, Decks
from bots.search.outlook import FULL_GAME_TURNS, Outlook
from bots.search.packed import (
    GUARDS,
    MOST_OF_A_GOOD,
    ONE,
    copies_among,
    pack_goods,
    unpack_goods,
)
from bots.search.progress import Progress, Prospects
from games.engine.cards import (
    CAMPFIRE_TABLE,
    DISCOVERS,
    EXTRA_FOR,
    HARVESTS,
    LEARNS,
    MOVE_CARDS,
    PACKS,
    POINTS_FOR,
    cards_that,
)
from games.engine.things import BASIC_GOODS, ENDORPHIN

_BASIC_BYTES: Final = 0xFFFFFF
_MOST_INCOME: Final = 80  # endorphins that one plan can gain
_HARVESTERS: Final = cards_that(HARVESTS)
_PACKERS: Final = cards_that(PACKS)
_DISCOVERERS: Final = cards_that(DISCOVERS)
_LEARNERS: Final = cards_that(LEARNS)


class Ground:
    """The goods that lie on fields."""

    __slots__ = ("goods", "number", "values")

    def __init__(self, number: int, goods: dict[int, int]) -> None:
        self.number = number
        self.goods = goods
        self.values: dict[int, float] = {}


class Node:
    """`earned` is the score apart from the backpack and endorphins. `credit` gathers what a plan has
    gained on the way: early gains, campfire draws, and races won or lost."""

    __slots__ = (
        "credit",
        "deck",
        "earned",
        "endorphins",
        "field",
        "ground",
        "hand",
        "load",
        "over",
        "progress",
        "rank",
        "root",
    )

    def __init__(
        self,
        field: int,
        load: Load,
        endorphins: int,
        hand: int,
        deck: Deck,
        progress: Progress,
        ground: Ground,
        earned: float,
        credit: float,
    ) -> None:
        self.field = field
        self.load = load
        self.endorphins = endorphins
        self.hand = hand
        self.deck = deck
        self.progress = progress
        self.ground = ground
        self.earned = earned
        self.credit = credit
        self.rank = 0.0  # the credit plus the position's value
        self.root = 0  # which plan for the present turn it follows from
        self.over = False


class Evaluator:
    def __init__(self, outlook: Outlook) -> None:
        self.outlook = outlook
        self.situation = situation = outlook.situation
        self.weights = outlook.weights
        self.me = me = outlook.me
        self.prospects = Prospects(outlook)
        scorer = POINTS_FOR[ENDORPHIN]
        self.endorphin_points = CAMPFIRE_TABLE[scorer].points if scorer in me.campfires else 0
        self.most_endorphins = me.endorphins + min(situation.bank_endorphins, _MOST_INCOME)
        self.endorphin_values = self._endorphin_values()
        self.most_goods = pack_goods(
            [
                mine + banked
                for mine, banked in zip(
                    unpack_goods(me.goods), unpack_goods(situation.bank_goods), strict=True
                )
            ]
        )
        for goods in situation.dropped.values():
            self.most_goods = pack_goods(unpack_goods(self.most_goods + goods))
        self.extras = [good for good in range(BASIC_GOODS) if EXTRA_FOR[good] in me.campfires]
        self.decks = Decks(outlook, self.endorphin_values)
        self._hands: dict[int, float] = {}
        self._grounds: dict[frozenset[tuple[int, int]], Ground] = {}
        self._pile_values: dict[int, float] = {}

    def load(self, progress: Progress, goods: int) -> Load:
        if ((self.most_goods | GUARDS) - goods) & GUARDS != GUARDS:
            goods = within(goods, self.most_goods)
        return progress.bags.loads.get(goods) or progress.bags.load(goods)

    def with_extras(self, goods: int) -> int:
        """A gain, with what the campfire cards add to it."""
        for good in self.extras:
            if goods >> 8 * good & 255:
                goods += ONE[good]
        return goods

    def pull(self, progress: Progress, load: Load, field: int) -> float:
        key = load.goods << 10 | field
        pull = progress.pulls.get(key)
        if pull is None:
            pull = progress.pulls[key] = self.prospects.pull(progress, load, field)
        return pull

    def lying(self, ground: Ground, field: int) -> float:
        value = ground.values.get(field)
        if value is None:
            value = ground.values[field] = self._ground_value(ground, field)
        return value

    def value(self, node: Node) -> float:
        held = (
            node.load.value
            + self.endorphin_values[node.endorphins]
            + node.deck.value
            + self.hand_value(node.hand)
        )
        nearby = self.pull(node.progress, node.load, node.field) + self.lying(node.ground, node.field)
        return node.earned + node.progress.value + held + nearby

    def points(self, node: Node) -> float:
        return node.earned + node.load.points + node.endorphins * self.endorphin_points

    def final_value(self, node: Node, turn: int) -> float:
        """The value of a position whose turn has triggered the end."""
        points = self.points(node) + self.outlook.last_turn(node.progress.level, node.load.goods)
        return points + self.outlook.verdict(points, turn)

    def hand_value(self, hand: int) -> float:
        value = self._hands.get(hand)
        if value is None:
            moves = copies_among(hand, MOVE_CARDS)
            others = copies_among(hand, _HARVESTERS) + copies_among(hand, _PACKERS)
            others += copies_among(hand, _DISCOVERERS) if self.situation.tiles else 0
            value = self.weights.move_in_hand * min(moves, 5) + self.weights.other_in_hand * min(others, 4)
            value = (value + 0.1 * copies_among(hand, _LEARNERS)) * (1.0 - 0.7 * self.outlook.urgency)
            self._hands[hand] = value
        return value

    def ground(self, goods: dict[int, int]) -> Ground:
        key = frozenset(goods.items())
        ground = self._grounds.get(key)
        if ground is None:
            ground = self._grounds[key] = Ground(len(self._grounds), goods)
        return ground

    def ground_with(self, ground: Ground, field: int, goods: int) -> Ground:
        """The ground with exactly these goods on one field."""
        piles = ground.goods.copy()
        if goods & 0xE0E0E0E0E0E0:
            goods = pack_goods([min(count, MOST_OF_A_GOOD) for count in unpack_goods(goods)])
        if goods:
            piles[field] = goods
        else:
            del piles[field]
        return self.ground(piles)

    def cost_of_leaving(self, goods: int) -> float:
        counts = unpack_goods(goods)
        basics, containers = sum(counts[:BASIC_GOODS]), sum(counts[BASIC_GOODS:])
        return self.weights.harvest_left * basics + self.weights.packing_left * containers

    def pile_value(self, goods: int) -> float:
        value = self._pile_values.get(goods)
        if value is None:
            # A heap of basic goods is worth little more than a few, or a bot would sit and harvest for ever.
            basics = effort(goods & _BASIC_BYTES)
            useful = 3.5 * (1.0 - 0.7**basics) + min(effort(goods) - basics, 14.0)
            value = self._pile_values[goods] = self.weights.basic_good * useful
        return value

    def _ground_value(self, ground: Ground, field: int) -> float:
        outlook = self.outlook
        best = total = litter = 0.0
        for pile, goods in ground.goods.items():
            steps = max(1, self.situation.trails.steps_to(pile)[field])
            value = self.pile_value(goods) * outlook.closeness[steps] ** 2
            value *= 1.0 - min(1.0, self.weights.race) / outlook.rival_arrival(pile)
            best = max(best, value)
            total += value
            litter += effort(goods)
        # Goods left lying can empty the bank, and so keep a long game from ending.
        worth = self.weights.dropped_goods * (best + 0.3 * (total - best))
        return worth * outlook.patience - 0.05 * litter * outlook.urgency

    def _endorphin_values(self) -> list[float]:
        weights, patience = self.weights, self.outlook.patience
        early = self.outlook.time(FULL_GAME_TURNS / 2)
        values = [0.0]
        for count in range(self.most_endorphins):
            worth = (
                weights.first_endorphins if count < 4 else weights.further_endorphins if count < 8 else 0.0
            )
            worth = max(
                worth * (0.5 + 0.5 * early), weights.spare_endorphins * (0.3 + 0.7 * early) * patience
            )
            values.append(
                values[-1] + max(worth, self.endorphin_points * weights.scoring_endorphins * patience)
            )
        return values
