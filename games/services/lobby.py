"""A game before its start: taking, leaving and filling seats."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import blocks
from fivepeaks.core.errors import Conflict
from games.models import Cause, Event, Game, Seat
from games.services import admission, announcements, course, refusals, selectors
from games.services.table import Table, open_table


def join(*, game_id: UUID, user: User, invite_code: str = "") -> Table:
    """Accept an invitation, or take the first open seat."""
    with open_table(game_id) as table:
        game = table.game
        seat = table.seat_of(user)
        if seat is None and not selectors.is_invite(game, invite_code):
            _check_may_look(table, user)
        if seat and not seat.invited:
            return table
        seat = seat or next((other for other in table.seats if other.kind == Seat.Kind.OPEN), None)
        if seat is None:
            raise _full(table)
        if game.status != Game.Status.WAITING:
            raise refusals.not_waiting(game)
        admission.check_joining(game, table.seats, seat, user)
        _occupy(table, seat, Seat(kind=Seat.Kind.USER, user=user))
        _recount(table, seat, table.log(Event.Kind.JOINED, seat=seat.number, user=user), by=user.pk)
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
            raise refusals.not_waiting(table.game)


def cancel(*, game_id: UUID, user: User) -> Table:
    with open_table(game_id) as table:
        selectors.check_host(table.game, table.seats, user)
        if table.game.status == Game.Status.WAITING:
            course.abort(table, course.CANCELLED)
        elif table.game.status != Game.Status.ABORTED:
            raise refusals.not_waiting(table.game)
    return table


def fill_with_bots(*, game_id: UUID, user: User, level: str) -> Table:
    """Start now, with a bot in each seat that is open or not yet accepted."""
    with open_table(game_id) as table:
        selectors.check_host(table.game, table.seats, user)
        if table.game.status == Game.Status.ABORTED:
            raise refusals.not_waiting(table.game)
        # It takes a second round if a block has emptied a seat.
        while table.game.status == Game.Status.WAITING:
            for seat in table.seats:
                if not seat.is_filled:
                    replace(table, seat, Seat(kind=Seat.Kind.BOT, level=level))
            start_if_full(table)
    return table


def start_if_full(table: Table) -> None:
    game = table.game
    if all(seat.is_filled for seat in table.seats):
        part_blocked(table)  # A block may have been made just as its other side sat down.
    if game.status == Game.Status.WAITING and all(seat.is_filled for seat in table.seats):
        if game.default_clock and sum(seat.is_person for seat in table.seats) == 1:
            game.turn_seconds = None
        course.start(table)


def vacate(table: Table, seat: Seat, cause: Cause | None = None) -> None:
    """Open a seat again. A game ends if its host leaves, and a rematch if one of the old table does."""
    if seat.user_id == table.game.host_id:
        course.abort(table, course.CANCELLED, cause)
        return
    leaver, declines, is_rematch = seat.user, seat.invited, selectors.is_rematch_for(table.game, seat)
    event = table.log(Event.Kind.DECLINED if declines else Event.Kind.LEFT, seat=seat.number, user=leaver)
    _occupy(table, seat, Seat(kind=Seat.Kind.OPEN))
    if declines or is_rematch:
        announcements.invitation_declined.send(Game, table=table, user=leaver, is_rematch=is_rematch)
    if is_rematch:
        course.abort(table, course.CANCELLED, Cause.REMATCH_DECLINED)
    else:
        _recount(table, seat, event, by=table.game.host_id)


def replace(table: Table, seat: Seat, occupant: Seat, *, quietly: bool = False) -> None:
    """The host's change of a seat. `occupant` is an unsaved seat that says who comes."""
    displaced = seat.user
    _occupy(table, seat, occupant)
    if seat.kind == Seat.Kind.BOT:
        event = table.log(Event.Kind.BOT_ADDED, seat=seat.number, user=displaced, level=seat.level)
    else:
        event = table.log(Event.Kind.LEFT, seat=seat.number, user=displaced, cause=Cause.SEAT_CHANGED.value)
        event["seat_status"] = "invited" if seat.invited else "open"
    if displaced and not quietly:
        announcements.invitee_replaced.send(Game, table=table, seat=seat, user=displaced)
    if seat.invited:
        announcements.invited.send(Game, table=table, seat=seat)
    _recount(table, seat, event, by=table.game.host_id)


def unseat(table: Table, seat: Seat) -> None:
    """Open a seat without its person's asking, and with no notice to them. That too ends a rematch."""
    is_rematch = selectors.is_rematch_for(table.game, seat)
    replace(table, seat, Seat(kind=Seat.Kind.OPEN), quietly=True)
    if is_rematch:
        course.abort(table, course.CANCELLED)


def part_blocked(table: Table, blocker: User | None = None) -> None:
    """Leave no block among those who have sat down, nor between the host and an invitee.

    The host stays. Of two others, the blocker goes, or if that isn't known, the later to sit down.
    """
    game = table.game

    def is_blockers(seat: Seat) -> bool:
        return bool(blocker and seat.user and seat.user.person_id == blocker.person_id)

    visitors = [seat for seat in table.seats if seat.user_id not in (None, game.host_id)]
    host = [game.host_id] if game.host_id else []
    staying = list(host)
    for seat in sorted(visitors, key=lambda seat: (is_blockers(seat), seat.taken_at)):
        if game.status != Game.Status.WAITING or not seat.user_id:
            break
        if not blocks.blocked_between(seat.user_id, host if seat.invited else staying):
            staying += [] if seat.invited else [seat.user_id]
        elif is_blockers(seat):
            vacate(table, seat)
        else:
            unseat(table, seat)


def _occupy(table: Table, seat: Seat, occupant: Seat) -> None:
    if seat.user_id != occupant.user_id:
        seat.seen_version = 0
    seat.kind, seat.user, seat.level = occupant.kind, occupant.user, occupant.level
    seat.invited, seat.taken_at, seat.was_bot_account = occupant.invited, table.now, False


def _recount(table: Table, seat: Seat, event: dict[str, Any], by: int | None) -> None:
    """If a change of seats has decided whether the game is rated, its event says so."""
    was_rated = table.game.rated
    table.count_seats()
    if table.game.rated != was_rated:
        event["rated"] = table.game.rated
        if was_rated:
            announcements.became_unrated.send(Game, table=table, seat=seat.number, by=by)


def _check_may_look(table: Table, user: User) -> None:
    """Someone whose invitation a block has ended gets the answer that a public table would give."""
    game = table.game
    if game.host_id and selectors.had_seat(game, user) and blocks.blocked_between(user.pk, [game.host_id]):
        raise admission.blocked()
    selectors.check_visible(game, None, user)


def _full(table: Table) -> Conflict:
    if table.game.status != Game.Status.WAITING:
        return Conflict("game_full", f"{_('The game has no open seat.')} {refusals.fate_of(table.game)}")
    return Conflict("game_full", _("The game has no open seat. Its host can open one that isn't taken yet."))
