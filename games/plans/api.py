"""Composing, leaving and withdrawing a plan."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from accounts.tokens import Token, origins
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import ApiView
from fivepeaks.core.scopes import PLAY, READ
from games.api import forms
from games.api.shapes.games import Game
from games.plans import presentation, services, shapes
from games.presentation import explanations, lean
from games.services import selectors

TAG = "games"
_EXAMPLE = {"version": 2, "turns": [["march:-1,-1", "collect"], ["camp:rest"]]}
_ERRORS = {
    403: "not_a_player",
    409: "game_not_active stale_version not_your_turn",
    422: "illegal_action reveal_barrier",
}


class PlanView(ApiView):
    access = {"GET": READ, "PUT": PLAY, "DELETE": PLAY}
    rates = {"PUT": "plans"}

    @operation(
        "getPlan", "Read your plan", tag=TAG, responses={200: shapes.QueuedPlan}, errors={403: "not_a_player"}
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Your latest one in this game, also once it has ended. If you have left none, it is a 404."""
        return Response(presentation.plan(services.read(game_id=id, user=self.caller)))

    @operation(
        "setPlan",
        "Queue your next turns",
        tag=TAG,
        request=shapes.NewPlan,
        example=_EXAMPLE,
        responses={200: shapes.QueuedPlan},
        errors=_ERRORS,
    )
    def put(self, request: Request, id: UUID) -> Response:
        """Each is played as your move when its turn comes, if it still goes as its preview did.

        It replaces your earlier plan. In your own turn, the first is played at once. If you get no reply,
        send the same body again: no turn is played twice.
        """
        selectors.own_seat(*selectors.game_with_seats(id), self.caller)  # Access is judged before form.
        assert isinstance(request.auth, Token)
        asked, origin = self.body(shapes.NewPlan), origins.of(request.auth)
        return Response(
            presentation.plan(services.leave(game_id=id, user=self.caller, origin=origin, **asked))
        )

    @operation(
        "withdrawPlan",
        "Withdraw your plan",
        tag=TAG,
        responses={200: shapes.QueuedPlan},
        errors={403: "not_a_player"},
    )
    def delete(self, request: Request, id: UUID) -> Response:
        """The reply says how many of its turns were played first. One that has ended stays as it is."""
        return Response(presentation.plan(services.withdraw(game_id=id, user=self.caller)))


class PlanPreviewView(ApiView):
    access = {"POST": PLAY}
    rates = {"POST": "plans"}

    @operation(
        "previewPlan",
        "See where your next turns would lead",
        tag=TAG,
        parameters=[forms.SinceQuery, forms.ExplainQuery],
        request=shapes.PlanDraft,
        example=_EXAMPLE,
        responses={200: Game},
        errors=_ERRORS,
    )
    def post(self, request: Request, id: UUID) -> Response:
        """The game as if the rivals passed, with a `prompt` for your next decision. Nothing is stored."""
        game, seats = selectors.game_with_seats(id)
        seat = selectors.own_seat(game, seats, self.caller)
        state = services.preview(game=game, seat=seat, **self.body(shapes.PlanDraft))
        shown = presentation.previewed(game, seats, seat, state)
        if self.query(forms.ExplainQuery).get("explain"):
            shown |= explanations.of_position(state, seat.number)
        if (since := self.query(forms.SinceQuery).get("since")) is not None:
            lean.since(since, shown, game, seats, seat)
        return Response(shown)
