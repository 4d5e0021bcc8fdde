"""Goods and cards packed into integers, so that a position is cheap to change, compare and hash."""

from typing import Final

from games.engine.cards import CARD_TABLE
from games.engine.rules.gathering import PACK_SIZE
from games.engine.things import BASIC_GOODS, CAMPFIRE, ENDORPHIN, GOODS, Amounts

# One byte for each good. Its top bit catches a borrow, so one subtraction compares all six counts.
ONE: Final = [1 << (8 * good) for good in range(GOODS)]
GUARDS: Final = 0x808080808080
MOST_OF_A_GOOD: Final = 30

# Three bits for each card. Copies beyond MOST_COPIES are ignored, which leaves room to buy one more.
CARD_ONE: Final = [1 << (3 * card) for card in range(len(CARD_TABLE))]
MOST_COPIES: Final = 6


def pack_goods(counts: list[int] | tuple[int, ...]) -> int:
    goods = 0
    for good in range(GOODS):
        count = counts[good]
        if count:
            goods += (count if count < MOST_OF_A_GOOD else MOST_OF_A_GOOD) * ONE[good]
    return goods


def unpack_goods(goods: int) -> list[int]:
    return [
        goods & 255,
        goods >> 8 & 255,
        goods >> 16 & 255,
        goods >> 24 & 255,
        goods >> 32 & 255,
        goods >> 40,
    ]


def covers(goods: int, cost: int) -> bool:
    return ((goods | GUARDS) - cost) & GUARDS == GUARDS


def shortfall(goods: int, cost: int) -> int:
    """How many goods are missing from a cost, a container counting as the goods that fill it."""
    missing = 0
    for good in range(GOODS):
        gap = (cost >> 8 * good & 255) - (goods >> 8 * good & 255)
        if gap > 0:
            missing += gap if good < BASIC_GOODS else PACK_SIZE * gap
    return missing


def pack_cards(counts: list[int]) -> int:
    cards = 0
    for card, count in enumerate(counts):
        if count:
            cards += min(count, MOST_COPIES) * CARD_ONE[card]
    return cards


def copies(cards: int, card: int) -> int:
    return cards >> 3 * card & 7


def copies_among(cards: int, kinds: list[int]) -> int:
    return sum([copies(cards, card) for card in kinds])


def card_bits(kinds: list[int]) -> int:
    """A mask, which leaves only these cards."""
    return sum([7 * CARD_ONE[card] for card in kinds])


class Bundle:
    """A payment or a gain."""

    __slots__ = ("draws", "endorphins", "goods")

    def __init__(self, goods: int, endorphins: int = 0, draws: int = 0) -> None:
        self.goods = goods
        self.endorphins = endorphins
        self.draws = draws


def bundle(amounts: Amounts) -> Bundle:
    counts = [0] * (CAMPFIRE + 1)
    for resource, count in amounts:
        counts[resource] = count
    return Bundle(pack_goods(counts), counts[ENDORPHIN], counts[CAMPFIRE])


class Trade:
    __slots__ = ("gain", "pay")

    def __init__(self, pay: Bundle, gain: Bundle) -> None:
        self.pay = pay
        self.gain = gain
