"""What follows a move: picking up, collecting, trading, adding peaks and climbing."""

from bots.search.backpack import Load
from bots.search.evaluation import Ground, Node
from bots.search.lookahead.layer import Layer
from bots.search.lookahead.trading import Trader
from bots.search.packed import covers
from bots.search.progress import Progress
from games.engine.cards import EXTRA_PEAK


class Arrivals:
    def __init__(self, layer: Layer, trader: Trader) -> None:
        self.layer = layer
        self.trader = trader
        self.evaluator = evaluator = layer.evaluator
        self.prospects = evaluator.prospects
        self.outlook = evaluator.outlook
        self.situation = evaluator.situation
        self.trails = evaluator.situation.trails
        self.extra_peak = EXTRA_PEAK in evaluator.me.campfires

    def arrive(self, node: Node, field: int, hand: int) -> None:
        evaluator = self.evaluator
        spot = self.trails.spots[field]
        progress = node.progress
        load, endorphins, ground = node.load, node.endorphins, node.ground
        credit = 0.0
        if field in ground.goods:
            pile = ground.goods[field]
            load = evaluator.load(progress, load.goods + evaluator.with_extras(pile))
            ground = evaluator.ground_with(ground, field, 0)
            credit = self.outlook.contest(field, self.layer.turn) * max(0.0, load.value - node.load.value)
            if field not in self.situation.dropped:
                credit = min(0.0, 0.5 * credit)
        gain = spot.gain
        if gain is not None:
            if gain.goods:
                load = evaluator.load(progress, load.goods + evaluator.with_extras(gain.goods))
            endorphins += gain.endorphins
            if gain.draws:
                credit += progress.draw / (1 + self.layer.turn)
        self.layer.offer(node, field, load, endorphins, hand, node.deck, progress, ground, 0.0, credit)
        if gain is not None:
            return
        if spot.trades:
            for traded, left in self.trader.trade(field, spot.trades, progress, load, endorphins):
                self.layer.offer(node, field, traded, left, hand, node.deck, progress, ground, 0.0, credit)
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
        credit += prospects.badge_credit(field, badge, self.layer.turn)
        for place in range(first, len(spot.sites)):
            site = spot.sites[place]
            if progress.built >> site & 1:
                continue
            after = prospects.with_peak(progress, site)
            won = points + badge
            kept = credit - prospects.gift(site, self.layer.turn)
            free_badge = prospects.next_badge(after, spot.terrain) if self.extra_peak else -1
            for other in spot.sites:
                if free_badge >= 0 and not after.built >> other & 1:
                    after = prospects.with_peak(after, other)
                    won += free_badge
                    kept += prospects.badge_credit(field, free_badge, self.layer.turn)
                    kept -= prospects.gift(other, self.layer.turn)
                    break
            self.layer.offer(node, field, load, endorphins, hand, node.deck, after, ground, won, kept)
            self._add_peaks(node, field, load, endorphins, hand, after, ground, won, kept, place + 1)

    def _climb(
        self, node: Node, field: int, load: Load, endorphins: int, hand: int, ground: Ground, credit: float
    ) -> None:
        prospects, progress = self.prospects, node.progress
        reward = prospects.summit(field).reward
        load = self.evaluator.load(progress, load.goods + self.evaluator.with_extras(reward.goods))
        endorphins += reward.endorphins
        for size, points, blocking in prospects.stone_gains(field):
            if size in progress.stones:
                extra = credit + blocking + prospects.climbing(progress, field, self.layer.turn)
                after = prospects.with_stone(progress, field, size)
                self.layer.offer(node, field, load, endorphins, hand, node.deck, after, ground, points, extra)
