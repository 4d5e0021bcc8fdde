"""What becomes of someone's tournaments when their account is shut, deleted or merged. All bear a repeat."""

from uuid import UUID

from django.db.models import Exists, OuterRef

from accounts.models import User
from games.tournaments.models import Entrant, Tournament
from games.tournaments.services import course, entries, holding


def withdraw(user: User) -> None:
    """They leave every tournament. Of those that they organise, the ones that have begun run on."""
    entered = Entrant.objects.filter(user=user, status=Entrant.Status.ENTERED)
    for entrant in entered.filter(tournament__status__in=Tournament.UNFINISHED):
        with holding.changing(entrant.tournament_id) as tournament:
            if not tournament.is_over:
                entries.put_out(tournament, entered.filter(pk=entrant.pk), Entrant.Status.LEFT)
    for waiting in Tournament.objects.filter(organiser=user, status=Tournament.Status.WAITING).only("pk"):
        with holding.changing(waiting.pk) as tournament:
            if tournament.status == Tournament.Status.WAITING:
                course.call_off(tournament, Tournament.Reason.ORGANISER_GONE)


def forget(user: User) -> None:
    """A place in the standings stays, with no name."""
    withdraw(user)
    Entrant.objects.filter(user=user, in_field=False).delete()
    for organised in Tournament.objects.filter(organiser=user).only("pk"):
        with holding.changing(organised.pk) as tournament:
            tournament.organiser = None
            tournament.idempotency_key = tournament.request_digest = tournament.share = ""


def forget_deleted(tournament_id: UUID) -> None:
    """Release 1.0.0, during an upgrade, deletes an account and leaves its id here."""
    for rows, field in (
        (Tournament.objects.filter(pk=tournament_id), "organiser"),
        (Entrant.objects.filter(tournament=tournament_id), "user"),
    ):
        orphans = rows.exclude(**{field: None}).exclude(Exists(User.objects.filter(pk=OuterRef(field))))
        for user_id in orphans.values_list(field, flat=True):
            forget(User(pk=user_id))
            Entrant.objects.filter(user=user_id).update(user=None)


def merge(guest: User, user: User) -> None:
    """Where both are in the field, or the account was removed, the guest's entry is left to be withdrawn."""
    for entrant in Entrant.objects.filter(user=guest):
        with holding.changing(entrant.tournament_id) as tournament:
            own = tournament.entrants.filter(user=user)
            own.filter(in_field=False, status=Entrant.Status.LEFT).delete()
            if not own.exists():
                tournament.entrants.filter(user=guest).update(user=user)
    for organised in Tournament.objects.filter(organiser=guest).only("pk"):
        with holding.changing(organised.pk) as tournament:
            tournament.organiser, tournament.idempotency_key = user, ""
