"""Refusals that several services give."""

from django.utils.translation import gettext as _

from fivepeaks.core.errors import (
    Conflict,
    NotFound,
    Refusal,
    Unauthenticated,
)
from games import engine
from games.models import Event, Game, Seat


def no_such_game(user: object, reason: str = "") -> Refusal:
    """The same for a game that doesn't exist and for a private one that isn't the caller's.

    Only someone who already knows of the game, from its link or a seat, may be given a `reason`.
    """
    return NotFound(reason or _("There is no such game.")) if user else Unauthenticated(reason)


def fate_of(game: Game) -> str:
    """Why a game takes no more players."""
    if game.state:
        return _("Its seats were filled, and it started.")
    ending = game.events.filter(kind=Event.Kind.ABORTED).values_list("data__reason", flat=True).first()
    return _("It expired without starting.") if ending == "expired" else _("It was cancelled.")


def not_active(game: Game) -> Refusal:
    waiting = game.status == Game.Status.WAITING
    return Conflict("game_not_active", _("The game has not started.") if waiting else _("The game is over."))


def not_waiting(game: Game) -> Refusal:
    return Conflict("game_not_waiting", no_longer_waiting(game))


def no_longer_waiting(game: Game) -> str:
    return f"{_('The game is no longer waiting for players.')} {fate_of(game)}"


def not_finished() -> Refusal:
    return Conflict("game_not_finished", _("The game has not finished."))


def stale(game: Game, version: int) -> Refusal:
    detail = _("The game is at version %(current)d, not %(sent)d. Read it again.")
    return Conflict(
        "stale_version",
        detail % {"current": game.version, "sent": version},
        current_version=game.version,
    )


def not_your_turn(game: Game, seat: Seat) -> Refusal:
    if seat.forfeit:
        detail = _("You have left this game.")
    elif game.active_seat == seat.number:
        detail = _("Your time ran out, and a bot is finishing this turn.")
    else:
        detail = _("It is not your turn.")
    return Conflict("not_your_turn", detail)


def reason_of(error: engine.IllegalAction) -> str:
    """The engine's reason in the active language."""
    return error.worded(_)
