"""Words for actions: a label before one is taken, and a line of narration after."""

from functools import cache, lru_cache
from typing import Any

from django.utils import translation
from django.utils.translation import gettext_noop, ngettext, npgettext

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

# For each kind of action, and for two special cases: its label, and its narration.
_ACTIONS = {
    "move": (gettext_noop("%(card)s to %(target)s"), gettext_noop("goes to %(target)s")),
    "climb": (
        gettext_noop("%(card)s to %(peak)s (%(target)s)"),
        gettext_noop("goes to %(peak)s (%(target)s)"),
    ),
    "discover": (gettext_noop("lay a tile %(cell)s"), gettext_noop("lays tile %(tile)s %(cell)s")),
    "sell": (gettext_noop("sell %(goods)s"), gettext_noop("sells %(goods)s")),
    "buy": (gettext_noop("buy the card %(subject)s"), gettext_noop("buys the card %(subject)s")),
    "retire": (gettext_noop("retire the card %(subject)s"), gettext_noop("retires the card %(subject)s")),
    "rest": (gettext_noop("rest"), gettext_noop("rests")),
    "panorama": (
        gettext_noop("buy the level %(level)s panorama from pile %(pile)s"),
        gettext_noop("buys a level %(level)s panorama"),
    ),
    "harvest": (gettext_noop("harvest %(goods)s"), gettext_noop("harvests %(goods)s")),
    "pack": (gettext_noop("pack %(goods)s"), gettext_noop("packs %(goods)s")),
    "refresh": (gettext_noop("deal a new market"), gettext_noop("deals a new market")),
    "pick_up": (gettext_noop("pick up %(goods)s"), gettext_noop("picks up %(goods)s")),
    "collect": (gettext_noop("collect"), gettext_noop("collects")),
    "trade": (gettext_noop("trade"), gettext_noop("trades")),
    "numbered_trade": (gettext_noop("make trade %(trade)s"), gettext_noop("trades")),
    "add_peak": (
        gettext_noop("add a peak at %(target)s"),
        gettext_noop("adds the peak %(peak)s at %(target)s"),
    ),
    "stone": (
        gettext_noop("place your ×%(stone)s stone on %(peak)s"),
        gettext_noop("places a ×%(stone)s stone on %(peak)s"),
    ),
    "discard": (gettext_noop("throw away %(goods)s"), gettext_noop("throws away %(goods)s")),
    "keep": (gettext_noop("keep the card %(subject)s"), gettext_noop("keeps the card %(subject)s")),
    "bury": (gettext_noop("bury, from the top: %(cards)s"), gettext_noop("buries the other cards")),
    "end_turn": (gettext_noop("end your turn"), gettext_noop("ends the turn")),
}
_PAY = (gettext_noop("pay %s"), gettext_noop("pays %s"))
_GAIN = (gettext_noop("gain %s"), gettext_noop("gains %s"))
_GAIN_IN_ALL = (gettext_noop("gain %s in all"), gettext_noop("gains %s in all"))
_LEAVE = (gettext_noop("leave %s on the field"), gettext_noop("leaves %s on the field"))
_GAIN_AND_MORE = gettext_noop("gain %s, plus what the new tile adds")
_GAIN_UNKNOWN = gettext_noop("gain what the new tile adds")
_CELLS = {
    "north": gettext_noop("north of %s"),
    "east": gettext_noop("east of %s"),
    "south": gettext_noop("south of %s"),
    "west": gettext_noop("west of %s"),
}
# What a field offers.
_PARKING = gettext_noop("car park")
_TRADE = gettext_noop("%(gain)s for %(pay)s")
_OR = gettext_noop("%(first)s or %(second)s")
_PEAK_FOR = gettext_noop("a new peak for %s")
_PEAK_VALUE = gettext_noop("value %d")
_PEAK_REWARD = gettext_noop("a stone brings %s")
_LYING = gettext_noop("%s to pick up")
_NARRATION_WITH_CARD = gettext_noop("%(name)s plays %(card)s and %(deed)s.")
_TRIGGERS_END = gettext_noop("Everyone now has one last turn.")
_LABEL, _NARRATION = 0, 1


class Phrasebook:
    """One language's phrases. It remembers them, as a reply needs dozens and gettext is slow."""

    def __init__(self) -> None:
        self.say = cache(translation.gettext)
        self.amount = lru_cache(maxsize=1024)(_amount)
        self.stock = lru_cache(maxsize=1024)(_stock)

    def name(self, thing: str) -> str:
        return self.say(engine.NAMES[thing])

    def amounts(self, goods: dict[str, int]) -> str:
        """As the object of a verb."""
        return ", ".join([self.amount(*item) for item in sorted(goods.items())])

    def stocks(self, goods: dict[str, int]) -> str:
        """Standing alone."""
        return ", ".join([self.stock(*item) for item in sorted(goods.items())])

    def cell(self, direction: str, triangle: str) -> str:
        return self.say(_CELLS[direction]) % triangle

    def label(self, facts: dict[str, Any]) -> str:
        """For any action but a move."""
        deed = self._deed(facts, _LABEL)
        return f"{self.name(facts['card'])}: {deed}" if "card" in facts else deed[0].upper() + deed[1:]

    def move_label(self, facts: dict[str, Any], field: dict[str, Any]) -> str:
        blanks = {"card": self.name(facts["card"]), "target": field["name"], "peak": facts.get("peak_name")}
        way = self.say(_ACTIONS["climb" if "peak" in field else "move"][_LABEL]) % blanks
        offers = self._offers(field)
        return f"{way}: {'; '.join(offers)}" if offers else way

    def numbered_trade_label(self, facts: dict[str, Any]) -> str:
        return self.label(facts | {"kind": "numbered_trade"})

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

    def _offers(self, field: dict[str, Any]) -> list[str]:
        offers = []
        if "gain" in field:
            offers.append(self.stocks(field["gain"]))
        elif "trades" in field:
            offers += self._trades(field["trades"])
        elif "peak_cost" in field:
            offers.append(self.say(_PEAK_FOR) % self.amounts(field["peak_cost"]))
        elif "peak" in field:
            offers.append(self.say(_PEAK_VALUE) % field["peak"]["value"])
            if reward := field["peak"]["reward"]:
                offers.append(self.say(_PEAK_REWARD) % self.amounts(reward))
        elif field["kind"] == "parking":
            offers.append(self.say(_PARKING))
        if "goods" in field:
            offers.append(self.say(_LYING) % self.stocks(field["goods"]))
        return offers

    def _trades(self, trades: list[dict[str, dict[str, int]]]) -> list[str]:
        """Those of one price are named together."""
        gains: dict[str, str] = {}
        for trade in trades:
            pay, gain = self.amounts(trade["pay"]), self.stocks(trade["gain"])
            gains[pay] = self.say(_OR) % {"first": gains[pay], "second": gain} if pay in gains else gain
        return [self.say(_TRADE) % {"gain": gain, "pay": pay} for pay, gain in gains.items()]

    def _deed(self, facts: dict[str, Any], voice: int) -> str:
        kind = "climb" if facts["kind"] == "move" and "peak_name" in facts else facts["kind"]
        deed = self.say(_ACTIONS[kind][voice]) % self._blanks(facts)
        notes = self._notes(facts, voice)
        return f"{deed} ({'; '.join(notes)})" if notes else deed

    def _notes(self, facts: dict[str, Any], voice: int) -> list[str]:
        if facts["kind"] == "discover" and voice == _LABEL:  # The new tile's half is still face down.
            known = facts.get("gain")
            return [self.say(_GAIN_AND_MORE) % self.amounts(known) if known else self.say(_GAIN_UNKNOWN)]
        # A campfire card can add to the very good that the deed has already counted.
        gain = _GAIN_IN_ALL if facts.get("good") in facts.get("gain", ()) else _GAIN
        notes = [
            self.say(words[voice]) % self.amounts(facts[key])
            for key, words in (("pay", _PAY), ("gain", gain))
            if key in facts and not _goes_without_saying(facts, key)
        ]
        if "leaves" in facts:
            notes.append(self.say(_LEAVE[voice]) % self.amounts(facts["leaves"]))
        if points := facts.get("points" if voice == _LABEL else "score_change"):
            notes.append(("+" if points > 0 else "−") + self.amount("point", abs(points)))
        return notes

    def _blanks(self, facts: dict[str, Any]) -> dict[str, Any]:
        blanks = {
            "target": facts.get("target_name"),
            "peak": facts.get("peak_name"),
            "stone": facts.get("stone"),
        }
        if "cell" in facts:
            blanks["cell"] = self.cell(facts["direction"], facts["beside"])
            blanks["tile"] = facts["added"]["tiles"][0]["name"] if "added" in facts else None
        if "pile" in facts:
            blanks.update(pile=facts["pile"] + 1, level=facts["level"])
        if "trade" in facts:
            blanks["trade"] = facts["trade"] + 1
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


def _stock(thing: str, count: int) -> str:
    # Translators: each of these stands alone, as in "Walk to C4: 1 berry".
    forms = {
        "mushroom": npgettext("alone", "%d mushroom", "%d mushrooms", count),
        "berry": npgettext("alone", "%d berry", "%d berries", count),
        "herb": npgettext("alone", "%d herb", "%d herbs", count),
        "basket": npgettext("alone", "%d basket", "%d baskets", count),
        "jar": npgettext("alone", "%d jar", "%d jars", count),
        "pouch": npgettext("alone", "%d pouch", "%d pouches", count),
        "endorphin": npgettext("alone", "%d endorphin", "%d endorphins", count),
        "campfire": npgettext("alone", "%d campfire card", "%d campfire cards", count),
    }
    return forms[thing] % count
