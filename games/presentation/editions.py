from typing import Any

from games import engine
from games.presentation.phrases import phrasebook

_GOODS = ("mushroom", "berry", "herb", "basket", "jar", "pouch", "endorphin", "campfire")
_TERRAINS = ("forest", "meadow", "rock")


def edition(described: engine.Edition) -> dict[str, Any]:
    """An edition's components, with names and card texts in the active language."""
    phrases = phrasebook()
    shown = engine.components(described)
    for deck in ("starting_cards", "hiking_cards", "campfire_cards"):
        shown[deck] = [
            {**card, "name": phrases.name(card["id"]), "text": phrases.say(engine.TEXTS[card["id"]])}
            for card in shown[deck]
        ]
    for key, things in (("goods", _GOODS), ("terrains", _TERRAINS)):
        shown[key] = [{"id": thing, "name": phrases.name(thing)} for thing in things]
    return shown
