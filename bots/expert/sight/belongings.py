"""Features of what a hiker holds: the backpack against the panoramas to come, and the cards."""

from typing import Final

from bots.expert.sight.units import EFFORT, ONE, flag, mean, packed
from games.engine.cards import (
    CAMPFIRE_CARDS,
    CARD_TABLE,
    HARVESTS,
    MOVE_CARDS,
    POINTS_FOR,
    cards_that,
)
from games.engine.editions.edition import Panorama
from games.engine.pieces.hiker import Hiker
from games.engine.rules.gathering import PACK_SIZE
from games.engine.state import State
from games.engine.things import BACKPACK_LIMIT, BASIC_GOODS, ENDORPHIN, GOODS, PANORAMA_LEVELS, Amounts

HIKING: Final = [number for number, card in enumerate(CARD_TABLE) if not card.starting]
_HARVESTS: Final = cards_that(HARVESTS)
_HOPELESS: Final = 16  # effort


def shortfall(goods: list[int], cost: Amounts) -> int:
    """The effort of getting what is missing. A container is easier with its ingredients in hand."""
    effort = 0
    for resource, count in cost:
        missing = count - goods[resource]
        if missing > 0:
            effort += missing * EFFORT[resource]
            if BASIC_GOODS <= resource < GOODS:
                basic = resource - BASIC_GOODS
                spare = goods[basic]
                for other, needed in cost:
                    if other == basic:
                        spare -= needed
                if spare > 0:
                    effort -= min(spare, PACK_SIZE * missing)
    return effort


class Offer:
    """The panoramas that a hiker may buy next, and those that may follow."""

    def __init__(self, state: State, owned: int, scale: float) -> None:
        tops = [pile[0] for pile in state.piles if pile]
        in_play = [card for card in state.edition.panoramas.values() if card.min_players <= state.players]
        taken = [card for hiker in state.hikers for card in hiker.panoramas]
        self.scale = scale
        self.owned = owned
        self.next = [card for card in tops if card.level == owned + 1]
        self.shown_after = [card for card in tops if card.level == owned + 2]
        self.after = [card for card in in_play if card.level == owned + 2 and card not in taken]
        nothing = [0] * (ENDORPHIN + 1)
        points = effort = 0.0
        for level in range(owned + 1, PANORAMA_LEVELS + 1):
            points += mean([card.points for card in in_play if card.level == level])
            effort += mean([shortfall(nothing, card.cost) for card in in_play if card.level == level])
        self.features = [flag(owned > level) for level in range(PANORAMA_LEVELS)]
        self.features += [int(points * scale / 4), int(effort / 2), 4 * len(self.next)]
        self.features.append(4 * len(self.shown_after))
        self.bags: dict[tuple[tuple[int, ...], tuple[int, ...]], Bag] = {}

    def bag(self, hiker: Hiker) -> "Bag":
        key = (tuple(hiker.goods), hiker.campfires)
        bag = self.bags.get(key)
        if bag is None:
            bag = self.bags[key] = Bag(self, hiker.goods, hiker.campfires)
        return bag


class Bag:
    def __init__(self, offer: Offer, goods: list[int], campfires: tuple[int, ...]) -> None:
        self.missing = [0] * (ENDORPHIN + 1)  # for the easiest panorama
        self.spare = goods.copy()  # once that is paid, as far as it can be
        self.hoarded = [good for good in range(BASIC_GOODS, GOODS) if POINTS_FOR[good] in campfires]
        self.effort = 0
        self.wanted: list[int] = []  # resources that are missing, or that make what is missing
        self.last_kind = -1  # the only kind that is missing, if so
        features = offer.features + self._panorama(offer, goods) + self._panorama_after(offer)
        endorphins = goods[ENDORPHIN]
        load = sum(goods) - endorphins
        for good in range(GOODS):
            count = goods[good]
            features += [4 * count, flag(count > 0), flag(count > 1)]
        features += [2 * load, 4 * max(0, load + 3 - BACKPACK_LIMIT), min(endorphins, 40)]
        for least in (1, 2, 3, 4, 6, 8):
            features.append(flag(endorphins >= least))
        for card in range(len(CAMPFIRE_CARDS)):
            features.append(flag(card in campfires))
        hoard = pairs = singles = 0
        for good in self.hoarded:
            hoard += goods[good]
            pairs += self.spare[good - BASIC_GOODS] // PACK_SIZE
            singles += self.spare[good - BASIC_GOODS]
        features += [4 * hoard, ONE * pairs, 4 * singles, ONE * len(self.hoarded)]
        features.append(min(endorphins, 40) if POINTS_FOR[ENDORPHIN] in campfires else 0)
        self.row = packed(features)

    def _panorama(self, offer: Offer, goods: list[int]) -> list[int]:
        easiest: Panorama | None = None
        least = second = _HOPELESS
        affordable = 0
        for card in offer.next:
            effort = shortfall(goods, card.cost)
            if easiest is None or effort < least:
                easiest, least, second = card, effort, least
            elif effort < second:
                second = effort
            if not effort and card.points > affordable:
                affordable = card.points
        if easiest is None:
            return [0] * 19
        self.effort = least
        from_hoard = kinds = 0
        for resource, count in easiest.cost:
            self.spare[resource] = max(0, goods[resource] - count)
            if resource in self.hoarded:
                from_hoard += count
            if count > goods[resource]:
                self.missing[resource] = count - goods[resource]
                self.wanted.append(resource)
                self.last_kind = resource
                kinds += 1
        if kinds != 1:
            self.last_kind = -1
        ready = 0
        for basic in range(BASIC_GOODS):
            needed = PACK_SIZE * self.missing[basic + BASIC_GOODS]
            if needed > self.spare[basic]:
                self.wanted.append(basic)
            elif needed:
                ready += 1
            self.spare[basic] = max(0, self.spare[basic] - needed)
        features = [ONE * count for count in self.missing]
        for most in (0, 1, 2, 3, 5):
            features.append(flag(least <= most))
        features += [2 * least, 2 * min(second, least + 4), 4 * kinds, ONE * ready, ONE * from_hoard]
        return [*features, int(easiest.points * offer.scale), int(affordable * offer.scale)]

    def _panorama_after(self, offer: Offer) -> list[int]:
        spare = self.spare
        basics, containers = spare[0] + spare[1] + spare[2], spare[3] + spare[4] + spare[5]
        if not offer.after:
            return [3 * basics, 6 * containers, 0, 0, 0, 0]
        total = 0
        least = shown = _HOPELESS
        for card in offer.after:
            effort = shortfall(spare, card.cost)
            total += effort
            least = min(least, effort)
            if card in offer.shown_after:
                shown = min(shown, effort)
        usual = 3 * total // len(offer.after)
        return [3 * basics, 6 * containers, usual, 3 * least, min(usual, 3 * shown), flag(shown == 0)]


class Cards:
    def __init__(self, hiker: Hiker) -> None:
        hand, owned = hiker.hand, hiker.hand.copy()
        for card in hiker.played:
            owned[card] += 1
        self.moves_in_hand = self.moves_owned = 0  # sets of cards
        in_hand = in_all = 0
        for card in MOVE_CARDS:
            if hand[card]:
                self.moves_in_hand |= 1 << card
            if owned[card]:
                self.moves_owned |= 1 << card
            in_hand += hand[card]
            in_all += owned[card]
        self.harvest = 0  # the goods that the best harvest in hand gives
        for card in _HARVESTS:
            if hand[card]:
                self.harvest = max(self.harvest, 2 if CARD_TABLE[card].twice else 1)
        self.packs = [card.good for number, card in enumerate(CARD_TABLE) if card.good >= 0 and hand[number]]
        features = [ONE * count for count in hand] + [ONE * owned[card] for card in HIKING]
        features += [flag(in_hand > 0), flag(in_hand > 1), flag(in_hand > 2), 3 * in_all]
        self.row = packed([*features, 3 * len(hiker.played), 2 * sum(owned)])
