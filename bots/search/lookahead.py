"""The bot's later turns, each as one step.

This is a quick likeness of the rules, not the rules: rivals stand aside, a discovered tile adds no fields,
a new peak is a typical one, and only sensible ways to trade are tried. No move is ever taken from it.
"""

from heapq import heapreplace
from typing import Final

from bots.search.backpack import Load
from bots.search.decks import Deck
from bots.search.evaluation import Evaluator, Ground, Node
from bots.search.packed import CARD_ONE, ONE, Bundle, Trade, copies, covers
from bots.search.progress import Progress
from games.engine.cards import (
    CAMPS,
    CARD_TABLE,
    DISCOVERS,
    EXTRA_PEAK,
    HARVESTS,
    LEARNS,
    MOVE_CARDS,
    NO_CARD,
    PACKS,
    REFRESHES,
    Card,
    cards_that,
)
from games.engine.things import BASIC_GOODS, PANORAMA_LEVELS

# Camp is always tried.
_STAYING_CARDS: Final = [
    card for card in range(len(CARD_TABLE)) if card not in MOVE_CARDS + cards_that(CAMPS)
]
_SELLING: Final = -1  # stands for a field's number when trades are remembered
_PULL_SWING: Final = 1.5  # a turn seldom raises the pull of goals by more, so lower ranks are given up early
_TRADES_KEPT: Final = 4
_LONGEST_TRADE: Final = 10

Key = tuple[int, int, int, int, int, int, int]


class Lookahead:
    """Collects the positions that follow from others, leaving out those ranked below `floor`."""

    def __init__(self, evaluator: Evaluator) -> None:
        self.evaluator = evaluator
        self.prospects = evaluator.prospects
        self.outlook = evaluator.outlook
        self.situation = evaluator.situation
        self.trails = evaluator.situation.trails
        self.extra_peak = EXTRA_PEAK in evaluator.me.campfires
        self.nodes = 0
        self.turn = 0
        self.floor = 0.0
        self.found: dict[Key, Node] = {}
        self._trades: dict[tuple[int, int, int, int], list[tuple[Load, int]]] = {}
        price = Bundle(0, self.situation.revision.sale_price)
        self._sales = [Trade(Bundle(ONE[basic]), price) for basic in range(BASIC_GOODS)]
        self._ranks: list[float] = []  # a heap of the best ranks so far
        self._pull = 0.0  # at the position being expanded
        self._gains = [
            Bundle(evaluator.with_extras(spot.gain.goods), spot.gain.endorphins)
            if spot.gain and not spot.gain.draws
            else None
            for spot in self.trails.spots
        ]

    def begin(self, turn: int, room: int) -> None:
        """Start on a turn, of whose positions about the best `room` are wanted."""
        self.turn = turn
        self.floor = -1e9
        self.found = {}
        self._ranks = [-1e9] * room

    def keep(self, node: Node) -> None:
        hand = -1 if node.over else node.hand
        key = (
            node.field,
            node.load.goods,
            node.endorphins,
            hand,
            node.deck.cards,
            node.progress.number,
            node.ground.number,
        )
        twin = self.found.get(key)
        if twin is None:
            self.found[key] = node
            if node.rank > self.floor:
                heapreplace(self._ranks, node.rank)
                self.floor = self._ranks[0]
        elif twin.rank < node.rank:
            self.found[key] = node

    def expand(self, node: Node) -> None:
        hand, progress, evaluator = node.hand, node.progress, self.evaluator
        self._pull = evaluator.pull(progress, node.load, node.field)
        spots, dropped = self.trails.spots, node.ground.goods
        # Most moves just collect, and most of those fall short: they are weighed here, at least cost.
        standing = node.credit + node.earned + node.deck.value + progress.value + self._pull + _PULL_SWING
        standing += evaluator.hand_value(hand) + evaluator.lying(node.ground, node.field)
        loads, goods, endorphin_values = progress.bags.loads, node.load.goods, evaluator.endorphin_values
        for card, fields in self.trails.choices(hand, node.field):
            left = hand - CARD_ONE[card]
            for field in fields:
                gain = self._gains[field]
                if gain is not None and field not in dropped:
                    load = loads.get(goods + gain.goods) or progress.bags.load(goods + gain.goods)
                    endorphins = (
                        min(node.endorphins + gain.endorphins, evaluator.most_endorphins)
                        if gain.endorphins
                        else node.endorphins
                    )
                    if standing + load.value + endorphin_values[endorphins] < self.floor:
                        self.nodes += 1
                        continue
                elif spots[field].free_site and not progress.built >> field & 1:
                    continue
                self._arrive(node, field, left)
        self._camp(node)
        for card in _STAYING_CARDS:
            if copies(hand, card):
                self._stay(node, CARD_TABLE[card], hand - CARD_ONE[card])

    def _stay(self, node: Node, card: Card, hand: int) -> None:
        if card.does == DISCOVERS:
            self._discover(node, hand)
        elif card.does == LEARNS:
            for offered in node.deck.for_sale:
                if node.endorphins >= self.situation.prices[offered]:
                    self._buy(node, hand, offered, 0.0)
        elif card.does == REFRESHES:
            find = self.evaluator.decks.find(node.deck.cards, node.endorphins)
            if find.card != NO_CARD:
                self._buy(node, hand, find.card, find.luck)
        elif card.does == PACKS:
            self._pack(node, hand, card.good)
        elif card.does == HARVESTS:
            for basic in range(BASIC_GOODS):
                for second in ONE[basic:BASIC_GOODS] if card.twice else [0]:
                    self._harvest(node, hand, ONE[basic], second)
        else:
            raise NotImplementedError(f"The search can't play a card that {card.does}")

    def _offer(
        self,
        parent: Node,
        field: int,
        load: Load,
        endorphins: int,
        hand: int,
        deck: Deck,
        progress: Progress,
        ground: Ground,
        points: float,
        credit: float,
    ) -> None:
        self.nodes += 1
        evaluator = self.evaluator
        if endorphins > evaluator.most_endorphins:
            endorphins = evaluator.most_endorphins
        earned = parent.earned + points
        credit += parent.credit
        rank = credit + earned + deck.value + evaluator.hand_value(hand)
        rank += load.value + progress.value + evaluator.endorphin_values[endorphins]
        if ground.goods:
            rank += evaluator.lying(ground, field)
        if progress is parent.progress and rank + self._pull + _PULL_SWING < self.floor:
            return
        rank += evaluator.pull(progress, load, field)
        if rank > self.floor or progress.ends_game:
            node = Node(field, load, endorphins, hand, deck, progress, ground, earned, credit)
            node.root = parent.root
            node.rank = rank
            if progress.ends_game:
                node.over = True
                node.rank = credit + evaluator.final_value(node, self.turn)
            self.keep(node)

    def _arrive(self, node: Node, field: int, hand: int) -> None:
        evaluator = self.evaluator
        spot = self.trails.spots[field]
        progress = node.progress
        load, endorphins, ground = node.load, node.endorphins, node.ground
        credit = 0.0
        if field in ground.goods:
            pile = ground.goods[field]
            load = evaluator.load(progress, load.goods + evaluator.with_extras(pile))
            ground = evaluator.ground_with(ground, field, 0)
            credit = self.outlook.contest(field, self.turn) * max(0.0, load.value - node.load.value)
            if field not in self.situation.dropped:
                credit = min(0.0, 0.5 * credit)
        gain = spot.gain
        if gain is not None:
            if gain.goods:
                load = evaluator.load(progress, load.goods + evaluator.with_extras(gain.goods))
            endorphins += gain.endorphins
            if gain.draws:
                credit += progress.draw / (1 + self.turn)
        self._offer(node, field, load, endorphins, hand, node.deck, progress, ground, 0.0, credit)
        if gain is not None:
            return
        if spot.trades:
            for traded, left in self._trade(field, spot.trades, progress, load, endorphins):
                self._offer(node, field, traded, left, hand, node.deck, progress, ground, 0.0, credit)
        elif spot.peak_cost is not None:
            if spot.sites:
                self._add_peaks(node, field, load, endorphins, hand, progress, ground, 0.0, credit, 0)
        elif (
            progress.stones
            and not progress.climbed >> field & 1
            and (spot.free_site or field in self.situation.summits)
        ):
            self._climb(node, field, load, endorphins, hand, ground, credit)

    def _add_peaks(
        self,
        node: Node,
        field: int,
        load: Load,
        endorphins: int,
        hand: int,
        progress: Progress,
        ground: Ground,
        points: float,
        credit: float,
        first: int,
    ) -> None:
        """Pay for one peak, on each site from the `first` on, and go on to more."""
        prospects = self.prospects
        spot = self.trails.spots[field]
        cost = spot.peak_cost
        if cost is None or endorphins < cost.endorphins or not covers(load.goods, cost.goods):
            return
        badge = prospects.next_badge(progress, spot.terrain)
        if badge < 0:
            return
        load = self.evaluator.load(progress, load.goods - cost.goods)
        endorphins -= cost.endorphins
        credit += prospects.badge_credit(field, badge, self.turn)
        for place in range(first, len(spot.sites)):
            site = spot.sites[place]
            if progress.built >> site & 1:
                continue
            after = prospects.with_peak(progress, site)
            won = points + badge
            kept = credit - prospects.gift(site, self.turn)
            free_badge = prospects.next_badge(after, spot.terrain) if self.extra_peak else -1
            for other in spot.sites:
                if free_badge >= 0 and not after.built >> other & 1:
                    after = prospects.with_peak(after, other)
                    won += free_badge
                    kept += prospects.badge_credit(field, free_badge, self.turn)
                    kept -= prospects.gift(other, self.turn)
                    break
            self._offer(node, field, load, endorphins, hand, node.deck, after, ground, won, kept)
            self._add_peaks(node, field, load, endorphins, hand, after, ground, won, kept, place + 1)

    def _climb(
        self, node: Node, field: int, load: Load, endorphins: int, hand: int, ground: Ground, credit: float
    ) -> None:
        prospects, progress = self.prospects, node.progress
        reward = prospects.summit(field).reward
        load = self.evaluator.load(progress, load.goods + self.evaluator.with_extras(reward.goods))
        for size, points, blocking in prospects.stone_gains(field):
            if size in progress.stones:
                extra = credit + blocking + prospects.climbing(progress, field, self.turn)
                after = prospects.with_stone(progress, field, size)
                self._offer(
                    node,
                    field,
                    load,
                    endorphins + reward.endorphins,
                    hand,
                    node.deck,
                    after,
                    ground,
                    points,
                    extra,
                )

    def _trade(
        self, field: int, trades: list[Trade], progress: Progress, load: Load, endorphins: int
    ) -> list[tuple[Load, int]]:
        """A few good outcomes: each opening trade, then the best next one for as long as it pays."""
        key = (field, progress.level, load.goods, endorphins)
        best = self._trades.get(key)
        if best is None:
            outcomes: dict[tuple[int, int], float] = {}
            for opening in trades:
                options = [opening]
                goods, purse, value = load.goods, endorphins, -1e9
                for _ in range(_LONGEST_TRADE):
                    goods, purse, better = self._best_trade(options, progress, goods, purse)
                    if better <= value or (goods, purse) in outcomes:
                        break
                    outcomes[goods, purse] = value = better
                    options = trades
            ranked = sorted(
                [(value, goods, purse) for (goods, purse), value in outcomes.items()], reverse=True
            )
            best = [(progress.bags.load(goods), purse) for _, goods, purse in ranked[:_TRADES_KEPT]]
            self._trades[key] = best
        return best

    def _best_trade(
        self, trades: list[Trade], progress: Progress, goods: int, endorphins: int
    ) -> tuple[int, int, float]:
        evaluator = self.evaluator
        best = (goods, endorphins, -1e9)
        for trade in trades:
            if endorphins >= trade.pay.endorphins and covers(goods, trade.pay.goods):
                self.nodes += 1
                load = evaluator.load(
                    progress, goods - trade.pay.goods + evaluator.with_extras(trade.gain.goods)
                )
                purse = min(
                    endorphins - trade.pay.endorphins + trade.gain.endorphins, evaluator.most_endorphins
                )
                value = load.value + evaluator.endorphin_values[purse]
                if value > best[2]:
                    best = (load.goods, purse, value)
        return best

    def _camp(self, node: Node) -> None:
        progress, deck, goods = node.progress, node.deck, node.load.goods
        self._offer(
            node,
            node.field,
            node.load,
            node.endorphins + self.situation.revision.rest_pay,
            deck.cards,
            deck,
            progress,
            node.ground,
            0.0,
            0.0,
        )
        if progress.level < PANORAMA_LEVELS:
            for cost, price, points in self.prospects.offers[progress.level]:
                if node.endorphins >= price and covers(goods, cost):
                    after = self.prospects.with_panorama(progress)
                    load = after.bags.load(goods - cost)
                    self._offer(
                        node,
                        node.field,
                        load,
                        node.endorphins - price,
                        deck.cards,
                        deck,
                        after,
                        node.ground,
                        float(points),
                        0.0,
                    )

    def _discover(self, node: Node, hand: int) -> None:
        evaluator, progress, field = self.evaluator, node.progress, node.field
        if progress.tiles_placed < len(self.situation.tiles):
            for edge in self.trails.spots[field].edges:
                if not progress.cells >> edge.number & 1:
                    beyond = self.situation.next_edges[edge.side]
                    load = evaluator.load(
                        progress, node.load.goods + evaluator.with_extras(edge.gain.goods + beyond.goods)
                    )
                    endorphins = node.endorphins + edge.gain.endorphins + beyond.endorphins
                    credit = self.prospects.exploring(progress, field, edge)
                    after = self.prospects.with_tile(progress, edge)
                    self._offer(
                        node, field, load, endorphins, hand, node.deck, after, node.ground, 0.0, credit
                    )
        if evaluator.endorphin_points:
            for load, endorphins in self._trade(_SELLING, self._sales, progress, node.load, node.endorphins)[
                :2
            ]:
                self._offer(node, field, load, endorphins, hand, node.deck, progress, node.ground, 0.0, 0.0)

    def _buy(self, node: Node, hand: int, card: int, credit: float) -> None:
        deck = self.evaluator.decks.deck(node.deck.cards + CARD_ONE[card])
        # A card bought later serves for less of the game, and may be gone by then.
        credit += (node.deck.value - deck.value) * min(1.0, self.turn / (1.0 + self.outlook.turns))
        endorphins = node.endorphins - self.situation.prices[card]
        hand += CARD_ONE[card]
        self._offer(
            node, node.field, node.load, endorphins, hand, deck, node.progress, node.ground, 0.0, credit
        )

    def _harvest(self, node: Node, hand: int, first: int, second: int) -> None:
        evaluator = self.evaluator
        if covers(self.situation.bank_goods, 2 * (first + second)):
            gained = evaluator.with_extras(first) + evaluator.with_extras(second)
            self._drop(node, hand, node.load.goods + gained, first + second)

    def _pack(self, node: Node, hand: int, basic: int) -> None:
        container = ONE[basic + BASIC_GOODS]
        banked = self.situation.bank_goods >> 8 * (basic + BASIC_GOODS) & 255
        for packs in range(1, min((node.load.goods >> 8 * basic & 255) // 2, banked) + 1):
            goods = node.load.goods + packs * (container - 2 * ONE[basic])
            self._drop(node, hand, goods, min(packs, banked - packs) * container)

    def _drop(self, node: Node, hand: int, goods: int, dropped: int) -> None:
        evaluator, ground = self.evaluator, node.ground
        if dropped:
            ground = evaluator.ground_with(ground, node.field, ground.goods.get(node.field, 0) + dropped)
        load = evaluator.load(node.progress, goods)
        credit = -evaluator.cost_of_leaving(dropped)
        self._offer(
            node, node.field, load, node.endorphins, hand, node.deck, node.progress, ground, 0.0, credit
        )
