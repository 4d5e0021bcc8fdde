"""The sandbox for client authors."""

from typing import Any

from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiExample
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.serializers import Serializer

from fivepeaks.core.api.fields import Integer, Text
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import PUBLIC, ApiView
from fivepeaks.core.encoding import present
from fivepeaks.core.errors import (
    Invalid,
)
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import PLAY
from games import engine
from games.api.forms import MAX_VERSION
from games.api.replies import created_reply
from games.api.shapes import games as shapes
from games.api.shapes.members import many, number, text
from games.scenarios import SCENARIOS
from games.services import levels, practice

MAX_RECORD_ACTIONS = 3000
MAX_SETUP_ITEMS = 2000


class Scenario(Serializer):
    id = text()
    description = text()
    players = number()
    prompt = text("The `kind` of the prompt that awaits you. Absent if the game is over.", optional=True)


class ScenarioList(Serializer):
    results = many(Scenario)


class PracticeRecord(Serializer):
    """A game or its beginning. Other members of a downloaded record, such as `forfeits`, are ignored."""

    format = Text(max_length=64, help_text="`fivepeaks-record/1`")
    rules = Integer(required=False)
    edition = Text(max_length=64, help_text="One that this server knows.")
    edition_data = serializers.DictField(required=False, help_text="If given, it must match the server's.")
    players = Integer(min_value=2, max_value=5)
    setup = shapes.Setup()
    actions = serializers.ListField(
        child=Text(max_length=200, trim_whitespace=False),
        max_length=MAX_RECORD_ACTIONS,
        help_text="Cut the list short to start from an earlier position.",
    )

    def to_internal_value(self, data: Any) -> Any:
        # DRF checks each item of a list before its length, which for a body full of them takes seconds.
        for name, limit in (("setup", MAX_SETUP_ITEMS), ("actions", MAX_RECORD_ACTIONS)):
            if isinstance(data, dict) and _count_items(data.get(name)) > limit:
                raise serializers.ValidationError({name: [_("It has more than %d items.") % limit]})
        return super().to_internal_value(data)


def _count_items(value: Any) -> int:
    if isinstance(value, dict):
        value = list(value.values())
    return len(value) + sum(map(_count_items, value)) if isinstance(value, list) else 0


class NewPracticeGame(Serializer):
    """Give one of `scenario`, `record` and `game`."""

    scenario = Text(required=False, max_length=64, help_text="An id from `GET /scenarios`.")
    record = PracticeRecord(required=False)
    game = serializers.UUIDField(
        required=False, help_text="A finished game that you may see, to play on from."
    )
    at = Integer(
        required=False,
        min_value=1,
        max_value=MAX_VERSION,
        help_text="With `game`: the version to play on from. By default its start.",
    )
    seat = Integer(
        required=False,
        min_value=0,
        max_value=4,
        help_text="Yours. By default the one that must act, or 0 if the game is over.",
    )
    level = Text(
        required=False, max_length=32, help_text="For the bots: an id from `GET /bots`. By default `easy`."
    )


class ScenariosView(ApiView):
    access = {"GET": PUBLIC}

    @operation("listScenarios", "List the scenarios", tag="sandbox", responses={200: ScenarioList})
    def get(self, request: Request) -> Response:
        """Positions to start a practice game from: one for each kind of prompt, and some near the end."""
        listed = [
            present(id=one.id, description=_(one.description), players=one.record.players, prompt=one.prompt)
            for one in SCENARIOS.values()
        ]
        return Response({"results": listed})


class PracticeGamesView(ApiView):
    access = {"POST": PLAY}
    rates = {"POST": "practice_games"}

    @costly
    @operation(
        "createPracticeGame",
        "Create a practice game",
        tag="sandbox",
        request=NewPracticeGame,
        responses={201: shapes.Game},
        errors={404: "not_found", 409: "game_not_finished"},
        examples=[
            OpenApiExample("A kind of prompt", {"scenario": "keep"}, request_only=True),
            OpenApiExample("The end of a game", {"scenario": "last_turn"}, request_only=True),
        ],
    )
    def post(self, request: Request) -> Response:
        """A private, unrated game with no clock, and bots in the other seats.

        The recorded actions are its first events, with `played_by` set to `record`.
        """
        body = self.body(NewPracticeGame)
        game_id = practice.create(
            user=self.caller,
            record=_chosen_record(body, self.caller),
            seat=body.get("seat"),
            level=body.get("level", levels.DEFAULT),
        )
        return created_reply(game_id, self.caller)


def _chosen_record(body: dict[str, Any], user: Any) -> engine.Record:
    if len(body.keys() & {"scenario", "record", "game"}) != 1:
        raise Invalid("scenario", _("Give one of a scenario, a record and a game."))
    if "game" in body:
        return practice.record_so_far(user=user, game_id=body["game"], version=body.get("at", 1))
    if "record" in body:
        return practice.read_record(body["record"])
    if body["scenario"] not in SCENARIOS:
        raise Invalid("scenario", _("There is no such scenario. GET /scenarios lists them."))
    return SCENARIOS[body["scenario"]].record
