"""Reading games, and who may."""

import secrets
from collections.abc import Collection, Iterator
from typing import Any, NamedTuple
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.services import blocks
from fivepeaks.core.db import locks, sql
from fivepeaks.core.errors import Forbidden
from games.models import Event, Game, Player, Seat
from games.services import presence, refusals

_BULKY = ("setup", "state")

_GAME = sql.Columns(Game, "g", without=["setup", "salt", "idempotency_key", "request_digest"])
_SEAT = sql.Columns(Seat, "s")
_USER = sql.Columns(User, "u", only=["username", "is_guest", "is_active", "reachable", "email", "owner_id"])
_PLAYER = sql.Columns(Player, "p", only=["vacation_since", "vacation_until"])
_READ_GAME = f"SELECT {_GAME.select} FROM {_GAME.table} WHERE g.id = %s"
_SEATS_AND_USERS = f"{_SEAT.table} LEFT JOIN {_USER.table} ON u.id = s.user_id"
_READ_SEATS = (
    f"SELECT {_SEAT.select}, {_USER.select}, {_PLAYER.select} FROM {_SEATS_AND_USERS} "
    f"LEFT JOIN {_PLAYER.table} ON p.user_id = s.user_id WHERE s.game_id = %s ORDER BY s.number"
)
_READ_PROGRESS = f"SELECT version, status, awaiting_id FROM {_GAME.table} WHERE id = %s"
_READ_OCCUPANTS = (
    f"SELECT g.version, g.visibility, g.title, s.user_id, u.username FROM {_SEATS_AND_USERS} "
    f"JOIN {_GAME.table} ON g.id = s.game_id WHERE s.game_id = %s ORDER BY s.number"
)


def game_with_seats(
    game_id: UUID, *, lock: bool = False, skip_locked: bool = False, user: object = True
) -> tuple[Game, list[Seat]]:
    """A game but for its set-up, and its seats with their users. One that is skipped is not found."""
    db = sql.database()
    key = [sql.value(db, Game, "id", game_id)]
    reading: list[sql.Statement] = [(_READ_GAME, key)]
    if lock:
        reading = locks.locking(db, game_id, reading[0], skip_locked=skip_locked)
    # A statement of their own, so that the seats are read after any wait for the lock.
    *_naming, games, seats = sql.run(db, *reading, (_READ_SEATS, key))
    game = _GAME.take(db, iter(games[0])) if games else None
    if game is None:
        raise refusals.no_such_game(user)
    return game, [_seat_from(db, iter(row)) for row in seats]


def visible_game(game_id: UUID, user: User | None, invite_code: str = "") -> tuple[Game, list[Seat]]:
    game, seats = game_with_seats(game_id, user=user)
    presence.note(user)
    has_link = is_invite(game, invite_code)
    if not (game.status == Game.Status.WAITING and has_link):
        check_visible(game, seat_of(seats, user), user, has_link=has_link)
    return game, seats


def version_title_and_occupants(
    game_id: UUID, user: User | None
) -> tuple[int, str, list[tuple[int | None, str | None]]]:
    """What a game's ETag is made of, in one small query."""
    db = sql.database()
    (rows,) = sql.run(db, (_READ_OCCUPANTS, [sql.value(db, Game, "id", game_id)]))
    presence.note(user)
    if not rows:
        raise refusals.no_such_game(user)
    version, visibility, title = rows[0][:3]
    occupants = [(row[3], row[4]) for row in rows]
    is_seated = user is not None and any(user_id == user.pk for user_id, _name in occupants)
    if not (is_seated or visibility == Game.Visibility.PUBLIC):
        visible_game(game_id, user)  # It knows who else may look, and why the rest may not.
    return version, title, occupants


def check_visible(game: Game, seat: Seat | None, user: User | None, *, has_link: bool = False) -> None:
    """A host who has no seat is an organiser, and watches."""
    if seat or game.visibility == Game.Visibility.PUBLIC or (user and user.pk == game.host_id):
        return
    if has_link:
        raise refusals.no_such_game(user, refusals.no_longer_waiting(game))
    if user and had_seat(game, user):
        raise refusals.no_such_game(user, _("You no longer have a seat in this game."))
    raise refusals.no_such_game(user)


def check_host(game: Game, seats: list[Seat], user: User) -> None:
    own_seat(game, seats, user)
    if game.host_id != user.pk:
        raise Forbidden("not_the_host", _("Only the person who created the game can do that."))


def is_invite(game: Game, code: str) -> bool:
    return secrets.compare_digest(code.encode(), game.invite_code.encode())


def seat_of(seats: list[Seat], user: User | None) -> Seat | None:
    return next((seat for seat in seats if user and seat.user_id == user.pk), None)


def own_seat(game: Game, seats: list[Seat], user: User) -> Seat:
    seat = seat_of(seats, user)
    check_visible(game, seat, user)
    if seat is None:
        raise Forbidden("not_a_player", _("You have no seat in this game."))
    return seat


def has_left(game: Game, seats: list[Seat], user: User) -> bool:
    """Whether someone gave up a seat before the start, and has none now."""
    departures = game.events.filter(user=user, kind__in=[Event.Kind.LEFT, Event.Kind.DECLINED])
    return seat_of(seats, user) is None and departures.exists()


def had_seat(game: Game, user: User) -> bool:
    """For someone who has none: whether they had one or an invitation, however they lost it."""
    return game.events.filter(user=user).exists()


def rematch_of(game: Game) -> UUID | None:
    """The finished game after which this one is on offer."""
    return Game.objects.filter(rematch=game).values_list("pk", flat=True).first()


def is_rematch_for(game: Game, seat: Seat) -> bool:
    """Whether this game is on offer as the rematch of one that this seat's person played."""
    return Seat.objects.filter(game__rematch=game, user=seat.user_id).exists()


class Progress(NamedTuple):
    version: int
    status: str
    awaiting_id: int | None


def progress(game_id: UUID) -> Progress:
    """What a waiting client needs to know, in one small query."""
    db = sql.database()
    (found,) = sql.run(db, (_READ_PROGRESS, [sql.value(db, Game, "id", game_id)]))
    if not found:
        raise refusals.no_such_game(user=True)
    return Progress(*found[0])


def events_after(game: Game, version: int, limit: int) -> list[Event]:
    """Events up to the version at which `game` was read."""
    events = game.events.filter(version__gt=version, version__lte=game.version)
    return list(events.select_related("user").order_by("version")[:limit])


def listed_games() -> QuerySet[Game]:
    return Game.objects.defer(*_BULKY).prefetch_related(_seats_of("seats"))


def inbox(user: User, statuses: Collection[str] = ()) -> QuerySet[Game]:
    games = listed_games().filter(awaiting=user)
    return games.filter(status__in=statuses) if statuses else games


def seats_taken_by(user: User, statuses: Collection[str] = ()) -> QuerySet[Seat]:
    """A person's games, by way of their seats, whose index keeps a page cheap however many there are."""
    seats = _seats_with_games(user).prefetch_related(_seats_of("game__seats"))
    return seats.filter(game__status__in=statuses) if statuses else seats


def invitations(user: User) -> QuerySet[Seat]:
    return seats_taken_by(user, [Game.Status.WAITING]).filter(invited=True)


def public_games(user: User | None, statuses: Collection[str]) -> QuerySet[Game]:
    """Of those that wait, only the ones that the user could join."""
    games = listed_games().filter(visibility=Game.Visibility.PUBLIC, status__in=statuses)
    if Game.Status.WAITING not in statuses:
        return games
    joinable = Q(open_seats__gt=0)
    if user:
        shunned = Seat.objects.filter(game=OuterRef("pk"), user__in=blocks.blocked_ids(user.pk))
        joinable &= ~Q(Exists(shunned))
        if user.stands_for_a_guest:
            joinable &= Q(registered_only=False)
        if user.bot_account:
            joinable &= Q(allow_bot_accounts=True)
    return games.filter(joinable | ~Q(status=Game.Status.WAITING))


def rated_seats(user: User) -> QuerySet[Seat]:
    return _seats_with_games(user).filter(rating_after__isnull=False)


def player_of(user: User) -> Player:
    return Player.objects.filter(user=user).first() or Player(user=user)


def _seat_from(db: Any, values: Iterator[Any]) -> Seat:
    seat, user, player = _SEAT.take(db, values), _USER.take(db, values), _PLAYER.take(db, values)
    assert seat
    sql.attach(seat, "user", user)
    if user:
        sql.attach(user, "player", player)
    return seat


def _seats_with_games(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user).select_related("game").defer(*(f"game__{name}" for name in _BULKY))


def _seats_of(lookup: str) -> Any:
    return Prefetch(lookup, Seat.objects.select_related("user"))
