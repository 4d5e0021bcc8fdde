"""From the seats that a host asks for to seats, and changing one before the start."""

from dataclasses import dataclass
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.errors import Conflict, Invalid, NotFound
from games.models import Game, Seat
from games.services import admission, levels, lobby, refusals, selectors
from games.services.table import Table, open_table


@dataclass(frozen=True)
class SeatRequest:
    kind: str
    level: str = ""
    username: str = ""


def for_new_game(game: Game, host: User, requests: list[SeatRequest]) -> list[Seat]:
    if sum(asked.kind == "me" for asked in requests) != 1:
        raise Invalid("seats", _("Exactly one seat must be of the kind “me”."))
    admission.check_host(game, host)
    seats: list[Seat] = []
    for index, asked in enumerate(requests):
        seat = _seat(asked, host, f"seats[{index}].")
        if seat.invited and seat.user:
            _check_unseated(seat.user, [host.pk, *(other.user_id for other in seats)], f"seats[{index}].")
            admission.check_invitation(game, host, seat.user)
        seats.append(seat)
    return seats


def change(*, game_id: UUID, user: User, number: int, asked: SeatRequest) -> Table:
    """Open a seat in which no person has sat down, or give it to a bot or to someone who is invited."""
    with open_table(game_id) as table:
        game = table.game
        selectors.check_host(game, table.seats, user)
        if number >= len(table.seats):
            raise NotFound(_("This game's seats are 0 to %d.") % (game.players - 1))
        seat, wanted = table.seats[number], _seat(asked, user)
        is_repeat = (seat.kind, seat.user_id, seat.level) == (wanted.kind, wanted.user_id, wanted.level)
        if is_repeat and game.status != Game.Status.ABORTED:
            return table
        if game.status != Game.Status.WAITING:
            raise refusals.not_waiting(game)
        if seat.kind == Seat.Kind.USER and not seat.invited:
            raise Conflict("seat_taken", _("Someone has already sat down there."))
        if wanted.user:
            _check_unseated(wanted.user, [other.user_id for other in table.seats])
            admission.check_latecomer(game, table.seats, wanted.user)
            admission.check_invitation(game, user, wanted.user)
        lobby.replace(table, seat, wanted)
        lobby.start_if_full(table)
    return table


def _seat(asked: SeatRequest, host: User, prefix: str = "") -> Seat:
    for name, kind in (("level", "bot"), ("username", "user")):
        if getattr(asked, name) and asked.kind != kind:
            raise Invalid(f"{prefix}{name}", _("This is only for the kind “%s”.") % kind)
    if asked.kind == "me":
        return Seat(kind=Seat.Kind.USER, user=host)
    if asked.kind == "bot":
        return Seat(kind=Seat.Kind.BOT, level=levels.check(f"{prefix}level", asked.level or levels.DEFAULT))
    if asked.kind == "open":
        return Seat(kind=Seat.Kind.OPEN)
    if not asked.username:
        raise Invalid(f"{prefix}username", _("Say whom to invite."))
    invitee = User.objects.named(asked.username)
    if invitee is None:
        raise Invalid(f"{prefix}username", _("Nobody has this name."))
    return Seat(kind=Seat.Kind.USER, user=invitee, invited=True)


def _check_unseated(invitee: User, seated: list[int | None], prefix: str = "") -> None:
    if invitee.pk in seated:
        raise Invalid(f"{prefix}username", _("This person already has a seat."))
