"""What the game is made of: the public ids, and the small integers that stand for them inside the engine."""

from typing import Final

MIN_PLAYERS: Final = 2
MAX_PLAYERS: Final = 5

# Counts of these are lists in this order. CAMPFIRE appears only in gains.
MUSHROOM: Final = 0
BERRY: Final = 1
HERB: Final = 2
BASKET: Final = 3
JAR: Final = 4
POUCH: Final = 5
ENDORPHIN: Final = 6
CAMPFIRE: Final = 7
RESOURCES: Final[tuple[str, ...]] = (
    *("mushroom", "berry", "herb", "basket", "jar", "pouch"),
    *("endorphin", "campfire"),
)
BASIC_GOODS: Final = 3  # How many there are. The container of basic good g is g + BASIC_GOODS.
GOODS: Final = 6

FOREST: Final = 0
MEADOW: Final = 1
ROCK: Final = 2
TERRAINS: Final[tuple[str, ...]] = ("forest", "meadow", "rock")

RESOURCE_INDEX: Final = {name: index for index, name in enumerate(RESOURCES)}
TERRAIN_INDEX: Final = {name: index for index, name in enumerate(TERRAINS)}

STARTING_ENDORPHINS: Final[tuple[int, ...]] = (1, 2, 2, 3, 3)
BACKPACK_LIMIT: Final = 10
MARKET_SIZE: Final = 5
PANORAMA_LEVELS: Final = 6
ROCK_PEAKS_NEEDED: Final = 5
CONDITIONS_NEEDED: Final = 2

# The steps of a turn: each is one kind of question to the acting seat.
PLAY_CARD: Final = "play_card"
ARRIVAL: Final = "arrival"
TRADE: Final = "trade"
ADD_PEAK: Final = "add_peak"
FREE_PEAK: Final = "free_peak"
SELL: Final = "sell"
RETIRE: Final = "retire"
HARVEST: Final = "harvest"
PACK: Final = "pack"
BUY: Final = "buy"
DISCARD: Final = "discard"
KEEP: Final = "keep"
BURY: Final = "bury"
NO_STEP: Final = ""  # Nothing follows in this turn, or the game is over.

# A cost or a gain: (resource, count) pairs in the order of RESOURCES, with no zero.
Amounts = tuple[tuple[int, int], ...]


def gettext_noop(message: str) -> str:
    """Marks a text for Django's makemessages without importing Django."""
    return message


def amounts_json(amounts: Amounts) -> dict[str, int]:
    return {RESOURCES[resource]: count for resource, count in amounts}


def counts_json(counts: list[int] | tuple[int, ...]) -> dict[str, int]:
    return {RESOURCES[resource]: count for resource, count in enumerate(counts) if count}


def add_amounts(first: Amounts, second: Amounts) -> Amounts:
    total = dict(first)
    for resource, count in second:
        total[resource] = total.get(resource, 0) + count
    return tuple(sorted(total.items()))


def pile_count(players: int) -> int:
    """How many panorama piles a game has."""
    return max(3, players)
