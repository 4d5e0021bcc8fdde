"""English names and rule texts, by id."""

from .cards import CAMPFIRE_TABLE, CARD_TABLE, CampfireCard, Card
from .things import gettext_noop

_ALL_CARDS: list[Card | CampfireCard] = [*CARD_TABLE, *CAMPFIRE_TABLE]

NAMES: dict[str, str] = {
    "mushroom": gettext_noop("mushroom"),
    "berry": gettext_noop("berry"),
    "herb": gettext_noop("herb"),
    "basket": gettext_noop("basket"),
    "jar": gettext_noop("jar"),
    "pouch": gettext_noop("pouch"),
    "endorphin": gettext_noop("endorphin"),
    "campfire": gettext_noop("campfire card"),
    "forest": gettext_noop("forest"),
    "meadow": gettext_noop("meadow"),
    "rock": gettext_noop("rock"),
    **{card.id: card.name for card in _ALL_CARDS},
}
TEXTS: dict[str, str] = {card.id: card.text for card in _ALL_CARDS}
