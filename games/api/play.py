"""Reading a game and playing it."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse, HttpResponseBase
from django.utils.http import parse_etags
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import (
    Invalid,
    Refusal,
)
from fivepeaks.core.scopes import PLAY
from games.api import forms
from games.api.replies import game_reply, table_reply
from games.api.shapes import games as shapes
from games.models import Game
from games.presentation import games, obstacles, records
from games.services import leaving, moves, refusals, selectors

_MOVE = {"version": 2, "actions": ["march:-1,-1", "collect"]}
_MOVE_ERRORS = {
    403: "not_a_player",
    409: "game_not_active stale_version not_your_turn",
    422: "illegal_action reveal_barrier",
}


class GameView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getGame",
        "Read a game",
        tag="games",
        parameters=[
            forms.GameQuery,
            OpenApiParameter(
                "If-None-Match", location=OpenApiParameter.HEADER, description="An earlier ETag."
            ),
            OpenApiParameter("ETag", location=OpenApiParameter.HEADER, response=[200, 304]),
        ],
        responses={200: shapes.Game, 304: OpenApiResponse(description="The game has not changed.")},
    )
    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        """Everything that a screen needs, as you may see it. Anyone may watch a public game."""
        query = self.query(forms.GameQuery) if request.META.get("QUERY_STRING") else {}
        known = request.META.get("HTTP_IF_NONE_MATCH")
        if known and not query and (tag := self._unchanged(id, known)):
            return HttpResponse(status=304, headers={"ETag": tag})
        game, seats = selectors.visible_game(id, self.caller, query.get("invite", ""))
        if "at" not in query:
            return game_reply(game, seats, self.caller)
        if query["at"] > game.version:
            raise Invalid("at", _("The game is only at version %d.") % game.version)
        return Response(games.earlier(game, seats, selectors.seat_of(seats, self.caller), query["at"]))

    def _unchanged(self, game_id: UUID, known: str) -> str | None:
        version, occupants = selectors.version_and_occupants(game_id, self.caller)
        tag = games.etag(version, occupants, self.caller.pk if self.caller else None)
        # A compressing proxy makes tags weak.
        return tag if tag in (each.removeprefix("W/") for each in parse_etags(known)) else None


class MovesView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "submitMove",
        "Play one or more actions",
        tag="games",
        request=forms.Move,
        example=_MOVE,
        responses={200: shapes.Game},
        errors=_MOVE_ERRORS,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """If you get no reply, send the same body again: a move that was accepted is never played twice."""
        return table_reply(moves.submit(game_id=id, user=self.caller, **self._move(id)), self.caller)

    def _move(self, game_id: UUID) -> dict[str, Any]:
        try:
            return self.body(forms.Move)
        except (ValidationError, Refusal):
            # Access is judged before form. Doing that here spares a good move the second read.
            selectors.own_seat(*selectors.game_with_seats(game_id), self.caller)
            raise


class PreviewView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "previewMove",
        "See where actions would lead",
        tag="games",
        parameters=[forms.ExplainQuery],
        request=forms.Move,
        example=_MOVE,
        responses={200: shapes.Game},
        errors=_MOVE_ERRORS,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Nothing is stored. To offer undo, preview a growing list of actions and submit it once."""
        game, seats = selectors.game_with_seats(id)
        seat = selectors.own_seat(game, seats, self.caller)
        move = self.body(forms.Move)
        state = moves.preview(game=game, seat=seat, **move)
        shown = games.previewed(game, seats, seat, state)
        if self.query(forms.ExplainQuery).get("explain"):
            shown["unavailable"] = obstacles.after(state, seat.number, move["actions"][-1])
        return Response(shown)


class ResignView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "resignGame",
        "Resign",
        tag="games",
        responses={200: shapes.Game},
        errors={403: "not_a_player", 409: "game_not_active"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """You rank last, and a bot plays your seat on. Before the start, this is the same as leaving."""
        return table_reply(leaving.resign(game_id=id, user=self.caller), self.caller)


class RecordView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getRecord",
        "Download a finished game",
        tag="games",
        responses={200: shapes.GameRecord},
        errors={409: "game_not_finished"},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The set-up, every action, and the salt that proves the set-up was fixed from the start."""
        game, seats = selectors.visible_game(id, self.caller)
        if game.status != Game.Status.FINISHED:
            raise refusals.not_finished()
        return Response(records.record(game, seats))
