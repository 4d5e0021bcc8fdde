"""Features of a hiker's place: the peaks, gates and goods around it, and who is nearer to them."""

from typing import Final

from bots.expert.sight.atlas import Atlas, Surroundings
from bots.expert.sight.belongings import Bag, Cards
from bots.expert.sight.units import CLOSENESS, EFFORT, FAR, ONE, flag, packed
from games.engine.pieces.board import Field
from games.engine.pieces.hiker import Hiker
from games.engine.rules.arrival import next_badge, stone_sizes
from games.engine.rules.gaining import can_pay
from games.engine.rules.gathering import PACK_SIZE
from games.engine.state import State
from games.engine.things import BASIC_GOODS, CAMPFIRE, ENDORPHIN, GOODS, TERRAINS

_PEAKS_SHOWN: Final = 3
_GATES_SHOWN: Final = 2
_CARD_BITS: Final = 20


class Goal:
    """A peak that takes a stone, or a gate at which one can be added."""

    def __init__(self, field: Field, points: int, more: int, campfire: bool) -> None:
        self.field = field
        self.points = points  # of the largest stone, or of the badge
        self.more = more  # the peak's value, or the gate's free sites
        self.campfire = campfire


class Ground:
    """A map with its stones and dropped goods. It remembers the features that depend on nothing else."""

    def __init__(self, atlas: Atlas, state: State, scale: float) -> None:
        self.atlas = atlas
        self.scale = scale
        self.can_discover = bool(state.terrain_stack)
        self.gates = [
            Goal(field, int(next_badge(state, field.terrains[0]) * scale + 0.5), sites, False)
            for field, sites in atlas.gates
            if state.peak_stacks[field.terrains[0]]
        ]
        self.dropped = [0] * (ENDORPHIN + 1)  # by resource: where it lies
        self.heaps: list[tuple[int, int]] = []  # fields, with the effort that their goods save
        self.littered = 0
        for position, counts in state.lying.items():
            bit, effort = atlas.board.fields[position].bit, 0
            self.littered |= bit
            for good in range(GOODS):
                if counts[good]:
                    self.dropped[good] |= bit
                    effort += EFFORT[good] * counts[good]
            self.heaps.append((position, effort))
        self._peaks: dict[int, list[Goal]] = {}
        self._places: dict[int, bytes] = {}

    def peaks(self, state: State, seat: int) -> list[Goal]:
        goals = self._peaks.get(seat)
        if goals is None:
            goals = self._peaks[seat] = []
            for field in self.atlas.peaks:
                peak, sizes = field.peak, stone_sizes(state, seat, field.index)
                if sizes and peak is not None:
                    points = int(sizes[-1] * peak.value * self.scale + 0.5)
                    campfire = bool(peak.reward) and peak.reward[-1][0] == CAMPFIRE
                    goals.append(Goal(field, points, int(3 * peak.value * self.scale), campfire))
        return goals

    def place(self, state: State, seat: int, cards: Cards, around: Surroundings) -> bytes:
        hiker = state.hikers[seat]
        key = (hiker.position << _CARD_BITS | cards.moves_owned) << 3 | seat
        row = self._places.get(key)
        if row is None:
            features = self._stones(hiker, self.peaks(state, seat), around)
            row = self._places[key] = packed(features + self._gates(around) + self._fields(hiker, around))
        return row

    def _stones(self, hiker: Hiker, peaks: list[Goal], around: Surroundings) -> list[int]:
        stones = hiker.stones
        left = len(stones)
        features = [flag(left > count) for count in range(5)]
        features += [2 * sum(stones), 4 * max(stones), 4 * min(stones)] if stones else [0, 0, 0]
        steps = around.steps
        pull = best = best_steps = 0
        for goal in peaks:
            distance = steps[goal.field.index]
            pull += goal.points * CLOSENESS[distance]
            if goal.points > best or (goal.points == best and distance < best_steps):
                best, best_steps = goal.points, distance
        features += [3 * len(peaks), pull // 24, best, best_steps]
        nearest = nearest_goals(peaks, steps, _PEAKS_SHOWN)
        for goal in nearest:
            distance = steps[goal.field.index]
            closeness = CLOSENESS[distance]
            features += [closeness, flag(distance == 0), goal.points * closeness // 12, goal.more]
            features.append(closeness if goal.campfire else 0)
        return features + [0] * (5 * (_PEAKS_SHOWN - len(nearest)))

    def _gates(self, around: Surroundings) -> list[int]:
        steps = around.steps
        by_terrain = [FAR] * len(TERRAINS)
        pull = 0
        for goal in self.gates:
            distance, terrain = steps[goal.field.index], goal.field.terrains[0]
            by_terrain[terrain] = min(by_terrain[terrain], distance)
            pull += goal.points * goal.more * CLOSENESS[distance]
        return [FAR - distance for distance in by_terrain] + [pull // 16]

    def _fields(self, hiker: Hiker, around: Surroundings) -> list[int]:
        atlas = self.atlas
        here = atlas.board.fields[hiker.position]
        features = [CLOSENESS[around.nearest(atlas.giving[each])] for each in range(ENDORPHIN + 1)]
        for basic in range(BASIC_GOODS):
            features.append(CLOSENESS[around.nearest(atlas.giving_two[basic])])
            features.append(CLOSENESS[around.nearest(atlas.selling[basic + BASIC_GOODS])])
        features.append(CLOSENESS[around.nearest(atlas.selling[0])])
        on_frontier = self.can_discover and bool(atlas.frontier & here.bit)
        features.append(flag(on_frontier))
        features.append(CLOSENESS[around.nearest(atlas.frontier)] if self.can_discover else 0)
        heaps = 0
        for position, effort in self.heaps:
            heaps += effort * CLOSENESS[around.steps[position]]
        features += [heaps // 4, 4 * here.terrains[-1], flag(len(here.tiles) > 1)]
        return [*features, around.reach.bit_count(), (around.reach & atlas.rich).bit_count() * 2]

    def chances(self, state: State, seat: int, bag: Bag, cards: Cards, around: Surroundings) -> bytes:
        """What the goods, the hand and the place allow together, in the next turn and soon after."""
        atlas, hiker = self.atlas, state.hikers[seat]
        goods = hiker.goods
        now = atlas.reach(hiker.position, cards.moves_in_hand)
        features = self._peak_chances(self.peaks(state, seat), now, around.reach)
        features += self._gate_chances(goods, bag, now, around)
        wanted = plenty = completing = making = hoarding = 0
        for resource in bag.wanted:
            wanted |= atlas.giving[resource] | self.dropped[resource]
            plenty |= atlas.giving_two[resource]
        last = bag.last_kind
        if last >= 0:
            completing = atlas.giving[last] if bag.missing[last] == 1 else atlas.giving_two[last]
        for good in bag.hoarded:
            hoarding |= atlas.giving[good] | self.dropped[good]
        for trade, fields in atlas.trades:
            if can_pay(goods, trade.pay):
                resource = trade.gain[0][0] if trade.gain else CAMPFIRE
                if resource in bag.wanted:
                    making |= fields
                    if resource == last:
                        completing |= fields
                if resource in bag.hoarded:
                    hoarding |= fields
        for fields in (wanted, plenty, completing, making, hoarding, atlas.rich, self.littered):
            if fields:
                features += [flag(bool(fields & now)), CLOSENESS[around.nearest(fields)]]
            else:
                features += [0, 0]
        furthest = 0
        for resource in bag.wanted:
            sources = atlas.giving[resource] | atlas.selling[resource]
            furthest = max(furthest, around.nearest(sources))
        packing = needed_packing = 0
        for basic in cards.packs:
            packing += goods[basic] // PACK_SIZE
            if bag.missing[basic + BASIC_GOODS] or basic + BASIC_GOODS in bag.hoarded:
                needed_packing += goods[basic] // PACK_SIZE
        features += [2 * furthest, 4 * packing, ONE * needed_packing, flag(0 < bag.effort <= cards.harvest)]
        return packed([*features, now.bit_count(), flag(bool(now & atlas.giving[ENDORPHIN]))])

    def _peak_chances(self, peaks: list[Goal], now: int, soon: int) -> list[int]:
        best_now = best_soon = count = 0
        campfire = False
        for goal in peaks:
            bit = goal.field.bit
            if bit & soon:
                best_soon = max(best_soon, goal.points)
                count += 1
                if bit & now:
                    best_now = max(best_now, goal.points)
                    campfire = campfire or goal.campfire
        return [best_now, flag(best_now > 0), flag(campfire), best_soon, 4 * count]

    def _gate_chances(self, goods: list[int], bag: Bag, now: int, around: Surroundings) -> list[int]:
        steps = around.steps
        best_now = best_pull = near_pull = double_pull = free_pull = 0
        nearest = FAR
        for goal in self.gates:
            field = goal.field
            distance = steps[field.index] or 3  # a hiker must leave a field to use it again
            pull = goal.points * CLOSENESS[distance] // 5
            missing, twice, free = 0, True, True
            for resource, count in field.peak_cost:
                held = goods[resource]
                if held < count:
                    missing += EFFORT[resource] * (count - held)
                if held < 2 * count:
                    twice = False
                if bag.spare[resource] < count:
                    free = False
            if missing == 1:
                near_pull = max(near_pull, pull)
            elif not missing:
                nearest = min(nearest, distance)
                best_pull = max(best_pull, pull)
                if field.bit & now:
                    best_now = max(best_now, goal.points)
                if goal.more > 1 and twice:
                    double_pull = max(double_pull, pull)
                if free:
                    free_pull = max(free_pull, pull)
        features = [2 * best_now, flag(best_now > 0), CLOSENESS[nearest]]
        return [*features, best_pull, near_pull, double_pull, free_pull]

    def races(self, peaks: list[Goal], around: Surroundings, rivals: list[int], position: int) -> bytes:
        """`rivals` holds, by field, the steps of the nearest rival."""
        features = [CLOSENESS[rivals[position]]]
        for goals, shown in ((peaks, _PEAKS_SHOWN), (self.gates, _GATES_SHOWN)):
            nearest = nearest_goals(goals, around.steps, shown)
            for goal in nearest:
                mine, theirs = around.steps[goal.field.index], rivals[goal.field.index]
                features += [CLOSENESS[theirs], goal.points if mine < theirs else 0]
                features.append(goal.points if theirs <= min(mine, 2) else 0)
            features += [0] * (3 * (shown - len(nearest)))
        return packed(features)


def nearest_goals(goals: list[Goal], steps: list[int], count: int) -> list[Goal]:
    """The nearest first, and of those the best."""
    if len(goals) < 2:
        return goals
    order = [
        (steps[goal.field.index] << 20) - (min(goal.points, 999) << 8) + n for n, goal in enumerate(goals)
    ]
    order.sort()
    return [goals[code & 255] for code in order[:count]]
