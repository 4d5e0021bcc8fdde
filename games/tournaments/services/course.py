"""A tournament's course: its start and its end, and what its organiser or a moderator decides."""

from datetime import datetime, timedelta
from uuid import UUID

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.errors import Conflict
from games.tournaments import pairing
from games.tournaments.models import FEWEST_ENTRANTS, MAX_NAME_LENGTH, News, Tournament
from games.tournaments.services import holding, news, refusals, selectors

#: How long one with no set time waits to be started.
LONGEST_WAIT = timedelta(days=30)


def start(*, tournament_id: UUID, user: User) -> None:
    with holding.changing(tournament_id) as tournament:
        selectors.check_organiser(tournament, user)
        if tournament.started_at and tournament.status != Tournament.Status.CANCELLED:
            raise holding.Unchanged
        if tournament.status != Tournament.Status.WAITING:
            raise refusals.not_waiting(tournament)
        if tournament.field_size < FEWEST_ENTRANTS:
            detail = _("A tournament needs at least %(least)d entrants, and this one has %(count)d.")
            raise Conflict(
                "too_few_entrants", detail % {"least": FEWEST_ENTRANTS, "count": tournament.field_size}
            )
        _begin(tournament)


def cancel(*, tournament_id: UUID, user: User) -> None:
    with holding.changing(tournament_id) as tournament:
        selectors.check_organiser(tournament, user)
        if tournament.status == Tournament.Status.FINISHED:
            raise refusals.over()
        if tournament.is_over:
            raise holding.Unchanged
        call_off(tournament, Tournament.Reason.ORGANISER)


def cancel_as_moderator(*, tournament_id: UUID) -> None:
    """One that is over stays as it is."""
    with holding.changing(tournament_id) as tournament:
        call_off(tournament, Tournament.Reason.MODERATOR)


def rename(*, tournament_id: UUID, name: str = "") -> str:
    """For a moderator: by default to a neutral name. Gives the old one. Its games' titles soon follow."""
    with holding.changing(tournament_id) as tournament:
        old, tournament.name = tournament.name, name[:MAX_NAME_LENGTH] or f"#{tournament.pk.hex[:8]}"
        tournament.retitling = True
    return old


def waits_until(tournament: Tournament) -> datetime:
    return tournament.starts_at or tournament.created_at + LONGEST_WAIT


def end_waiting(tournament: Tournament) -> None:
    """Its time has come. This and the next two are called under the lock."""
    if tournament.starts_at is None:
        call_off(tournament, Tournament.Reason.EXPIRED)
    elif tournament.field_size < FEWEST_ENTRANTS:
        call_off(tournament, Tournament.Reason.TOO_FEW_ENTRANTS)
    else:
        _begin(tournament)


def finish(tournament: Tournament, reason: str = "") -> None:
    tournament.status, tournament.reason, tournament.ended_at = (
        Tournament.Status.FINISHED,
        reason,
        timezone.now(),
    )
    news.announce_to_all(tournament, News.Change.FINISHED)


def call_off(tournament: Tournament, reason: str) -> None:
    if tournament.is_over:
        return
    tournament.status, tournament.reason, tournament.ended_at = (
        Tournament.Status.CANCELLED,
        reason,
        timezone.now(),
    )
    if last_dealt := tournament.matches.order_by("round").last():
        tournament.round = last_dealt.round
    tournament.dealing = False
    tournament.draws.all().delete()
    news.announce_to_all(tournament, News.Change.CANCELLED)


def _begin(tournament: Tournament) -> None:
    usual_rounds = pairing.swiss_rounds if tournament.is_swiss else pairing.league_rounds
    tournament.rounds = tournament.rounds or usual_rounds(tournament.field_size, tournament.table_size)
    tournament.status, tournament.started_at = Tournament.Status.ACTIVE, timezone.now()
