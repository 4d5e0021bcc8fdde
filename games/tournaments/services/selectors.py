"""Reading tournaments, and who may."""

import secrets
from collections.abc import Collection, Iterable
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import blocks
from fivepeaks.core.errors import Forbidden
from games.models import Game, Seat
from games.tournaments import scoring
from games.tournaments.models import Entrant, Match, Tournament
from games.tournaments.services import refusals


class Member(NamedTuple):
    """An entrant of the field, light enough to read a thousand of."""

    user_id: int | None
    #: Empty once the account is deleted.
    username: str
    bot_account: bool
    status: str


def visible_tournament(tournament_id: UUID, user: User | None, invite_code: str = "") -> Tournament:
    tournament = listed(user).defer(None).filter(pk=tournament_id).first()
    if tournament is None:
        raise refusals.no_such_tournament(user)
    check_visible(tournament, user, invite_code)
    return tournament


def check_visible(tournament: Tournament, user: User | None, invite_code: str = "") -> None:
    if not (
        tournament.visibility == Game.Visibility.PUBLIC
        or is_organiser(tournament, user)
        or secrets.compare_digest(invite_code.encode(), tournament.invite_code.encode())
        or (user and tournament.entrants.filter(user=user).exists())
    ):
        raise refusals.no_such_tournament(user)


def is_organiser(tournament: Tournament, user: User | None) -> bool:
    return user is not None and tournament.organiser_id == user.pk


def check_organiser(tournament: Tournament, user: User) -> None:
    check_visible(tournament, user)
    if not is_organiser(tournament, user):
        raise Forbidden("not_the_organiser", _("Only the tournament's organiser can do that."))


def listed(user: User | None) -> QuerySet[Any]:
    """Each with `own_status`: the user's as an entrant, or None."""
    own = Entrant.objects.filter(tournament=OuterRef("pk"), user=user.pk if user else 0)
    found = Tournament.objects.defer("tallies").select_related("organiser")
    return found.annotate(own_status=Subquery(own.values("status")))


def public(user: User | None, statuses: Collection[str]) -> QuerySet[Tournament]:
    found = listed(user).filter(visibility=Game.Visibility.PUBLIC, status__in=statuses)
    return found.exclude(organiser__in=blocks.blocked_ids(user.pk)) if user else found


def of_user(user: User, *, ever: bool = False) -> QuerySet[Tournament]:
    """Those that the user organises or is in the field of, and with `ever` any that they once entered."""
    entries = Entrant.objects.filter(user=user) if ever else Entrant.objects.filter(user=user, in_field=True)
    organised = Tournament.objects.filter(organiser=user).values("pk")
    return listed(user).filter(pk__in=entries.values("tournament").union(organised))


def field_of(tournament: Tournament, among: Iterable[int] | None = None) -> dict[int, Member]:
    """By entrant's id, in the order of joining."""
    entrants = tournament.entrants.filter(Q(in_field=True) if among is None else Q(pk__in=among))
    rows = entrants.order_by("pk").values_list("pk", "user", "user__username", "user__owner", "status")
    return {pk: Member(user, name or "", owner is not None, status) for pk, user, name, owner, status in rows}


def standings(tournament: Tournament, field: dict[int, Member]) -> list[scoring.Standing]:
    removed = {entrant for entrant, member in field.items() if member.status == Entrant.Status.REMOVED}
    return scoring.standings(field, tallies_of(tournament), removed)


def tallies_of(tournament: Tournament) -> dict[int, scoring.Tally]:
    return {int(entrant): scoring.Tally(*tally) for entrant, tally in tournament.tallies.items()}


def tables_of(tournament: Tournament, user: User | None = None) -> QuerySet[Match]:
    """Those that have a game: all, or one person's."""
    matches = tournament.matches.exclude(game=None)
    return matches.filter(game__in=Seat.objects.filter(user=user).values("game")) if user else matches
