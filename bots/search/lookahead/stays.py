"""The cards that leave the hiker where it is."""

from bots.search.evaluation import Node
from bots.search.lookahead.layer import Layer
from bots.search.lookahead.trading import Trader
from bots.search.packed import CARD_ONE, ONE, covers
from games.engine.cards import DISCOVERS, HARVESTS, LEARNS, NO_CARD, PACKS, REFRESHES, Card
from games.engine.rules.gathering import PACK_SIZE
from games.engine.things import BASIC_GOODS, PANORAMA_LEVELS


class Stays:
    def __init__(self, layer: Layer, trader: Trader) -> None:
        self.layer = layer
        self.trader = trader
        self.evaluator = evaluator = layer.evaluator
        self.prospects = evaluator.prospects
        self.outlook = evaluator.outlook
        self.situation = evaluator.situation
        self.trails = evaluator.situation.trails

    def camp(self, node: Node) -> None:
        layer, field, ground = self.layer, node.field, node.ground
        progress, deck, goods = node.progress, node.deck, node.load.goods
        rested = node.endorphins + self.situation.revision.rest_pay
        layer.offer(node, field, node.load, rested, deck.cards, deck, progress, ground, 0.0, 0.0)
        if progress.level < PANORAMA_LEVELS:
            for cost, price, points in self.prospects.offers[progress.level]:
                if node.endorphins >= price and covers(goods, cost):
                    after = self.prospects.with_panorama(progress)
                    load, left = after.bags.load(goods - cost), node.endorphins - price
                    layer.offer(node, field, load, left, deck.cards, deck, after, ground, float(points), 0.0)

    def play(self, node: Node, card: Card, hand: int) -> None:
        """Any of them but Camp. `hand` is what it leaves."""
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
                    self.layer.offer(
                        node, field, load, endorphins, hand, node.deck, after, node.ground, 0.0, credit
                    )
        if evaluator.endorphin_points:
            for load, endorphins in self.trader.sell(progress, node.load, node.endorphins):
                self.layer.offer(
                    node, field, load, endorphins, hand, node.deck, progress, node.ground, 0.0, 0.0
                )

    def _buy(self, node: Node, hand: int, card: int, credit: float) -> None:
        deck = self.evaluator.decks.deck(node.deck.cards + CARD_ONE[card])
        # A card bought later serves for less of the game, and may be gone by then.
        credit += (node.deck.value - deck.value) * min(1.0, self.layer.turn / (1.0 + self.outlook.turns))
        endorphins = node.endorphins - self.situation.prices[card]
        hand += CARD_ONE[card]
        self.layer.offer(
            node, node.field, node.load, endorphins, hand, deck, node.progress, node.ground, 0.0, credit
        )

    def _harvest(self, node: Node, hand: int, first: int, second: int) -> None:
        evaluator = self.evaluator
        # One of each for the hiker, and one for the field.
        if covers(self.situation.bank_goods, 2 * (first + second)):
            gained = evaluator.with_extras(first) + evaluator.with_extras(second)
            self._drop(node, hand, node.load.goods + gained, first + second)

    def _pack(self, node: Node, hand: int, basic: int) -> None:
        container = ONE[basic + BASIC_GOODS]
        banked = self.situation.bank_goods >> 8 * (basic + BASIC_GOODS) & 255
        for packs in range(1, min((node.load.goods >> 8 * basic & 255) // PACK_SIZE, banked) + 1):
            goods = node.load.goods + packs * (container - PACK_SIZE * ONE[basic])
            self._drop(node, hand, goods, min(packs, banked - packs) * container)

    def _drop(self, node: Node, hand: int, goods: int, dropped: int) -> None:
        evaluator, ground = self.evaluator, node.ground
        if dropped:
            ground = evaluator.ground_with(ground, node.field, ground.goods.get(node.field, 0) + dropped)
        load = evaluator.load(node.progress, goods)
        credit = -evaluator.cost_of_leaving(dropped)
        self.layer.offer(
            node, node.field, load, node.endorphins, hand, node.deck, node.progress, ground, 0.0, credit
        )
