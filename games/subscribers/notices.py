"""Telling people about games while their app is closed. `presentation.notices` has the words."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from django.utils.translation import gettext_lazy as _

from accounts.models import User
from accounts.notices import outbox
from accounts.notices.outbox import GAME_OVER, INVITATION, TIME_LOW, YOUR_TURN
from fivepeaks.core.encoding import present
from games.models import Cause, Game, Seat
from games.presentation import notices
from games.services import announcements, course, selectors
from games.services.table import Table

TURN_MISSED = "turn_missed"
FORFEIT = "forfeit"
GAME_CANCELLED = "game_cancelled"
INVITATION_DECLINED = "invitation_declined"
INVITEE_REPLACED = "invitee_replaced"
TABLE_UNRATED = "table_unrated"

#: For one table, so that a guest who comes and goes can't fill its players' mailboxes.
MOST_UNRATED_NOTICES = 3


def connect() -> None:
    outbox.count_badges_with(_games_awaiting)
    announcements.invited.connect(_invite)
    announcements.invitation_declined.connect(_tell_declining)
    announcements.invitee_replaced.connect(_tell_replacing)
    announcements.became_unrated.connect(_tell_unrated)
    announcements.turn_began.connect(partial(_tell_mover, YOUR_TURN), weak=False)
    announcements.turn_handed_back.connect(partial(_tell_mover, YOUR_TURN), weak=False)
    announcements.time_ran_low.connect(partial(_tell_mover, TIME_LOW), weak=False)
    announcements.turn_missed.connect(_tell_miss)
    announcements.seat_forfeited.connect(_tell_forfeit)
    announcements.game_finished.connect(_tell_result)
    announcements.game_aborted.connect(_tell_aborted)

    def register(kind: str, word: Any, **traits: Any) -> None:
        outbox.register(kind, partial(notices.compose, word), **traits)

    register(YOUR_TURN, notices.your_turn)
    register(TIME_LOW, notices.time_low)
    register(INVITATION, notices.invitation)
    register(GAME_OVER, notices.game_over)
    register(TURN_MISSED, notices.turn_missed, label=_("Missed turns"), follows=TIME_LOW, urgent=True)
    register(FORFEIT, notices.forfeit, label=_("Forfeits"), follows=GAME_OVER)
    register(GAME_CANCELLED, notices.game_cancelled, label=_("Cancelled games"), follows=GAME_OVER)
    register(
        INVITATION_DECLINED, notices.invitation_declined, label=_("Declined invitations"), follows=INVITATION
    )
    register(INVITEE_REPLACED, notices.invitee_replaced, label=_("Changes of seats"), follows=INVITATION)
    register(TABLE_UNRATED, notices.table_unrated, label=_("Tables that become unrated"), follows=INVITATION)


def _invite(table: Table, seat: Seat, rematch_of: Game | None = None, **details: Any) -> None:
    _post(INVITATION, table, [seat.user], **present(rematch_of=rematch_of and str(rematch_of.pk)))


def _tell_declining(table: Table, user: User, is_rematch: bool, **details: Any) -> None:
    _post(INVITATION_DECLINED, table, _seated(table), about=user.pk, is_rematch=is_rematch)


def _tell_replacing(table: Table, seat: Seat, user: User, **details: Any) -> None:
    by_bot = seat.kind == Seat.Kind.BOT
    told = [user, *(_seated(table, but=table.game.host_id) if by_bot else [])]
    _post(INVITEE_REPLACED, table, told, about=user.pk, by_bot=by_bot)


def _tell_unrated(table: Table, seat: int, by: int | None, **details: Any) -> None:
    if table.game.events.filter(data__rated=False).count() >= MOST_UNRATED_NOTICES:
        return
    told = [other.user for other in table.seats if other.user_id != by and other.number != seat]
    _post(TABLE_UNRATED, table, told, seat=seat)


def _tell_mover(kind: str, table: Table, **details: Any) -> None:
    seat = table.seats[table.state.seat]
    if table.game.awaiting_id and not seat.has_plan:
        _post(kind, table, [seat.user])


def _tell_miss(table: Table, seat: Seat, **details: Any) -> None:
    _post(TURN_MISSED, table, [seat.user])


def _tell_forfeit(table: Table, seat: Seat, **details: Any) -> None:
    if seat.forfeit != Seat.Forfeit.RESIGNED:
        _post(FORFEIT, table, [seat.user, *_seated(table)], seat=seat.number)


def _tell_result(table: Table, **details: Any) -> None:
    _post(GAME_OVER, table, [seat.user for seat in table.seats if seat.forfeit != Seat.Forfeit.RESIGNED])


def _tell_aborted(table: Table, reason: str, cause: Cause | None, **details: Any) -> None:
    """Not to a host who did it, nor again to those who have been told that a rematch was declined."""
    if table.game.state:  # It was voided, which the notice of that decision or of its tournament's end tells.
        return
    by_host = reason == course.CANCELLED and cause in (None, Cause.ACCOUNT_CLOSED)
    told = [
        seat.user
        for seat in table.seats
        if seat.is_person
        and not (by_host and seat.user_id == table.game.host_id)
        and (seat.invited or cause != Cause.REMATCH_DECLINED)
    ]
    _post(GAME_CANCELLED, table, told, reason=reason, **present(cause=cause and cause.value))


def _seated(table: Table, but: int | None = None) -> list[User | None]:
    """Those who have sat down, and not left."""
    return [seat.user for seat in table.seats if seat.is_person and not seat.invited and seat.user_id != but]


def _post(kind: str, table: Table, users: Iterable[User | None], **facts: Any) -> None:
    for user in users:
        if user:
            outbox.post(
                user, kind, {"game": str(table.game.pk), "turn": notices.turn_of(table.game), **facts}
            )


def _games_awaiting(user: User) -> int:
    return selectors.inbox(user).count()
