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

WALK: Final = 0
MARCH: Final = 1
DISCOVERY: Final = 2
LEARNING: Final = 3
CAMP: Final = 4
SIGHTSEEING: Final = 5
RUN: Final = 6
SHORTCUT: Final = 7
BICYCLE: Final = 8
PARAGLIDER: Final = 9
SMALL_HARVEST: Final = 10
BIG_HARVEST: Final = 11
MUSHROOM_BASKET: Final = 12  # The packing card of basic good g is MUSHROOM_BASKET + g.
BERRY_JAR: Final = 13
HERB_POUCH: Final = 14
LOOKOUT: Final = 15
CARDS: Final[tuple[str, ...]] = (
    *("walk", "march", "discovery", "learning", "camp"),
    *("sightseeing", "run", "shortcut", "bicycle", "paraglider", "small_harvest", "big_harvest"),
    *("mushroom_basket", "berry_jar", "herb_pouch", "lookout"),
)
STARTING_CARDS: Final = 5  # The first five of CARDS.
MOVE_CARDS: Final[tuple[int, ...]] = (WALK, MARCH, SIGHTSEEING, RUN, SHORTCUT, BICYCLE, PARAGLIDER)

# The card that adds to basic good g has the number g; the one that scores container c is c + 2.
EXTRA_PEAK: Final = 3
TALL_STONE: Final = 4
BASKET_POINTS: Final = 5
ENDORPHIN_POINTS: Final = 8
CAMPFIRE_CARDS: Final[tuple[str, ...]] = (
    *("extra_mushroom", "extra_berry", "extra_herb", "extra_peak", "tall_stone"),
    *("basket_points", "jar_points", "pouch_points", "endorphin_points"),
)

RESOURCE_INDEX: Final = {name: index for index, name in enumerate(RESOURCES)}
TERRAIN_INDEX: Final = {name: index for index, name in enumerate(TERRAINS)}
CARD_INDEX: Final = {name: index for index, name in enumerate(CARDS)}
CAMPFIRE_INDEX: Final = {name: index for index, name in enumerate(CAMPFIRE_CARDS)}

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
