"""What hiking cards are worth to the bot: its own, those on sale, and those that Lookout may find."""

from math import comb
from typing import Final

from bots.search.outlook import FULL_GAME_TURNS, Outlook
from bots.search.packed import CARD_ONE, MOST_COPIES, card_bits, copies
from games.engine.cards import (
    CARD_TABLE,
    HARVESTS,
    MOVE_CARDS,
    NO_CARD,
    PACKS,
    POINTS_FOR,
    REFRESHES,
    Card,
    cards_that,
)
from games.engine.things import BASIC_GOODS, MARKET_SIZE

_BOUGHT_MOVERS: Final = [card for card in MOVE_CARDS if not CARD_TABLE[card].starting]
_HARVESTERS: Final = cards_that(HARVESTS)
_PACKERS: Final = cards_that(PACKS)
_LOOKOUTS: Final = cards_that(REFRESHES)
_LOOKOUT_BITS: Final = card_bits(_LOOKOUTS)


class Deck:
    """The cards that the bot owns."""

    __slots__ = ("cards", "for_sale", "value")

    def __init__(self, cards: int, value: float, for_sale: list[int]) -> None:
        self.cards = cards
        self.value = value
        self.for_sale = for_sale


class Find:
    """What a fresh market holds. A plan goes on as if it had bought the typical card, and paid for it."""

    __slots__ = ("card", "gain", "luck")

    def __init__(self, gain: float, card: int, luck: float) -> None:
        self.gain = gain  # the mean profit of a market's best purchase, less what a rival gains too
        self.card = card  # the best purchase of the median market; NO_CARD if that has none
        self.luck = luck  # what the mean gains over that purchase


class Decks:
    def __init__(self, outlook: Outlook, endorphin_values: list[float]) -> None:
        self.situation = outlook.situation
        self.weights = outlook.weights
        self.me = outlook.me
        self._endorphin_values = endorphin_values
        # The search sees for itself what a card does in the next few turns.
        beyond = max(0.5 * outlook.turns, outlook.turns - 0.5 * outlook.depth)
        self._share_of_game = min(1.0, beyond / FULL_GAME_TURNS)
        self._decks: dict[int, Deck] = {}
        self._values: dict[int, float] = {}
        self._finds: dict[tuple[int, int], Find] = {}
        self._lookout = self._lookout_value()

    def deck(self, cards: int) -> Deck:
        deck = self._decks.get(cards)
        if deck is None:
            for_sale = [
                card
                for card, offered in self.situation.market.items()
                if copies(cards, card) < min(MOST_COPIES, copies(self.me.cards, card) + offered)
                and (self.weights.lookout > 0.0 or card not in _LOOKOUTS)
            ]
            value = self._value(cards) + (self._lookout if cards & _LOOKOUT_BITS else 0.0)
            deck = self._decks[cards] = Deck(cards, value, for_sale)
        return deck

    def find(self, cards: int, endorphins: int) -> Find:
        """What Lookout may bring to the owner of these cards and endorphins."""
        find = self._finds.get((cards, endorphins))
        if find is None:
            unseen = self.situation.unseen_cards
            others = self.situation.deck_size
            dealt = min(MARKET_SIZE, others)
            markets = comb(others, dealt)
            typical, typical_gain, mean, missed = NO_CARD, 0.0, 0.0, 1.0
            for gain, card in self._bargains(cards, endorphins, unseen):
                others -= unseen[card]
                still_missed = comb(others, dealt) / markets
                mean += (missed - still_missed) * gain
                missed = still_missed
                if typical == NO_CARD and missed <= 0.5:
                    typical, typical_gain = card, gain
            mean *= 1.0 - min(1.0, self.weights.lookout_gift)
            find = self._finds[cards, endorphins] = Find(mean, typical, mean - typical_gain)
        return find

    def _bargains(self, cards: int, endorphins: int, offered: dict[int, int]) -> list[tuple[float, int]]:
        """The cards that it can pay for and that are worth more than their price: by how much, best first."""
        purse = self._endorphin_values
        bargains: list[tuple[float, int]] = []
        for card in offered:
            left = endorphins - self.situation.prices[card]
            if left >= 0 and copies(cards, card) < MOST_COPIES:
                gain = self._value(cards + CARD_ONE[card]) - self._value(cards)
                gain -= purse[endorphins] - purse[left]
                if gain > 0.0:
                    bargains.append((gain, card))
        bargains.sort(reverse=True)
        return bargains

    def _lookout_value(self) -> float:
        """By how much a fresh market beats this one, for a hiker who has saved up."""
        situation, cards = self.situation, self.me.cards
        if not cards & _LOOKOUT_BITS and not any(card in situation.market for card in _LOOKOUTS):
            return 0.0
        saved = min(len(self._endorphin_values) - 1, max(self.me.endorphins, max(situation.prices)))
        on_sale = self._bargains(cards, saved, situation.market)
        better = self.find(cards, saved).gain - (on_sale[0][0] if on_sale else 0.0)
        return self.weights.lookout * max(0.0, better)

    def _value(self, cards: int) -> float:
        """Lookout apart."""
        value = self._values.get(cards)
        if value is None:
            weights = self.weights
            value = self._values[cards] = self._share_of_game * (
                self._family_value(cards, _BOUGHT_MOVERS, weights.further_move, min(1.0, weights.same_move))
                + self._family_value(cards, _HARVESTERS, weights.further_harvest, 1.0)
                + self._family_value(cards, _PACKERS, weights.further_packing, 0.2)
            )
        return value

    def _family_value(self, cards: int, family: list[int], further: float, duplicate: float) -> float:
        """Cards that do a like job: each adds less than the better ones, and a duplicate less still."""
        owned = [
            self._worth(CARD_TABLE[card]) * duplicate**copy
            for card in family
            for copy in range(copies(cards, card))
        ]
        owned.sort(reverse=True)
        return sum(worth * min(further, 1.0) ** place for place, worth in enumerate(owned))

    def _worth(self, card: Card) -> float:
        if card.does != PACKS:
            return float(getattr(self.weights, card.id))
        scored = POINTS_FOR[card.good + BASIC_GOODS] in self.me.campfires
        return self.weights.packing_card * (2.0 if scored else 1.0)
