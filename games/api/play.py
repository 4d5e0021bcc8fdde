"""Playing a game."""

from uuid import UUID

from rest_framework.exceptions import ValidationError
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import ApiView
from fivepeaks.core.errors import (
    Refusal,
)
from fivepeaks.core.scopes import PLAY
from games.api import forms
from games.api.replies import table_reply
from games.api.shapes import games as shapes
from games.presentation import explanations, games, lean
from games.services import leaving, moves, selectors

_MOVE = {"version": 2, "actions": ["march:-1,-1", "collect"]}
_MOVE_ERRORS = {
    403: "not_a_player",
    409: "game_not_active stale_version not_your_turn",
    422: "illegal_action reveal_barrier",
}


class MovesView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "submitMove",
        "Play one or more actions",
        tag="games",
        parameters=[forms.GameReplyQuery],
        request=forms.Move,
        example=_MOVE,
        responses={200: shapes.Game},
        errors=_MOVE_ERRORS,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """If you get no reply, send the same body again: a move that was accepted is never played twice."""
        try:
            move, query = self.body(forms.Move), self.query(forms.GameReplyQuery)
        except (ValidationError, Refusal):
            # Access is judged before form. Doing that here spares a good move the second read.
            selectors.own_seat(*selectors.game_with_seats(id), self.caller)
            raise
        return table_reply(moves.submit(game_id=id, user=self.caller, **move), self.caller, **query)


class PreviewView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "previewMove",
        "See where actions would lead",
        tag="games",
        parameters=[forms.SinceQuery, forms.ExplainQuery],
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
            shown |= explanations.of_position(state, seat.number, move["actions"][-1])
        if (since := self.query(forms.SinceQuery).get("since")) is not None:
            lean.since(since, shown, game, seats, seat)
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
