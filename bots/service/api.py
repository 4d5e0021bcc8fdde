import time
from functools import partial
from uuid import UUID

from django.conf import settings
from django.http import HttpResponseBase
from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bots import tasks
from bots.levels import LEVELS
from bots.service import hints
from fivepeaks.core import limits
from fivepeaks.core.api import problems
from fivepeaks.core.api.fields import Integer, List, Text
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import PUBLIC, ApiView
from fivepeaks.core.broker.tasks import send
from fivepeaks.core.errors import Conflict, Forbidden, Unavailable
from fivepeaks.core.live import holds
from fivepeaks.core.scopes import PLAY
from games.api import forms
from games.api.shapes.games import Action
from games.api.shapes.members import many, number, text
from games.services import moves, selectors


class Bot(serializers.Serializer):
    id = text("A seat's `level`.")
    name = text()
    description = text()


class BotList(serializers.Serializer):
    results = many(Bot, "The weakest first.")


class HintQuestion(serializers.Serializer):
    version = Integer(
        required=False, min_value=0, max_value=forms.MAX_VERSION, help_text="By default the present."
    )
    actions = List(
        child=Text(max_length=200),
        required=False,
        max_length=forms.MAX_ACTIONS,
        help_text="Actions that you are previewing: the hint is for what follows them.",
    )


class Plan(serializers.Serializer):
    actions = many(Action, "Up to the end of the turn, or to an action that reveals.")
    win_chance = serializers.FloatField(required=False, help_text="Yours if you play it, from 0 to 1.")
    reason = text("A sentence on what it does, and what it is heading for.", optional=True)
    goal = text("The id of the field that it is heading for.", optional=True)


class Hint(serializers.Serializer):
    version = number()
    actions = many(Action, "The best next actions, the best first.")
    plans = many(Plan, "For each of those, how the bot would go on.")


class BotsView(ApiView):
    access = {"GET": PUBLIC}

    @operation("listBots", "List the bots", tag="bots", responses={200: BotList})
    def get(self, request: Request) -> Response:
        """A bot sees only what a person in its seat would."""
        levels = [
            {"id": level.id, "name": _(level.name), "description": _(level.description)}
            for level in LEVELS.values()
        ]
        return Response({"results": levels})


class HintView(ApiView):
    access = {"POST": PLAY}

    @operation(
        "getHint",
        "Ask the bot what it would do",
        tag="bots",
        request=HintQuestion,
        example={},
        responses={200: Hint},
        errors={
            403: "not_a_player hints_not_allowed",
            409: "game_not_active stale_version not_your_turn",
            422: "illegal_action reveal_barrier",
            503: "hint_unavailable",
        },
    )
    def post(self, request: Request, id: UUID) -> HttpResponseBase:
        """Only on your turn, and only in an unrated game against bots alone. It takes a second or two."""
        game, seats = selectors.game_with_seats(id)
        seat = selectors.own_seat(game, seats, self.caller)
        body = self.body(HintQuestion)
        if any(other.is_person for other in seats if other is not seat):
            raise Forbidden("hints_not_allowed", _("There are no hints while another person plays."))
        if game.rated:
            raise Forbidden("hints_not_allowed", _("There are no hints in a game that counts for a rating."))
        actions = body.get("actions", [])
        state = moves.preview(
            game=game, seat=seat, version=body.get("version", game.version), actions=actions
        )
        if actions and (state.ended or state.step == "play_card"):
            raise Conflict("not_your_turn", _("Your turn is over after these actions."))
        limits.spend("hints", f"user:{self.caller.person_id}")
        key = hints.topic(id, game.version, actions)
        attempt = partial(hints.ready, key, game.version, state)
        if hint := attempt():
            return Response(hint)
        too_late = problems.of(Unavailable(_("The bots are busy. Ask again."), "hint_unavailable")).response()
        seconds = settings.HINT_SECONDS
        wanted_by = time.time() + seconds
        alone = hints.ask(id, game.version, actions, wanted_by)
        if not send(tasks.work_out_hint, str(id), game.version, actions, wanted_by, expires=seconds):
            return too_late
        abandon = partial(hints.abandon, key, wanted_by) if alone else None
        return holds.attach(too_late, holds.Hold(key, seconds, attempt, abandon=abandon))
