"""Words for actions: a label before one is taken, and a line of narration after."""

from functools import cache, lru_cache
from typing import Any

from django.utils import translation
from django.utils.translation import gettext_noop, ngettext

from games import engine

PROMPTS = {
    "play_card": gettext_noop("Play a card."),
    "arrival": gettext_noop("Use this field, or end your turn."),
    "trade": gettext_noop("Trade again, or end your turn."),
    "add_peak": gettext_noop("Add another peak, or end your turn."),
    "free_peak": gettext_noop("Add your free peak."),
    "sell": gettext_noop("Sell another good, or end your turn."),
    "retire": gettext_noop("Retire another card, or end your turn."),
    "harvest": gettext_noop("Harvest a second time."),
    "pack": gettext_noop("Pack again, or end your turn."),
    "buy": gettext_noop("Buy a card from the new market, or end your turn."),
    "discard": gettext_noop("Your backpack is too full. Throw something away."),
    "keep": gettext_noop("Keep one campfire card."),
    "bury": gettext_noop("Put the other cards under the deck, in an order of your choice."),
}

# For each kind of action: its label, and its narration.
_ACTIONS = {
    "move": (gettext_noop("go to %(target)s"), gettext_noop("goes to %(target)s")),
    "discover": (gettext_noop("lay a tile in cell %(cell)s"), gettext_noop("lays a tile in cell %(cell)s")),
    "sell": (gettext_noop("sell %(goods)s"), gettext_noop("sells %(goods)s")),
    "buy": (gettext_noop("buy the card %(subject)s"), gettext_noop("buys the card %(subject)s")),
    "retire": (gettext_noop("retire the card %(subject)s"), gettext_noop("retires the card %(subject)s")),
    "rest": (gettext_noop("rest"), gettext_noop("rests")),
    "panorama": (gettext_noop("buy a panorama"), gettext_noop("buys a panorama")),
    "harvest": (gettext_noop("harvest %(goods)s"), gettext_noop("harvests %(goods)s")),
    "pack": (gettext_noop("pack %(goods)s"), gettext_noop("packs %(goods)s")),
    "refresh": (gettext_noop("deal a new market"), gettext_noop("deals a new market")),
    "pick_up": (gettext_noop("pick up %(goods)s"), gettext_noop("picks up %(goods)s")),
    "collect": (gettext_noop("collect"), gettext_noop("collects")),
    "trade": (gettext_noop("trade"), gettext_noop("trades")),
    "add_peak": (gettext_noop("add a peak at %(target)s"), gettext_noop("adds the peak %(peak)s")),
    "stone": (gettext_noop("place your ×%(stone)s stone"), gettext_noop("places a ×%(stone)s stone")),
    "discard": (gettext_noop("throw away %(goods)s"), gettext_noop("throws away %(goods)s")),
    "keep": (gettext_noop("keep the card %(subject)s"), gettext_noop("keeps the card %(subject)s")),
    "bury": (gettext_noop("bury, from the top: %(cards)s"), gettext_noop("buries the other cards")),
    "end_turn": (gettext_noop("end your turn"), gettext_noop("ends the turn")),
}
_PAY = (gettext_noop("pay %s"), gettext_noop("pays %s"))
_GAIN = (gettext_noop("gain %s"), gettext_noop("gains %s"))
_NARRATION_WITH_CARD = gettext_noop("%(name)s plays %(card)s and %(deed)s.")
_TRIGGERS_END = gettext_noop("Everyone now has one last turn.")
_LABEL, _NARRATION = 0, 1


class Phrasebook:
    """One language's phrases. It remembers them, as a reply needs dozens and gettext is slow."""

    def __init__(self) -> None:
        self.say = cache(translation.gettext)
        self.amount = lru_cache(maxsize=1024)(_amount)

    def name(self, thing: str) -> str:
        return self.say(engine.NAMES[thing])

    def label(self, facts: dict[str, Any]) -> str:
        deed = self._deed(facts, _LABEL)
        return f"{self.name(facts['card'])}: {deed}" if "card" in facts else deed[0].upper() + deed[1:]

    def narration(self, name: str, facts: dict[str, Any]) -> str:
        deed = self._deed(facts, _NARRATION)
        if "card" in facts:
            text = self.say(_NARRATION_WITH_CARD) % {
                "name": name,
                "card": self.name(facts["card"]),
                "deed": deed,
            }
        else:
            text = f"{name} {deed}."
        return f"{text} {self.say(_TRIGGERS_END)}" if facts.get("triggers_end") else text

    def reason(self, refusal: engine.IllegalAction) -> str:
        named = {
            key: self.name(str(value)) if key in ("card", "good", "terrain") else value
            for key, value in refusal.params.items()
        }
        return self.say(refusal.template) % named

    def _deed(self, facts: dict[str, Any], voice: int) -> str:
        deed = self.say(_ACTIONS[facts["kind"]][voice]) % self._blanks(facts)
        notes = [
            self.say(words[voice]) % ", ".join([self.amount(*item) for item in sorted(facts[key].items())])
            for key, words in (("pay", _PAY), ("gain", _GAIN))
            if key in facts and not _goes_without_saying(facts, key)
        ]
        if "points" in facts:
            notes.append("+" + self.amount("point", facts["points"]))
        return f"{deed} ({'; '.join(notes)})" if notes else deed

    def _blanks(self, facts: dict[str, Any]) -> dict[str, Any]:
        blanks = {"target": facts.get("target"), "stone": facts.get("stone")}
        if "cell" in facts:
            blanks["cell"] = f"{facts['cell']['i']},{facts['cell']['j']}"
        if "good" in facts:
            blanks["goods"] = self.amount(facts["good"], facts.get("count", 1))
        if "subject" in facts:
            blanks["subject"] = self.name(facts["subject"])
        if "cards" in facts:
            blanks["cards"] = ", ".join(map(self.name, facts["cards"]))
        if "peak" in facts:
            blanks["peak"] = facts["peak"]["name"]
        return blanks


def phrasebook() -> Phrasebook:
    """The phrasebook of the active language. Use it only while that language is active."""
    return _phrasebook(translation.get_language())


@cache
def _phrasebook(language: str) -> Phrasebook:
    return Phrasebook()


def _goes_without_saying(facts: dict[str, Any], key: str) -> bool:
    return "good" in facts and facts[key] == {facts["good"]: facts.get("count", 1)}


def _amount(thing: str, count: int) -> str:
    # Translators: each of these is the object of a verb, as in "pay 1 berry".
    forms = {
        "mushroom": ngettext("%d mushroom", "%d mushrooms", count),
        "berry": ngettext("%d berry", "%d berries", count),
        "herb": ngettext("%d herb", "%d herbs", count),
        "basket": ngettext("%d basket", "%d baskets", count),
        "jar": ngettext("%d jar", "%d jars", count),
        "pouch": ngettext("%d pouch", "%d pouches", count),
        "endorphin": ngettext("%d endorphin", "%d endorphins", count),
        "campfire": ngettext("%d campfire card", "%d campfire cards", count),
        "point": ngettext("%d point", "%d points", count),
    }
    return forms[thing] % count
