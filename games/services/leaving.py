"""Resigning, and what blocking someone or closing an account does to games."""

from collections.abc import Iterable
from uuid import UUID

from accounts.models import User
from games.models import Cause, Game, Seat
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


def decline_invitations_from(*, host: User, user: User) -> None:
    for game_id in _games_of(selectors.invitations(user).filter(game__host=host)):
        with open_table(game_id) as table:
            seat = table.seat_of(user)
            if seat and seat.invited:
                give_up(table, seat)


def give_up(table: Table, seat: Seat, cause: Cause | None = None) -> None:
    """Someone whom a moderator or an organiser puts out has forfeited. Anyone else has resigned."""
    if table.game.status == Game.Status.WAITING:
        lobby.vacate(table, seat, cause)
    elif table.game.status == Game.Status.ACTIVE and not seat.forfeit:
        is_imposed = cause in (Cause.MODERATOR, Cause.ORGANISER)
        course.forfeit(table, seat, Seat.Forfeit.TIMEOUT if is_imposed else Seat.Forfeit.RESIGNED, cause)


def _games_of(seats: Iterable[Seat]) -> list[UUID]:
    return [seat.game_id for seat in seats]
