"""Estimates made once a decision: how long the game will last, what rivals reach, what waiting brings."""

from functools import lru_cache
from math import comb, exp, tanh
from typing import Final

from bots.search.backpack import effort
from bots.search.packed import CARD_ONE, card_bits, covers, shortfall, unpack_goods
from bots.search.situation import NO_STONE, Hiker, Situation, Summit
from bots.search.trails import FAR, RIDING_CARD_BITS
from bots.weights import Weights
from games.engine.cards import (
    ADDS_GOOD,
    ADDS_PEAK,
    CAMPFIRE_CARDS,
    CAMPFIRE_TABLE,
    CARD_TABLE,
    CONTAINER_POINTS,
    EXTRA_FOR,
    MOVE_CARDS,
    PACKS,
    POINTS_FOR,
    RAISES_STONE,
    SCORES,
    cards_that,
)
from games.engine.rules.campfires import DRAW_SIZE
from games.engine.rules.gathering import PACK_SIZE
from games.engine.rules.scoring import TALL_STONE_FROM, TALL_STONE_TO
from games.engine.things import BASIC_GOODS, ENDORPHIN, GOODS, PANORAMA_LEVELS

TALL_STONE_BONUS: Final = TALL_STONE_TO - TALL_STONE_FROM
LAST_TURN_POINTS: Final = 4.0  # a typical last turn, short of a panorama
FULL_GAME_TURNS: Final = 30.0
_FAST_CARD_BITS: Final = card_bits([card for card in MOVE_CARDS if CARD_TABLE[card].steps > 2])
_PACKER_BITS: Final = [
    card_bits([card for card in cards_that(PACKS) if CARD_TABLE[card].good == basic])
    for basic in range(BASIC_GOODS)
]
_HOARD_CARDS: Final = POINTS_FOR[
    BASIC_GOODS:GOODS
]  # by basic good: the campfire card that scores its container

# A game that drags on makes a bot impatient: between these rounds, what it might gain by waiting fades
# to nothing and steps towards the end earn a bonus. That ends games even when the bot is losing.
PATIENT_UNTIL: Final = 45
IMPATIENT_FROM: Final = 70
OVERDUE_AFTER: Final = 80  # from then on, spare containers are the first goods to be thrown away
SAFE_LEAD: Final = 40  # every two points beyond it count as a round, so a won game is not drawn out


class Outlook:
    def __init__(self, situation: Situation, weights: Weights, depth: int = 1) -> None:
        self.depth = depth  # of the search that this serves
        self.situation = situation
        self.weights = weights
        self.me = situation.hikers[situation.seat]
        self.rivals = [(seat, hiker) for seat, hiker in enumerate(situation.hikers) if seat != situation.seat]
        self.patience = _patience(situation)
        self.urgency = 1.0 - self.patience
        self.overdue = situation.round > min(float(OVERDUE_AFTER), 0.8 * situation.round_limit)
        self.turns = min(self._turns_to_end(situation.hikers), situation.turns_left - 1.0)
        self.rival_turns = weights.rival_pace * self._turns_to_end([hiker for _, hiker in self.rivals])
        # Of getting to the last panoramas. In coarse steps, so that backpacks are seldom appraised anew.
        needed = max(1.0, self._turns_to_panoramas(self.me))
        self.panorama_chance = round(4.0 * min(1.0, self.turns / needed)) / 4.0
        self.closeness = _closeness(weights.distance, self.urgency)
        self.future_peak = self._future_peak()
        self.campfire_values = {card: self._campfire_value(card) for card in set(situation.campfire_deck)}
        self.draw = weights.draw * self._expected_draw()
        self._reach = [self._two_turns(hiker) for _, hiker in self.rivals]
        self.rival_score = max(
            hiker.score + self._rival_last_turn(seat, hiker, reach)
            for (seat, hiker), reach in zip(self.rivals, self._reach, strict=True)
        )
        self._arrivals: dict[int, float] = {}

    def time(self, enough: float) -> float:
        """From 1, with `enough` turns or more to come, down to 0 on the last turn."""
        return min(1.0, self.turns / enough)

    def survival(self, turn: int) -> float:
        """The chance of still getting the turn that is `turn` turns away."""
        if turn >= self.situation.turns_left:
            return 1e-4
        if turn <= 1:
            return 1.0
        spread = 1.0 + 0.2 * self.rival_turns
        early = 1.0 + exp(-(self.rival_turns + 0.5) / spread)
        chance = early / (1.0 + exp((turn - 1.5 - self.rival_turns) / spread))
        return max(0.02, self.urgency + self.patience * chance)

    def last_turn(self, level: int, goods: int) -> float:
        best = LAST_TURN_POINTS
        if level < PANORAMA_LEVELS:
            for cost, _, points in self.situation.face_up[level]:
                if covers(goods, cost):
                    best = max(best, float(points))
        return best

    def verdict(self, points: float, turn: int) -> float:
        """What it is worth, beyond the points, to end the game with this score in `turn` turns."""
        lead = points - self.rival_score - LAST_TURN_POINTS * turn
        outcome = tanh(lead / (6.0 + 3.0 * turn))
        return self.weights.victory * self.patience * outcome + 120.0 * self.urgency

    def stone_kept(self, size: int) -> float:
        weights = self.weights
        later = weights.stone_kept * size * self.future_peak + weights.stone_kept_draw * self.draw
        return later * self.time(10.0) * self.patience - 15.0 * self.urgency

    def rival_arrival(self, field: int) -> float:
        """In how many turns a rival could climb this field, add a peak from it or pick up its goods."""
        turns = self._arrivals.get(field)
        if turns is None:
            turns = float(FAR)
            trails = self.situation.trails
            spot = trails.spots[field]
            summit = self.situation.summits.get(field)
            for (seat, hiker), reach in zip(self.rivals, self._reach, strict=True):
                if (summit is not None or spot.free_site) and not _largest_stone(
                    hiker, seat, summit, NO_STONE
                ):
                    continue
                travel = float(reach.get(field, 0))
                if not travel:
                    steps = trails.steps_to_use((field,), -1, hiker.cards & RIDING_CARD_BITS > 0)[hiker.field]
                    travel = max(2.8, 1.3 + steps * (0.4 if hiker.cards & _FAST_CARD_BITS else 0.6))
                if spot.peak_cost is not None:
                    travel += 0.9 * shortfall(hiker.goods, spot.peak_cost.goods)
                turns = min(turns, travel)
            self._arrivals[field] = turns
        return turns

    def contest(self, field: int, turn: int) -> float:
        """The share to add to a gain made on this field in `turn` turns: less if a rival may come first."""
        arrival = self.rival_arrival(field)
        lost = (turn + 1.0 - arrival) / 2.0
        lost = 0.0 if lost < 0.0 else 1.0 if lost > 1.0 else lost
        return self.weights.denial * (1.0 - lost) / arrival - self.weights.race * lost

    def blocking(self, field: int, summit: Summit, size: int) -> float:
        """What rivals can no longer score on a peak once this stone is on it."""
        lost = 0
        for seat, hiker in self.rivals:
            lost += _largest_stone(hiker, seat, summit, NO_STONE) - _largest_stone(hiker, seat, summit, size)
        share = self.weights.blocking * self.patience / len(self.rivals)
        return share * lost * summit.value * 3.0 / (2.0 + self.rival_arrival(field))

    def _two_turns(self, hiker: Hiker) -> dict[int, int]:
        """The fields that a rival can arrive on in one turn or two, with that number."""
        trails = self.situation.trails
        turns: dict[int, int] = {}
        for _, fields in trails.choices(hiker.cards, hiker.field):  # after a camp
            turns.update(dict.fromkeys(fields, 2))
        first_moves = trails.choices(hiker.hand, hiker.field)
        for card, fields in first_moves:
            for field in fields:
                if not trails.spots[field].free_site:
                    for _, further in trails.choices(hiker.hand - CARD_ONE[card], field):
                        for end in further:
                            turns[end] = 2
        for _, fields in first_moves:
            turns.update(dict.fromkeys(fields, 1))
        return turns

    def _rival_last_turn(self, seat: int, hiker: Hiker, reach: dict[int, int]) -> float:
        """What a rival could score with one more turn."""
        gains = [self.last_turn(hiker.level, hiker.goods)]
        for field, summit in self.situation.summits.items():
            size = _largest_stone(hiker, seat, summit, NO_STONE)
            if size and reach.get(field) == 1:
                gains.append(size * summit.value + 10.0 * summit.reward.draws)
        counts = unpack_goods(hiker.goods)
        packs = sum(
            counts[basic] // PACK_SIZE
            for basic in range(BASIC_GOODS)
            if _HOARD_CARDS[basic] in hiker.campfires
        )
        return max(*gains, 0.8 * CONTAINER_POINTS * packs)

    def _turns_to_end(self, hikers: list[Hiker]) -> float:
        """How long these hikers would take to meet two end conditions, counting those already met."""
        situation = self.situation
        tiles = len(situation.tiles)
        rock = (2.2 * tiles + 4.0 * situation.rock_peaks_missing) / (0.5 + 0.5 * len(hikers))
        stones = min(4.0 * len(hiker.stones) for hiker in hikers) + 0.4 * tiles
        rock, stones = self.weights.pace * rock, self.weights.pace * stones
        panoramas = min(self._turns_to_panoramas(hiker) for hiker in hikers)
        if not situation.rock_peaks_missing:
            rock = 0.0
        if any(not hiker.stones for hiker in situation.hikers):
            stones = 0.0
        if any(hiker.level == PANORAMA_LEVELS for hiker in situation.hikers):
            panoramas = 0.0
        first, second, _ = sorted([rock, stones, panoramas])
        return max(1.0, second + 0.5 * first)

    def _turns_to_panoramas(self, hiker: Hiker) -> float:
        if hiker.level == PANORAMA_LEVELS:
            return 0.0
        situation = self.situation
        offered = situation.face_up[hiker.level] or [situation.face_down[hiker.level]]
        turns = 1.0 + 0.6 * min(shortfall(hiker.goods, cost) for cost, _, _ in offered)
        for level in range(hiker.level + 1, PANORAMA_LEVELS):
            turns += 1.0 + 0.45 * effort(situation.face_down[level][0])
        return self.weights.pace * turns

    def _future_peak(self) -> float:
        """The mean value of the best few peaks that may still be climbed."""
        situation = self.situation
        values = [summit.value for unseen in situation.unseen_summits for summit in unseen]
        for summit in situation.summits.values():
            if _largest_stone(self.me, situation.seat, summit, NO_STONE):
                values.append(summit.value * (1.0 if summit.top == NO_STONE else 0.7))
        count = 1 + len(self.me.stones) + len(self.rivals)
        return sum(sorted(values, reverse=True)[:count]) / count

    def _campfire_value(self, card: int) -> float:
        me, weights = self.me, self.weights
        if card in me.campfires:
            return 0.0
        does, resource = CAMPFIRE_TABLE[card].does, CAMPFIRE_TABLE[card].resource
        if does == SCORES and resource == ENDORPHIN:
            return me.endorphins * (1.0 - 0.5 * self.time(20.0)) + weights.endorphin_points * self.time(20.0)
        if does == RAISES_STONE:
            later = 0.9 * self.future_peak * self.time(6.0) if TALL_STONE_FROM in me.stones else 0.0
            return TALL_STONE_BONUS * max(float(me.best_tall), later)
        if does == ADDS_PEAK:
            peaks_left = sum(len(unseen) for unseen in self.situation.unseen_summits[1:])
            return weights.extra_peak * self.time(15.0) * peaks_left / 10.0
        if does == ADDS_GOOD:
            feeds_hoard = _HOARD_CARDS[resource] in me.campfires
            follows = min(1.0, weights.extra_demand)
            demand = 1.0 - 0.5 * follows + 1.5 * follows * self._share_of_costs(resource)  # 1 on average
            return weights.extra_good * self.time(25.0) * demand * (1.5 if feeds_hoard else 1.0)
        if card not in _HOARD_CARDS:
            raise NotImplementedError(f"The search can't value the campfire card {CAMPFIRE_CARDS[card]}")
        basic = _HOARD_CARDS.index(card)
        counts = unpack_goods(me.goods)
        later = weights.container_points * self.time(14.0)
        later *= 1.25 if me.cards & _PACKER_BITS[basic] else 1.0
        later *= 1.15 if EXTRA_FOR[basic] in me.campfires else 1.0
        later *= 0.35 if any(other in me.campfires for other in _HOARD_CARDS) else 1.0
        held = CONTAINER_POINTS * counts[resource] * (1.0 - 0.6 * self.time(14.0))
        return later + held + 0.3 * counts[basic] * self.time(2.0)

    def _share_of_costs(self, basic: int) -> float:
        """Of the basic goods that the panoramas to come will take, loose or packed."""
        situation = self.situation
        needs = [0] * BASIC_GOODS
        for level in range(self.me.level, PANORAMA_LEVELS):
            cost = unpack_goods((situation.face_up[level] or [situation.face_down[level]])[0][0])
            for good in range(BASIC_GOODS):
                needs[good] += cost[good] + PACK_SIZE * cost[good + BASIC_GOODS]
        return needs[basic] / max(1, sum(needs))

    def _expected_draw(self) -> float:
        """The mean value of the best card among five."""
        values = sorted((self.campfire_values[card] for card in self.situation.campfire_deck), reverse=True)
        size = min(DRAW_SIZE, len(values))
        hands = comb(len(values), size)
        return sum(
            value * comb(len(values) - place - 1, size - 1) / hands for place, value in enumerate(values)
        )


@lru_cache(maxsize=32)
def _closeness(fading: float, urgency: float) -> list[float]:
    """By distance, from 1 down. Impatience flattens it into a slope that is felt from far away."""
    return [
        (1.0 - 0.6 * urgency) / (1.0 + fading * steps) + 0.6 * urgency * (1.0 - steps / FAR) ** 2
        for steps in range(FAR + 1)
    ]


def _patience(situation: Situation) -> float:
    start = min(float(PATIENT_UNTIL), 0.5 * situation.round_limit)
    end = min(float(IMPATIENT_FROM), 0.75 * situation.round_limit)
    scores = [hiker.score for hiker in situation.hikers]
    lead = scores.pop(situation.seat) - max(scores)
    dragging = situation.round + max(0, lead - SAFE_LEAD) / 2
    return round(min(1.0, max(0.0, (end - dragging) / (end - start))), 1)


def _largest_stone(hiker: Hiker, seat: int, summit: Summit | None, below: int) -> int:
    if summit is not None:
        if seat in summit.climbed_by:
            return 0
        below = min(below, summit.top)
    largest = 0
    for size in hiker.stones:
        if largest < size < below:
            largest = size
    return largest
