"""Resigning, and what blocking someone or closing an account does to games."""

from collections.abc import Iterable
from uuid import UUID

from django.db.models import Q, QuerySet

from accounts.models import User
from games.models import TITLE_HAS_NO_AUTHOR, Cause, Game, Seat
from games.services import course, lobby, refusals, selectors
from games.services.table import Table, open_table


def resign(*, game_id: UUID, user: User) -> Table:
    """Give up a seat. Before the start, that is the same as leaving."""
    with open_table(game_id) as table:
        # Only before the start, as the reply would show an outsider the position.
        if not table.game.state and selectors.has_left(table.game, table.seats, user):
            return table
        seat = selectors.own_seat(table.game, table.seats, user)
        if table.game.status == Game.Status.FINISHED and not seat.forfeit:
            raise refusals.not_active(table.game)
        give_up(table, seat)
    return table


def leave_every_game(user: User, cause: Cause) -> None:
    unfinished = Seat.objects.filter(
        user=user, forfeit="", game__status__in=[Game.Status.WAITING, Game.Status.ACTIVE]
    )
    for game_id in _games_of(unfinished):
        with open_table(game_id) as table:
            if seat := table.seat_of(user):
                give_up(table, seat, cause)


def remove_orphaned_titles() -> None:
    """Release 1.0.0, during an upgrade, deletes a host's account and leaves what they wrote."""
    for game_id in Game.objects.filter(TITLE_HAS_NO_AUTHOR).values_list("pk", flat=True):
        Game.objects.filter(pk=game_id).update(title="")


def part(*, blocker: User, blocked: User) -> None:
    """Part two people, and their bot accounts, at each table that is waiting. A game in play goes on."""
    shared = _waiting_seats_of(blocker).filter(game__in=_waiting_seats_of(blocked).values("game"))
    for game_id in _games_of(shared):
        with open_table(game_id) as table:
            lobby.part_blocked(table, blocker)


def give_up(table: Table, seat: Seat, cause: Cause | None = None) -> None:
    """Someone whom a moderator or an organiser puts out has forfeited. Anyone else has resigned."""
    if table.game.status == Game.Status.WAITING:
        lobby.vacate(table, seat, cause)
    elif table.game.status == Game.Status.ACTIVE and not seat.forfeit:
        is_imposed = cause in (Cause.MODERATOR, Cause.ORGANISER)
        course.forfeit(table, seat, Seat.Forfeit.TIMEOUT if is_imposed else Seat.Forfeit.RESIGNED, cause)


def _waiting_seats_of(user: User) -> QuerySet[Seat]:
    accounts = User.objects.filter(Q(pk=user.person_id) | Q(owner=user.person_id))
    return Seat.objects.filter(user__in=accounts, game__status=Game.Status.WAITING)


def _games_of(seats: Iterable[Seat]) -> list[UUID]:
    return [seat.game_id for seat in seats]
