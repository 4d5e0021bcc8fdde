"""Every turn that is worth trying from a position."""

from typing import Final

from bots.search.evaluation import Node
from bots.search.lookahead.arrivals import Arrivals
from bots.search.lookahead.layer import PULL_SWING, Layer
from bots.search.lookahead.stays import Stays
from bots.search.lookahead.trading import Trader
from bots.search.packed import CARD_ONE, Bundle, copies
from games.engine.cards import CAMPS, CARD_TABLE, MOVE_CARDS, cards_that

# Camp is always tried.
_STAYING_CARDS: Final = [
    card for card in range(len(CARD_TABLE)) if card not in MOVE_CARDS + cards_that(CAMPS)
]


class Turns:
    """Offers `layer` the positions that follow from others."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.evaluator = evaluator = layer.evaluator
        self.trails = evaluator.situation.trails
        trader = Trader(layer)
        self._arrivals = Arrivals(layer, trader)
        self._stays = Stays(layer, trader)
        self._gains = [
            Bundle(evaluator.with_extras(spot.gain.goods), spot.gain.endorphins)
            if spot.gain and not spot.gain.draws
            else None
            for spot in self.trails.spots
        ]

    def expand(self, node: Node) -> None:
        self.layer.pull = self.evaluator.pull(node.progress, node.load, node.field)
        self._move(node)
        self._stays.camp(node)
        for card in _STAYING_CARDS:
            if copies(node.hand, card):
                self._stays.play(node, CARD_TABLE[card], node.hand - CARD_ONE[card])

    def _move(self, node: Node) -> None:
        hand, progress, evaluator, layer = node.hand, node.progress, self.evaluator, self.layer
        spots, dropped = self.trails.spots, node.ground.goods
        # Most moves just collect, and most of those fall short: they are weighed here, at least cost.
        standing = node.credit + node.earned + node.deck.value + progress.value + layer.pull + PULL_SWING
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
                    if standing + load.value + endorphin_values[endorphins] < layer.floor:
                        layer.nodes += 1
                        continue
                elif spots[field].free_site and not progress.built >> field & 1:
                    continue
                self._arrivals.arrive(node, field, left)
