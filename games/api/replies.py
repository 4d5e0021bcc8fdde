"""Replying with a game."""

from typing import Any

from rest_framework.response import Response

from games.models import Game, Seat
from games.presentation import games
from games.services import selectors
from games.services.table import Table


def tag_of(game: Game, seats: list[Seat], user: Any) -> str:
    occupants = [(seat.user_id, seat.user.username if seat.user else None) for seat in seats]
    return games.etag(game.version, occupants, user.pk if user else None)


def game_reply(game: Game, seats: list[Seat], user: Any, *, state: Any = None, status: int = 200) -> Response:
    shown = games.full(game, seats, selectors.seat_of(seats, user), state)
    return Response(shown, status=status, headers={"ETag": tag_of(game, seats, user)})


def table_reply(table: Table, user: Any) -> Response:
    """The game as this request left it, without reading it again."""
    return game_reply(table.game, table.seats, user, state=table.state if table.game.state else None)


def created_reply(game_id: Any, user: Any) -> Response:
    reply = game_reply(*selectors.game_with_seats(game_id), user, status=201)
    reply["Location"] = f"/api/v1/games/{game_id}"
    return reply


def viewpoint(game: Game, seats: list[Seat], user: Any) -> int | None:
    """The same for all who will be shown the same of this game: None for those who can only ever watch it."""
    may_play = user and (game.status == Game.Status.WAITING or selectors.seat_of(seats, user))
    return user.pk if may_play else None
