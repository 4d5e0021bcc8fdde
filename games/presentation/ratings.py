"""In words: why a finished game changed no rating, or not everyone's, and why a rating is provisional."""

from django.utils.translation import gettext as _
from django.utils.translation import gettext_noop, ngettext

from games.models import Game, Player, Seat
from games.presentation.seats import name_of
from games.services.ratings import ladders, rules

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


def standing(player: Player) -> str | None:
    """What a player lacks for a settled rating."""
    if player.settled:
        return None
    if player.user.is_guest:
        return _("A guest's games are not rated.")
    if player.rating is None:
        return _("A rating comes with the first rated game.")
    if rules.walks_out(player):
        return _(
            "This rating is provisional, as several games were left before they counted. "
            "Rated games that are played to the end make up for them."
        )
    if (missing := rules.SETTLING_GAMES - player.rated_games) > 0:
        return ngettext(
            "This rating is provisional. Settling it takes at least %(count)d more rated game, "
            "and many different rivals.",
            "This rating is provisional. Settling it takes at least %(count)d more rated games, "
            "and many different rivals.",
            missing,
        ) % {"count": missing}
    return _("This rating is provisional. It settles with more games against different, experienced rivals.")
