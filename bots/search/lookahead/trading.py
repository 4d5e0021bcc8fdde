"""Runs of trades on one field, and of sales."""

from typing import Final

from bots.search.backpack import Load
from bots.search.lookahead.layer import Layer
from bots.search.packed import ONE, Bundle, Trade, covers
from bots.search.progress import Progress
from games.engine.things import BASIC_GOODS

_SELLING: Final = -1  # stands for a field's number when trades are remembered
_TRADES_KEPT: Final = 4
_SALES_KEPT: Final = 2
_LONGEST_TRADE: Final = 10


class Trader:
    """Each outcome is a backpack and a number of endorphins."""

    def __init__(self, layer: Layer) -> None:
        self.layer = layer
        self.evaluator = layer.evaluator
        price = Bundle(0, layer.evaluator.situation.revision.sale_price)
        self._sales = [Trade(Bundle(ONE[basic]), price) for basic in range(BASIC_GOODS)]
        self._trades: dict[tuple[int, int, int, int], list[tuple[Load, int]]] = {}

    def sell(self, progress: Progress, load: Load, endorphins: int) -> list[tuple[Load, int]]:
        return self.trade(_SELLING, self._sales, progress, load, endorphins)[:_SALES_KEPT]

    def trade(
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
                self.layer.nodes += 1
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
