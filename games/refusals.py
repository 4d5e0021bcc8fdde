"""Refusals that several services give."""

from django.utils.translation import gettext as _

from fivepeaks.api import problems
from fivepeaks.api.problems import Problem
from games.models import Game, Seat


def no_such_game(user: object) -> Problem:
    """The same for a game that doesn't exist and for a private one that isn't the caller's."""
    return problems.not_found(_("There is no such game.")) if user else problems.unauthenticated()


def not_active(game: Game) -> Problem:
    waiting = game.status == Game.Status.WAITING
    return Problem(
        409, "game_not_active", _("The game has not started.") if waiting else _("The game is over.")
    )


def not_waiting() -> Problem:
    return Problem(409, "game_not_waiting", _("The game is no longer waiting for players."))


def not_finished() -> Problem:
    return Problem(409, "game_not_finished", _("The game has not finished."))


def stale(game: Game, version: int) -> Problem:
    detail = _("The game is at version %(current)d, not %(sent)d. Read it again.")
    return Problem(
        409,
        "stale_version",
        detail % {"current": game.version, "sent": version},
        current_version=game.version,
    )


def not_your_turn(game: Game, seat: Seat) -> Problem:
    if seat.forfeit:
        detail = _("You have left this game.")
    elif game.active_seat == seat.number:
        detail = _("Your time ran out, and a bot is finishing this turn.")
    else:
        detail = _("It is not your turn.")
    return Problem(409, "not_your_turn", detail)
