"""Replying with a game."""

from typing import Any

from rest_framework.response import Response

from games.models import Game, Seat
from games.presentation import explanations, games, lean
from games.services import selectors
from games.services.table import Table


def tag_of(game: Game, seats: list[Seat], user: Any, *, hands: bool = False) -> str:
    occupants = [(seat.user_id, seat.user.username if seat.user else None) for seat in seats]
    tag = games.etag(game.version, game.title, occupants, user.pk if user else None)
    return f'{tag[:-1]}-hands"' if games.shows_all_hands(game, hands) else tag


def shown_to(
    user: Any,
    game: Game,
    seats: list[Seat],
    *,
    since: int | None = None,
    table: Table | None = None,
    hands: bool = False,
    explain: bool = False,
) -> dict[str, Any]:
    """With the `table` that has just changed the game, nothing is read again."""
    viewer = selectors.seat_of(seats, user)
    state = table.state if table and game.state else None
    shown = games.full(game, seats, viewer, state, all_hands=games.shows_all_hands(game, hands))
    if explain:
        shown |= explanations.of_stored(game, viewer, state)
    if since is not None:
        lean.since(since, shown, game, seats, viewer, table.new_events() if table else ())
    return shown


def game_reply(
    game: Game, seats: list[Seat], user: Any, *, status: int = 200, hands: bool = False, **options: Any
) -> Response:
    shown = shown_to(user, game, seats, hands=hands, **options)
    return Response(shown, status=status, headers={"ETag": tag_of(game, seats, user, hands=hands)})


def table_reply(table: Table, user: Any, since: int | None = None, explain: bool = False) -> Response:
    return game_reply(table.game, table.seats, user, since=since, explain=explain, table=table)


def created_reply(game_id: Any, user: Any) -> Response:
    reply = game_reply(*selectors.game_with_seats(game_id), user, status=201)
    reply["Location"] = f"/api/v1/games/{game_id}"
    return reply


def viewpoint(game: Game, seats: list[Seat], user: Any) -> int | None:
    """The same for all who will be shown the same of this game: None for those who can only ever watch it."""
    may_play = user and (game.status == Game.Status.WAITING or selectors.seat_of(seats, user))
    return user.pk if may_play else None
