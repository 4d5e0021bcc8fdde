"""A game before its start: taking, leaving and filling seats."""

from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import blocks
from fivepeaks.core.errors import Conflict, Forbidden
from games.models import Cause, Event, Game, Seat
from games.services import course, refusals, selectors
from games.services.table import Table, open_table


def join(*, game_id: UUID, user: User, invite_code: str = "") -> Table:
    """Accept an invitation, or take the first open seat."""
    with open_table(game_id) as table:
        game = table.game
        seat = table.seat_of(user)
        if seat is None and not selectors.is_invite(game, invite_code):
            selectors.check_visible(game, seat, user)
        if seat and not seat.invited:
            return table
        seat = seat or next((other for other in table.seats if other.kind == Seat.Kind.OPEN), None)
        if seat is None:
            raise Conflict("game_full", _("The game has no open seat."))
        if game.status != Game.Status.WAITING:
            raise refusals.not_waiting()
        company = [other.user_id for other in table.seats if other.user_id]
        if not seat.invited and blocks.blocked_between(user.pk, company):
            raise Forbidden("blocked", _("You can't join this game."))
        _occupy(table, seat, Seat.Kind.USER, user=user)
        table.log(Event.Kind.JOINED, seat=seat.number, user=user)
        start_if_full(table)
    return table


def leave(*, game_id: UUID, user: User) -> None:
    """Give up a seat, or decline it, before the start."""
    with open_table(game_id) as table:
        if selectors.has_left(table.game, table.seats, user):
            return
        seat = selectors.own_seat(table.game, table.seats, user)
        if table.game.status == Game.Status.WAITING:
            vacate(table, seat)
        elif table.game.status != Game.Status.ABORTED:
            raise refusals.not_waiting()


def cancel(*, game_id: UUID, user: User) -> Table:
    with open_table(game_id) as table:
        _check_host(table, user)
        if table.game.status == Game.Status.WAITING:
            course.abort(table, course.CANCELLED)
        elif table.game.status != Game.Status.ABORTED:
            raise refusals.not_waiting()
    return table


def fill_with_bots(*, game_id: UUID, user: User, level: str) -> Table:
    """Start now, with a bot in each seat that is open or not yet accepted."""
    with open_table(game_id) as table:
        _check_host(table, user)
        if table.game.status == Game.Status.ABORTED:
            raise refusals.not_waiting()
        if table.game.status == Game.Status.WAITING:
            for seat in table.seats:
                if not seat.is_filled:
                    _occupy(table, seat, Seat.Kind.BOT, level=level)
                    table.log(Event.Kind.BOT_ADDED, seat=seat.number)
            if table.game.default_clock and sum(seat.is_person for seat in table.seats) == 1:
                table.game.turn_seconds = None
            start_if_full(table)
    return table


def start_if_full(table: Table) -> None:
    if all(seat.is_filled for seat in table.seats):
        course.start(table)


def vacate(table: Table, seat: Seat, cause: Cause | None = None) -> None:
    """Open a seat again. A game that its host leaves is cancelled."""
    if seat.user_id == table.game.host_id:
        course.abort(table, course.CANCELLED, cause)
        return
    table.log(Event.Kind.DECLINED if seat.invited else Event.Kind.LEFT, seat=seat.number, user=seat.user)
    _occupy(table, seat, Seat.Kind.OPEN)


def _occupy(table: Table, seat: Seat, kind: Seat.Kind, *, user: User | None = None, level: str = "") -> None:
    before = seat.user_id
    seat.kind, seat.user, seat.level, seat.invited, seat.taken_at = kind, user, level, False, table.now
    if seat.user_id != before:
        seat.seen_version = 0


def _check_host(table: Table, user: User) -> None:
    selectors.own_seat(table.game, table.seats, user)
    if table.game.host_id != user.pk:
        raise Forbidden("not_the_host", _("Only the person who created the game can do that."))
