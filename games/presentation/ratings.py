"""Why a finished game changed no rating, or not everyone's, in words."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop

from games.models import Game, Seat
from games.presentation.seats import name_of
from games.services.ratings import ladders

_REASONS = {
    ladders.PRACTICE: gettext_noop("A practice game is never rated."),
    ladders.NOT_WANTED: gettext_noop("This game was set up as unrated."),
    ladders.GUEST: gettext_noop("This game is not rated, as a guest played in it."),
    ladders.BOT: gettext_noop("This game is not rated, as a bot played in it."),
    ladders.SAME_OWNER: gettext_noop("This game is not rated, as all its bot accounts have one owner."),
    ladders.NOT_PLAYED: gettext_noop(
        "This game is not rated, as it was left before it had really been played."
    ),
    ladders.REMOVED: gettext_noop("This game is not rated, as the organiser removed one of its players."),
}


def note(game: Game, seats: list[Seat]) -> str | None:
    result = game.result or {}
    if "unrated_seats" in result:
        names = ", ".join(name_of(seats[number]) for number in result["unrated_seats"])
        return _("This game is rated without those who hardly played or were removed: %s.") % names
    reason = _REASONS.get(result.get("unrated_reason", ""))
    return _(reason) if reason else None
