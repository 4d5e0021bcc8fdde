"""Words for what a seat could be working towards."""

from typing import Any

from django.utils.translation import gettext_noop, ngettext

from games import engine
from games.engine.views.errands import Errand
from games.engine.views.goals import goals
from games.presentation.phrases import Phrasebook, phrasebook

_GOALS = {
    "panorama": gettext_noop("Buy a level %(level)d panorama"),
    "add_peak": gettext_noop("Add a peak from %(target_name)s"),
    "stone": gettext_noop("Place a ×%(stone)d stone on %(peak_name)s (%(target_name)s)"),
    "discover": gettext_noop("Lay a new tile"),
}
_ERRANDS = {
    "take": gettext_noop("You can get %(goods)s right now."),
    "fetch": gettext_noop("Get %(goods)s at %(place)s, %(distance)s."),
    "trade": gettext_noop("Trade %(pay)s for %(one)s at %(place)s, %(distance)s."),
    "seek": gettext_noop("You need %(goods)s, which no field offers now."),
    "go": gettext_noop("Go to %(place)s, %(distance)s."),
    "use": gettext_noop("You can do it right here."),
    "drop": gettext_noop("You can best spare %(goods)s."),
    "play": gettext_noop("Play %(card)s."),
}
_ONCE_MORE = gettext_noop("by leaving and coming back")
_FOR_A_TRADE = gettext_noop("That is for a trade that gives %s.")
_OCCUPIED = gettext_noop("Another hiker stands there now.")
_REST_FIRST = gettext_noop("First camp, to take your cards back.")


def of_seat(state: engine.State, seat: int) -> list[dict[str, Any]]:
    phrases = phrasebook()
    found = goals(state, seat)
    for goal in found:
        errand = goal.pop("next")
        goal.update(text=phrases.say(_GOALS[goal["kind"]]) % goal, next_step=_next_step(errand, phrases))
        if "target" in errand:
            goal["next_target"] = errand["target"]
        if "action" in errand:
            goal["action"] = errand["action"]
    return found


def _next_step(errand: Errand, phrases: Phrasebook) -> str:
    blanks = {"place": errand.get("place")}
    if "good" in errand:
        blanks["goods"] = phrases.amount(errand["good"], errand["count"])
    if "pay" in errand:
        blanks.update(pay=phrases.amounts(errand["pay"]), one=phrases.amount(errand["good"], 1))
    if "card" in errand:
        blanks["card"] = phrases.name(errand["card"])
    if "steps" in errand:
        away = ngettext("%d step away", "%d steps away", errand["steps"]) % errand["steps"]
        blanks["distance"] = phrases.say(_ONCE_MORE) if "is_here" in errand else away
    sentences = [phrases.say(_ERRANDS["trade" if "pay" in errand else errand["do"]]) % blanks]
    if "for" in errand:
        sentences.append(phrases.say(_FOR_A_TRADE) % phrases.amount(errand["for"], 1))
    if "is_occupied" in errand:
        sentences.append(phrases.say(_OCCUPIED))
    if "regains_cards" in errand:
        sentences.append(phrases.say(_REST_FIRST))
    return " ".join(sentences)
