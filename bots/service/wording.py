"""The coach's plans for a reply: their actions described, and their reasons in words."""

from collections.abc import Sequence
from typing import Any

from django.utils.translation import gettext_noop, ngettext

from fivepeaks.core.encoding import present
from games import engine
from games.presentation import games
from games.presentation.phrases import phrasebook

Clause = dict[str, Any]

# For each kind of clause in `bots.coach`. A sentence is one from the first group, and any that follow it.
# Stored analyses name these kinds and their blanks, so neither may go.
CLAUSES = {
    # Translators: the subject of each is a plan. An amount is the object of a verb, as in "pay 1 berry".
    "stone": gettext_noop("scores %(points)s with a ×%(stone)s stone on %(place)s"),
    "stone_and_gain": gettext_noop(
        "scores %(points)s with a ×%(stone)s stone on %(place)s, and gains %(gain)s"
    ),
    "stone_first": gettext_noop("beats a rival to %(place)s, where a ×%(stone)s stone scores %(points)s"),
    "add_peak": gettext_noop("adds a peak at %(place)s, whose badge scores %(points)s"),
    "add_peak_first": gettext_noop("beats a rival to a new peak at %(place)s, whose badge scores %(points)s"),
    "panorama": gettext_noop("scores %(points)s with a level %(level)s panorama, bought for %(pay)s"),
    "free_panorama": gettext_noop("scores %(points)s with a level %(level)s panorama, which costs nothing"),
    "buy": gettext_noop("adds %(subject)s to your hand"),
    "buy_move": gettext_noop("buys %(subject)s, for one more move between camps"),
    "buy_harvest": gettext_noop("buys %(subject)s, which brings goods wherever you stand"),
    "buy_pack": gettext_noop("buys %(subject)s, with which you can pack %(gain)s or more"),
    "discover": gettext_noop("opens new ground %(cell)s"),
    "discover_and_gain": gettext_noop("opens new ground %(cell)s, and gains at least %(gain)s"),
    "keep": gettext_noop("keeps %(subject)s for the rest of the game"),
    "keep_for_points": gettext_noop("keeps %(subject)s, which already scores %(points)s"),
    "refresh": gettext_noop("looks for a better card in a new market"),
    "take_back": gettext_noop("rests, and brings %(cards)s back to your hand"),
    "rest_and_gain": gettext_noop("rests, and gains %(gain)s"),
    "rest": gettext_noop("waits a turn"),
    "retire": gettext_noop("gives up %(cards)s for %(gain)s"),
    "exchange": gettext_noop("turns %(pay)s into %(gain)s"),
    "exchange_at": gettext_noop("turns %(pay)s into %(gain)s at %(place)s"),
    "gain": gettext_noop("brings you %(gain)s"),
    "gain_at": gettext_noop("gains %(gain)s at %(place)s"),
    "move": gettext_noop("takes you to %(place)s"),
    "bury": gettext_noop("puts %(cards)s under the deck, in that order"),
    "give_up": gettext_noop("parts with %(pay)s"),
    "pass": gettext_noop("ends the turn, and keeps what you have"),
    # What follows.
    "then_stone": gettext_noop("%(when)s a ×%(stone)s stone on %(place)s can score %(points)s"),
    "then_add_peak": gettext_noop("%(when)s you can add a peak at %(place)s and score %(points)s"),
    "then_panorama": gettext_noop("%(when)s you can buy a level %(level)s panorama and score %(points)s"),
    "then_buy": gettext_noop("%(when)s you can buy %(subject)s"),
    "then_discover": gettext_noop("%(when)s you can open new ground %(cell)s"),
    "then_gain": gettext_noop("%(when)s you can gain %(gain)s at %(place)s"),
    "needs": gettext_noop("for that you still need %(missing)s"),
    "panorama_needs": gettext_noop("for your next panorama you still need %(missing)s"),
    "panorama_paid": gettext_noop("you then have all that your next panorama costs"),
    "rival_near": gettext_noop("a rival could get there first"),
    "no_rival_near": gettext_noop("no rival can put a stone there first"),
    "blocks": gettext_noop("a rival can't score there while you stay"),
    "ends": gettext_noop("everyone then has one last turn"),
    "ends_ahead": gettext_noop("everyone then has one last turn, and you lead by %(points)s"),
    "spends": gettext_noop("it uses up %(card)s"),
}
_NEXT_TURN = gettext_noop("next turn")


def described(state: engine.State, plan: Sequence[str]) -> list[dict[str, Any]]:
    """A plan's actions, each as it would be offered. The position is left as it is."""
    state, actions = state.copy(), []
    for action in plan:
        actions += games.actions(state, [action])
        if actions[-1]["reveals"]:
            break
        state.apply(action)
    return actions


def explained(reason: Sequence[Clause]) -> dict[str, str]:
    """The `reason` as a sentence, and the field that later turns head for, as `goal`."""
    phrases = phrasebook()
    text = "; ".join(phrases.say(CLAUSES[clause["kind"]]) % _blanks(clause) for clause in reason)
    goal = next((clause.get("field") for clause in reason if "turns" in clause), None)
    return present(reason=f"{text[0].upper()}{text[1:]}.", goal=goal)


def _blanks(clause: Clause) -> dict[str, Any]:
    phrases, blanks = phrasebook(), dict(clause)
    for key, value in clause.items():
        match key:
            case "gain" | "pay" | "missing":
                blanks[key] = phrases.amounts(value)
            case "points":
                blanks[key] = phrases.amount("point", value)
            case "subject" | "card":
                blanks[key] = phrases.name(value)
            case "cards":
                blanks[key] = ", ".join(map(phrases.name, value))
            case "direction":
                blanks["cell"] = phrases.cell(value, clause["beside"])
            case "turns" if value == 1:
                blanks["when"] = phrases.say(_NEXT_TURN)
            case "turns":
                blanks["when"] = ngettext("in %d turn", "in %d turns", value) % value
    return blanks
