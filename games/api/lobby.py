"""Creating, finding and joining games."""

from uuid import UUID

from drf_spectacular.utils import OpenApiExample
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import idempotency
from fivepeaks.core.api.paging import paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.scopes import PLAY
from games.api import forms
from games.api.replies import created_reply, table_reply
from games.api.shapes import games as shapes
from games.presentation import games
from games.services import creation, levels, lobby, rematches, seating, selectors

_LOBBY_FILTERS = {
    "players": "players",
    "edition": "edition_id",
    "rated": "rated",
    "allow_bot_accounts": "allow_bot_accounts",
    "min_turn_seconds": "turn_seconds__gte",
    "max_turn_seconds": "turn_seconds__lte",
}
_NEW_GAMES = {
    "Against a bot": {"seats": [{"kind": "me"}, {"kind": "bot", "level": "easy"}], "shuffle_seats": False},
    "In the lobby": {"seats": [{"kind": "me"}, {"kind": "open"}], "visibility": "public"},
    "With a friend": {"seats": [{"kind": "me"}, {"kind": "user", "username": "Zosia"}]},
}


class GamesView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS, "POST": PLAY}

    @operation(
        "listPublicGames",
        "Browse the lobby",
        tag="lobby",
        parameters=[forms.LobbyQuery],
        responses={200: shapes.GameSummaryPage},
    )
    def get(self, request: Request) -> Response:
        """Public games, the newest first: by default those with an open seat."""
        query = self.query(forms.LobbyQuery)
        filters = {lookup: query[name] for name, lookup in _LOBBY_FILTERS.items() if name in query}
        found = selectors.public_games(self.caller, query["status"]).filter(**filters)
        order = ["-created_at", "-id"]
        return Response(paginate(request, query, found, order, lambda game: games.listed(game, self.caller)))

    @operation(
        "createGame",
        "Create a game",
        tag="games",
        request=forms.NewGame,
        responses={201: shapes.Game},
        errors={
            403: "blocked invitation_refused registration_required silenced",
            422: "idempotency_key_reused",
        },
        parameters=[idempotency.parameter("game")],
        examples=[OpenApiExample(name, body, request_only=True) for name, body in _NEW_GAMES.items()],
    )
    def post(self, request: Request) -> Response:
        """The game starts as soon as every seat is filled, so at once against bots."""
        body = self.body(forms.NewGame)
        key = idempotency.key_of(request)
        seats = [seating.SeatRequest(**seat) for seat in body.pop("seats")]
        game_id = creation.create(
            host=self.caller, seats=seats, terms=creation.Terms(**body), idempotency_key=key
        )
        return created_reply(game_id, self.caller)


class JoinView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "joinGame",
        "Accept an invitation, or take an open seat",
        tag="lobby",
        request=forms.Join,
        example={},
        responses={200: shapes.Game},
        errors={
            403: "blocked registration_required bot_accounts_not_allowed",
            409: "game_full game_not_waiting",
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        """An open seat of a private game needs its invite code. Joining again changes nothing."""
        code = self.body(forms.Join).get("invite", "")
        return table_reply(lobby.join(game_id=id, user=self.caller, invite_code=code), self.caller)


class LeaveView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "leaveGame",
        "Decline an invitation, or leave before the start",
        tag="lobby",
        responses={204: None},
        errors={403: "not_a_player", 409: "game_not_waiting"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The seat becomes open. If you created the game, or it is your rematch, it is cancelled."""
        lobby.leave(game_id=id, user=self.caller)
        return Response(status=204)


class CancelView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "cancelGame",
        "Cancel your game before the start",
        tag="lobby",
        responses={200: shapes.Game},
        errors={403: "not_a_player not_the_host", 409: "game_not_waiting"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Cancelling again changes nothing."""
        return table_reply(lobby.cancel(game_id=id, user=self.caller), self.caller)


class FillView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "fillGame",
        "Fill your game's empty seats with bots",
        tag="lobby",
        request=forms.Fill,
        example={"level": "normal"},
        responses={200: shapes.Game},
        errors={403: "not_a_player not_the_host", 409: "game_not_waiting"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Starts the game, with a bot in each seat that is open or whose invitation is unanswered."""
        level = levels.check("level", self.body(forms.Fill).get("level", levels.DEFAULT))
        return table_reply(lobby.fill_with_bots(game_id=id, user=self.caller, level=level), self.caller)


class SeatView(ApiView):
    access = {"PUT": PLAY}
    rates = {"PUT": "new_games"}

    @operation(
        "changeSeat",
        "Open a seat of your game, or give it to someone else",
        tag="lobby",
        request=forms.SeatChange,
        example={"kind": "open"},
        responses={200: shapes.Game},
        errors={
            403: "not_a_player not_the_host blocked invitation_refused registration_required "
            "bot_accounts_not_allowed",
            409: "game_not_waiting seat_taken",
        },
    )
    def put(self, request: Request, id: UUID, n: int) -> Response:
        """For a seat in which no person has sat down. If that fills the table, the game starts."""
        selectors.check_host(*selectors.game_with_seats(id), self.caller)  # Access is judged before form.
        asked = seating.SeatRequest(**self.body(forms.SeatChange))
        return table_reply(seating.change(game_id=id, user=self.caller, number=n, asked=asked), self.caller)


class RematchView(ApiView):
    access = {"POST": PLAY}
    rates = {"POST": "new_games"}

    @operation(
        "rematchGame",
        "Offer or accept a rematch",
        tag="lobby",
        responses={201: shapes.Game},
        errors={
            403: "not_a_player blocked invitation_refused registration_required bot_accounts_not_allowed",
            409: "game_not_finished game_full game_not_waiting",
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Gives the new game. The first to ask creates it and invites the rest, who accept by asking."""
        return created_reply(rematches.offer_or_accept(game_id=id, user=self.caller), self.caller)
