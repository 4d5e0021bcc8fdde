"""What a backpack is worth, given the panoramas to come and the campfire cards that score containers."""

from functools import lru_cache
from typing import Final

from bots.search.packed import ONE, covers, pack_goods, shortfall, unpack_goods
from bots.weights import Weights
from games.engine.cards import CONTAINER_POINTS
from games.engine.rules.gathering import PACK_SIZE
from games.engine.things import BACKPACK_LIMIT, BASIC_GOODS, GOODS

CONTAINER_EFFORT: Final = 2.7  # in basic goods: two of them, and the trouble of packing
_MOST_REMEMBERED: Final = 20_000

# A panorama's cost in goods, and what buying it is worth.
Target = tuple[int, float]


def effort(goods: int) -> float:
    counts = unpack_goods(goods)
    return counts[0] + counts[1] + counts[2] + CONTAINER_EFFORT * (counts[3] + counts[4] + counts[5])


class Load:
    """The contents of a backpack, appraised."""

    __slots__ = ("gaps", "goods", "points", "value", "wanted")

    def __init__(self, goods: int, value: float, points: int, wanted: list[int]) -> None:
        self.goods = goods
        self.value = value
        self.points = points
        self.wanted = wanted  # the goods to fetch next
        self.gaps: dict[int, tuple[int, int]] = {}

    def gap(self, cost: int) -> tuple[int, int]:
        """How much of a cost is missing (see `shortfall`), and which good to fetch first."""
        gap = self.gaps.get(cost)
        if gap is None:
            held, asked = unpack_goods(self.goods), unpack_goods(cost)
            fetch = 0
            for good in range(GOODS):
                if held[good] < asked[good]:
                    fetch = good
            if fetch >= BASIC_GOODS and held[fetch - BASIC_GOODS] < PACK_SIZE:
                fetch -= BASIC_GOODS
            gap = self.gaps[cost] = (shortfall(self.goods, cost), fetch)
        return gap


class Appraiser:
    """Appraises backpacks for one stage of the game, and remembers the answers."""

    def __init__(
        self,
        weights: Weights,
        targets: tuple[Target, ...],
        after: Target,
        scoring: int,
        patience: float,
        overdue: bool = False,
    ) -> None:
        self.weights = weights
        self.targets = [(unpack_goods(cost), worth / max(effort(cost), 1.0)) for cost, worth in targets]
        self.after = unpack_goods(after[0])
        self.after_rate = weights.panorama_after * after[1] / max(effort(after[0]), 1.0)
        self.scoring = scoring  # a bit for each container that a campfire card scores
        self.hoarded = CONTAINER_POINTS * (weights.hoard if targets else 1.0) * patience
        self.loads: dict[int, Load] = {}
        share = 1.0 if targets else weights.late_goods
        kept = [share * min(weights.surplus, 1.0) ** unit for unit in range(BACKPACK_LIMIT + 1)]
        self.spare_basic = [weights.basic_good * part for part in kept]
        self.spare_container = [weights.container * part * part / share for part in kept]
        if overdue:  # they could crowd out the basic goods that the last peaks cost
            self.spare_container = [0.0] * len(kept)

    def load(self, goods: int) -> Load:
        """Appraise goods, after throwing away the least useful of those that do not fit."""
        load = self.loads.get(goods)
        if load is None:
            if len(self.loads) > _MOST_REMEMBERED:
                self.loads.clear()
            counts = [min(count, BACKPACK_LIMIT) for count in unpack_goods(goods)]
            load = self._appraise(counts, [0] * GOODS, 0.0) if not self.targets else self._best(counts)
            if load.goods != goods:
                load = self.load(load.goods)
            self.loads[goods] = load
        return load

    def _best(self, counts: list[int]) -> Load:
        cost, rate = self.targets[0]
        best = self._appraise(counts, cost, rate)
        for cost, rate in self.targets[1:]:
            load = self._appraise(counts, cost, rate)
            if load.value > best.value:
                best = load
        return best

    def _appraise(self, counts: list[int], cost: list[int], rate: float) -> Load:
        """Give each unit its best use: the next panorama, the one after, the hoard, or as a spare."""
        weights = self.weights
        rate *= weights.panorama_goods
        units: list[tuple[float, int]] = []
        wanted: list[int] = []
        reserved = 0
        for basic in range(BASIC_GOODS):
            container = basic + BASIC_GOODS
            unpacked = max(0, cost[container] - counts[container])
            ingredients = cost[basic] + PACK_SIZE * unpacked
            if counts[basic] < ingredients:
                wanted.append(basic)
            if unpacked and counts[basic] >= PACK_SIZE:
                wanted.append(container)
            reserved += ingredients
            reserved += cost[container] - unpacked
            for_hoard = (
                weights.ingredient * self.hoarded / PACK_SIZE if self.scoring >> container & 1 else 0.0
            )
            for unit in range(counts[basic]):
                if unit < cost[basic]:
                    worth = rate
                elif unit < ingredients:
                    worth = rate * weights.ingredient * CONTAINER_EFFORT / PACK_SIZE
                elif unit < ingredients + self.after[basic]:
                    worth = self.after_rate
                else:
                    worth = 0.0
                spare = self.spare_basic[max(0, unit - ingredients)]
                units.append((max(worth, spare, for_hoard), basic))
        # The hoard may only use the room that the next panorama leaves, or it would shut that panorama out.
        room = BACKPACK_LIMIT - min(reserved, sum(cost) + 1)
        for container in range(BASIC_GOODS, GOODS):
            scores = self.scoring >> container & 1
            for unit in range(counts[container]):
                extra = unit - cost[container]
                worth = self.spare_container[max(0, extra)]
                if extra < 0:
                    worth = max(worth, rate * CONTAINER_EFFORT, self.hoarded * scores)
                elif room <= 0:
                    worth = min(worth, rate) / 2
                else:
                    room -= 1
                    worth = max(worth, self.hoarded * scores)
                    if extra < self.after[container]:
                        worth = max(worth, self.after_rate * CONTAINER_EFFORT)
                units.append((worth, container))
            if scores and not self.targets:
                basic = container - BASIC_GOODS
                wanted.append(container if counts[basic] >= PACK_SIZE else basic)
        if len(units) > BACKPACK_LIMIT:
            units.sort(reverse=True)
            del units[BACKPACK_LIMIT:]
        goods = points = 0
        value = 0.0
        for worth, good in units:
            goods += ONE[good]
            value += worth
            points += CONTAINER_POINTS * (self.scoring >> good & 1)
        return Load(goods, value, points, wanted)


@lru_cache(maxsize=12)
def appraiser(
    weights: Weights,
    targets: tuple[Target, ...],
    after: Target,
    scoring: int,
    patience: float,
    overdue: bool = False,
) -> Appraiser:
    """The stage of a game lasts for several turns, so its appraisals are worth keeping."""
    return Appraiser(weights, targets, after, scoring, patience, overdue)


def within(goods: int, limit: int) -> int:
    """Goods cut down to what the bank can supply."""
    if covers(limit, goods):
        return goods
    most = unpack_goods(limit)
    return pack_goods([min(count, most[good]) for good, count in enumerate(unpack_goods(goods))])
