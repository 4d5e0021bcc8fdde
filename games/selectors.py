"""Reading games, and who may."""

import secrets
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, QuerySet
from django.utils.translation import gettext as _

from accounts import blocks
from accounts.models import User
from fivepeaks.api.problems import Problem
from games import refusals
from games.models import Event, Game, Player, Seat

_BULKY = ("setup", "state")


def game_with_seats(game_id: UUID, *, lock: bool = False, user: object = True) -> tuple[Game, list[Seat]]:
    games = Game.objects.defer("setup")
    try:
        game = (games.select_for_update(no_key=True) if lock else games).get(pk=game_id)
    except Game.DoesNotExist:
        raise refusals.no_such_game(user) from None
    return game, list(Seat.objects.filter(game_id=game_id).select_related("user__player"))


def visible_game(game_id: UUID, user: User | None, invite_code: str = "") -> tuple[Game, list[Seat]]:
    game, seats = game_with_seats(game_id, user=user)
    if not (game.status == Game.Status.WAITING and is_invite(game, invite_code)):
        check_visible(game, seat_of(seats, user), user)
    return game, seats


def version_and_occupants(
    game_id: UUID, user: User | None
) -> tuple[int, list[tuple[int | None, str | None]]]:
    """What a game's ETag is made of, in one small query."""
    rows = list(
        Seat.objects.filter(game_id=game_id).values_list(
            "game__version", "game__visibility", "user_id", "user__username"
        )
    )
    if not any(row[1] == Game.Visibility.PUBLIC or (user and row[2] == user.pk) for row in rows):
        raise refusals.no_such_game(user)
    return rows[0][0], [(row[2], row[3]) for row in rows]


def check_visible(game: Game, seat: Seat | None, user: User | None) -> None:
    if seat is None and game.visibility != Game.Visibility.PUBLIC:
        raise refusals.no_such_game(user)


def is_invite(game: Game, code: str) -> bool:
    return secrets.compare_digest(code.encode(), game.invite_code.encode())


def seat_of(seats: list[Seat], user: User | None) -> Seat | None:
    return next((seat for seat in seats if user and seat.user_id == user.pk), None)


def own_seat(game: Game, seats: list[Seat], user: User) -> Seat:
    seat = seat_of(seats, user)
    check_visible(game, seat, user)
    if seat is None:
        raise Problem(403, "not_a_player", _("You have no seat in this game."))
    return seat


def has_moved_past(game_id: UUID, version: int) -> bool:
    return Game.objects.filter(pk=game_id, version__gt=version).exists()


def events_after(game: Game, version: int, limit: int) -> list[Event]:
    """Events up to the version at which `game` was read."""
    events = game.events.filter(version__gt=version, version__lte=game.version)
    return list(events.select_related("user").order_by("version")[:limit])


def listed_games() -> QuerySet[Game]:
    return Game.objects.defer(*_BULKY).prefetch_related(_seats_of("seats"))


def inbox(user: User, status: str | None = None) -> QuerySet[Game]:
    games = listed_games().filter(awaiting=user)
    return games.filter(status=status) if status else games


def seats_taken_by(user: User, status: str | None = None) -> QuerySet[Seat]:
    """A person's games, by way of their seats, whose index keeps a page cheap however many there are."""
    seats = _seats_with_games(user).prefetch_related(_seats_of("game__seats"))
    return seats.filter(game__status=status) if status else seats


def invitations(user: User) -> QuerySet[Seat]:
    return seats_taken_by(user, Game.Status.WAITING).filter(invited=True)


def public_games(user: User | None, status: str) -> QuerySet[Game]:
    games = listed_games().filter(visibility=Game.Visibility.PUBLIC, status=status)
    if status != Game.Status.WAITING:
        return games
    games = games.filter(open_seats__gt=0)
    if user is None:
        return games
    return games.exclude(
        Exists(Seat.objects.filter(game=OuterRef("pk"), user__in=blocks.blocked_ids(user.pk)))
    )


def ranked_players() -> QuerySet[Player]:
    return Player.objects.filter(rating__isnull=False, user__is_active=True).select_related("user")


def rated_seats(user: User) -> QuerySet[Seat]:
    return _seats_with_games(user).filter(rating_after__isnull=False)


def player_of(user: User) -> Player:
    return Player.objects.filter(user=user).first() or Player(user=user)


def _seats_with_games(user: User) -> QuerySet[Seat]:
    return Seat.objects.filter(user=user).select_related("game").defer(*(f"game__{name}" for name in _BULKY))


def _seats_of(lookup: str) -> Any:
    return Prefetch(lookup, Seat.objects.select_related("user"))
