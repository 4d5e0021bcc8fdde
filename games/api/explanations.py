"""What may be done and why not, and what the points are for."""

from typing import Any
from uuid import UUID

from drf_spectacular.utils import OpenApiExample
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from games.api import forms
from games.api.shapes import games as shapes
from games.api.shapes.scores import ScoreSheet
from games.models import snapshots
from games.presentation import explanations, games, scores
from games.services import selectors


class ActionsView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "listActions",
        "List your legal actions",
        tag="games",
        parameters=[forms.ExplainQuery],
        responses={200: shapes.ActionList},
        examples=[
            OpenApiExample(
                "One of the first actions",
                {
                    "version": 2,
                    "actions": [
                        {
                            "id": "walk:-1,0",
                            "kind": "move",
                            "label": "Walk to A4: 1 mushroom",
                            "reveals": False,
                            "card": "walk",
                            "target": "-1,0",
                            "target_name": "A4",
                            "path": ["0,1", "-1,0"],
                        }
                    ],
                },
                response_only=True,
            )
        ],
    )
    def get(self, request: Request, id: UUID) -> Response:
        """The same actions as in the game's `prompt`."""
        game, seats = selectors.visible_game(id, self.caller)
        state = snapshots.read(game) if self.caller and game.awaiting_id == self.caller.pk else None
        shown: dict[str, Any] = {"version": game.version}
        shown["actions"] = games.actions(state, state.legal()) if state else []
        if self.query(forms.ExplainQuery).get("explain"):
            shown |= explanations.of_stored(game, selectors.seat_of(seats, self.caller), state)
        return Response(shown)


class ScoresView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation("getScores", "Read the scores, item by item", tag="games", responses={200: ScoreSheet})
    def get(self, request: Request, id: UUID) -> Response:
        """As the game stands. Once it is finished, also the ranks and the reason for the ending."""
        return Response(scores.sheet(*selectors.visible_game(id, self.caller)))
