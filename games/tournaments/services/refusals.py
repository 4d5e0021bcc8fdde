"""Refusals that several services give."""

from django.utils.translation import gettext as _

from fivepeaks.core.errors import Conflict, NotFound, Refusal, Unauthenticated
from games.tournaments.models import Tournament


def no_such_tournament(user: object) -> Refusal:
    """The same for one that doesn't exist and for a private one that the caller may not see."""
    return NotFound(_("There is no such tournament.")) if user else Unauthenticated()


def not_waiting(tournament: Tournament) -> Refusal:
    detail = _("The tournament is over.") if tournament.is_over else _("The tournament has started.")
    return Conflict("tournament_not_waiting", detail)


def over() -> Refusal:
    return Conflict("tournament_over", _("The tournament is over."))
