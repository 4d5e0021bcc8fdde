"""Every card: what it is and what it does. Its price and its copies belong to an edition.

Inside the engine a card is its row's number. Rules and bots go by `does`, and raise an error at an effect
that they don't know. Seeded deals and the order of legal actions follow the rows, so add new ones at the end.
"""

from dataclasses import dataclass
from typing import Final

from .things import BASKET, BERRY, ENDORPHIN, HERB, JAR, MUSHROOM, POUCH, RESOURCES, gettext_noop

NO_CARD: Final = -1

# What playing a card does, and the module of `rules` that carries it out.
FOLLOWS_PATHS: Final = "follows_paths"  # movement
STEPS_ASIDE: Final = "steps_aside"  # movement
RIDES: Final = "rides"  # movement
FLIES: Final = "flies"  # movement
DISCOVERS: Final = "discovers"  # discovery
LEARNS: Final = "learns"  # market
REFRESHES: Final = "refreshes"  # market
CAMPS: Final = "camps"  # camp
HARVESTS: Final = "harvests"  # gathering
PACKS: Final = "packs"  # gathering
LEAPS: Final[tuple[str, ...]] = (STEPS_ASIDE, RIDES, FLIES)  # The moves that need no path.

# What keeping a campfire card does.
ADDS_GOOD: Final = "adds_good"  # gaining
ADDS_PEAK: Final = "adds_peak"  # arrival
RAISES_STONE: Final = "raises_stone"  # scoring
SCORES: Final = "scores"  # scoring
CONTAINER_POINTS: Final = 5


@dataclass(frozen=True)
class Card:
    id: str
    name: str
    does: str
    text: str
    starting: bool = False  # In every hand at first. The others are hiking cards, bought from the market.
    steps: int = 0  # Along paths.
    may_stop: bool = False  # After fewer steps.
    twice: bool = False  # Of a harvest.
    good: int = -1  # The basic good that it packs.


@dataclass(frozen=True)
class CampfireCard:
    id: str
    name: str
    does: str
    text: str
    resource: int = -1  # The one that it adds to, or scores.
    points: int = 0  # For each of that resource.


# fmt: off
CARD_TABLE: Final[list[Card]] = [
    Card("walk", gettext_noop("Walk"), FOLLOWS_PATHS, steps=1, starting=True,
        text=gettext_noop("Take one step along a path.")),
    Card("march", gettext_noop("March"), FOLLOWS_PATHS, steps=2, starting=True,
        text=gettext_noop("Take exactly two steps along paths.")),
    Card("discovery", gettext_noop("Discovery"), DISCOVERS, starting=True,
        text=gettext_noop("Lay the next terrain tile beside yours and take the goods where the two meet, "
                          "or sell mushrooms, berries and herbs for 1 endorphin each.")),
    Card("learning", gettext_noop("Learning"), LEARNS, starting=True,
        text=gettext_noop("Buy one card from the market, "
                          "or retire bought cards from your hand for 2 endorphins each.")),
    Card("camp", gettext_noop("Camp"), CAMPS, starting=True,
        text=gettext_noop("Take 2 endorphins or buy your next panorama. "
                          "Then all your played cards return to your hand.")),
    Card("sightseeing", gettext_noop("Sightseeing"), FOLLOWS_PATHS, steps=2, may_stop=True,
        text=gettext_noop("Take one or two steps along paths.")),
    Card("run", gettext_noop("Run"), FOLLOWS_PATHS, steps=4,
        text=gettext_noop("Take exactly four steps along paths.")),
    Card("shortcut", gettext_noop("Shortcut"), STEPS_ASIDE,
        text=gettext_noop("Step to a free field just north, south, east or west. No path is needed.")),
    Card("bicycle", gettext_noop("Bicycle"), RIDES,
        text=gettext_noop("Ride to any free bicycle field.")),
    Card("paraglider", gettext_noop("Paraglider"), FLIES,
        text=gettext_noop("Fly down to a free field that gives endorphins: from rock to meadow or forest, "
                          "from meadow to forest.")),
    Card("small_harvest", gettext_noop("Small Harvest"), HARVESTS,
        text=gettext_noop("Take a mushroom, berry or herb. Another one is left on your field.")),
    Card("big_harvest", gettext_noop("Big Harvest"), HARVESTS, twice=True,
        text=gettext_noop("Twice, take a mushroom, berry or herb. "
                          "Each time another one is left on your field.")),
    Card("mushroom_basket", gettext_noop("Basket of Mushrooms"), PACKS, good=MUSHROOM,
        text=gettext_noop("Turn 2 mushrooms into a basket, as often as you like. "
                          "Each time another is left on your field.")),
    Card("berry_jar", gettext_noop("Jar of Berries"), PACKS, good=BERRY,
        text=gettext_noop("Turn 2 berries into a jar, as often as you like. "
                          "Each time another is left on your field.")),
    Card("herb_pouch", gettext_noop("Pouch of Herbs"), PACKS, good=HERB,
        text=gettext_noop("Turn 2 herbs into a pouch, as often as you like. "
                          "Each time another is left on your field.")),
    Card("lookout", gettext_noop("Lookout"), REFRESHES,
        text=gettext_noop("Deal a fresh market. You may then buy one card from it.")),
]

CAMPFIRE_TABLE: Final[list[CampfireCard]] = [
    CampfireCard("extra_mushroom", gettext_noop("Extra Mushroom"), ADDS_GOOD, resource=MUSHROOM,
        text=gettext_noop("Every action that brings you mushrooms brings one more.")),
    CampfireCard("extra_berry", gettext_noop("Extra Berry"), ADDS_GOOD, resource=BERRY,
        text=gettext_noop("Every action that brings you berries brings one more.")),
    CampfireCard("extra_herb", gettext_noop("Extra Herb"), ADDS_GOOD, resource=HERB,
        text=gettext_noop("Every action that brings you herbs brings one more.")),
    CampfireCard("extra_peak", gettext_noop("Extra Peak"), ADDS_PEAK,
        text=gettext_noop("Each peak that you pay for is followed by a free one on the same tile, "
                          "badge included.")),
    CampfireCard("tall_stone", gettext_noop("Tall Stone"), RAISES_STONE,
        text=gettext_noop("Your best-placed ×3 stone scores as a ×5.")),
    CampfireCard("basket_points", gettext_noop("Points for Baskets"), SCORES, resource=BASKET,
        points=CONTAINER_POINTS,
        text=gettext_noop("Each basket in your backpack scores 5 points.")),
    CampfireCard("jar_points", gettext_noop("Points for Jars"), SCORES, resource=JAR,
        points=CONTAINER_POINTS,
        text=gettext_noop("Each jar in your backpack scores 5 points.")),
    CampfireCard("pouch_points", gettext_noop("Points for Pouches"), SCORES, resource=POUCH,
        points=CONTAINER_POINTS,
        text=gettext_noop("Each pouch in your backpack scores 5 points.")),
    CampfireCard("endorphin_points", gettext_noop("Points for Endorphins"), SCORES, resource=ENDORPHIN,
        points=1,
        text=gettext_noop("Each of your endorphins scores 1 point.")),
]
# fmt: on


def cards_that(*effects: str) -> list[int]:
    return [number for number, card in enumerate(CARD_TABLE) if card.does in effects]


def _campfire_card(does: str, resource: int = -1) -> int:
    found = [n for n, card in enumerate(CAMPFIRE_TABLE) if card.does == does and card.resource == resource]
    assert len(found) <= 1, f"The rules look for only one campfire card that {does}"
    return found[0] if found else NO_CARD


# Ids.
CARDS: Final[tuple[str, ...]] = tuple([card.id for card in CARD_TABLE])
STARTING_CARDS: Final = [card.id for card in CARD_TABLE if card.starting]
HIKING_CARDS: Final = [card.id for card in CARD_TABLE if not card.starting]
CAMPFIRE_CARDS: Final[tuple[str, ...]] = tuple([card.id for card in CAMPFIRE_TABLE])

# Numbers.
CARD_INDEX: Final = {name: index for index, name in enumerate(CARDS)}
CAMPFIRE_INDEX: Final = {name: index for index, name in enumerate(CAMPFIRE_CARDS)}
MOVE_CARDS: Final = cards_that(FOLLOWS_PATHS, *LEAPS)
EXTRA_PEAK: Final = _campfire_card(ADDS_PEAK)
TALL_STONE: Final = _campfire_card(RAISES_STONE)
# By resource: the campfire card that adds to it, and the one that scores it.
EXTRA_FOR: Final = [_campfire_card(ADDS_GOOD, resource) for resource in range(len(RESOURCES))]
POINTS_FOR: Final = [_campfire_card(SCORES, resource) for resource in range(len(RESOURCES))]
