from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.response import Response

from bots import models, tasks
from bots.coach.review import GRADES
from bots.service import analyses, reports
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.broker.tasks import wake
from fivepeaks.core.errors import NotFound
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import PLAY
from games.api.shapes.games import Action
from games.api.shapes.members import flag, game_id, many, number, numbers, text, texts
from games.models import Game, Seat
from games.services import refusals, selectors

_STATUS = "`pending` or `done`."


def _chances(about: str, *, required: bool = True) -> serializers.ListField:
    return serializers.ListField(child=serializers.FloatField(), required=required, help_text=about)


class AnalysedTurn(serializers.Serializer):
    """The members from `decision_version` on come with a `loss`, and are about the turn's worst decision."""

    version = number("The game's, after the turn.")
    seat = number()
    round = number()
    played_by = text("Who finished the turn: `person`, `bot`, `stand_in` or `record`.")
    win_chances = _chances("By seat, after the turn, adding up to 1. A seat that has left has none.")
    loss = serializers.FloatField(
        help_text="The win chance that the turn gave up, from 0 to 1, judged by what its seat could see."
    )
    better = texts("The ids of a better plan's actions, from the turn's start. Empty if `loss` is 0.")
    grade = text(
        "By `loss`: " + ", ".join(f"`{grade}` from {least}" for grade, least in GRADES.items()) + ".",
        optional=True,
    )
    unjudged = flag("Its seat had left the game, or the search failed.", optional=True)
    decision_version = number("Read the game `at` this version to show the two plans.", optional=True)
    played_actions = many(Action, "What was played there, to the turn's end or a reveal.", optional=True)
    better_actions = many(Action, "The better plan from there: the last actions of `better`.", optional=True)
    points_lost = serializers.FloatField(
        required=False, help_text="In the final lead that was to be expected."
    )
    reason = text("What the better plan does, and what it is heading for.", optional=True)
    goal = text("The id of the field that it is heading for.", optional=True)


class Analysis(serializers.Serializer):
    status = text(_STATUS)
    progress = serializers.FloatField(help_text="From 0 to 1.")
    turns = many(AnalysedTurn, "Every whole turn, in order. Empty until it is done.")
    start_win_chances = _chances("By seat, before the first turn.", required=False)
    turning_points = numbers("The versions of up to three turns that changed the game most.", optional=True)


class ExportedAnalysis(serializers.Serializer):
    """The game's `analysis` has the rest."""

    game = game_id()
    status = text(_STATUS)
    address_hash = text(
        "While one that you asked for is pending: a keyed hash of your address.", optional=True
    )


class AnalysisView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS, "POST": PLAY}

    @costly
    @operation(
        "getAnalysis",
        "Read the analysis of a finished game",
        tag="bots",
        responses={200: Analysis},
        errors={409: "game_not_finished"},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Everyone's win chance turn by turn, what each turn gave up, and the better plan.

        It is not found until someone has asked for it. While it is `pending`, read it every second or two.
        """
        game, seats = self._finished(id)
        analysis = models.Analysis.objects.filter(game=game).first()
        if analysis is None:
            raise NotFound(_("Nobody has asked for an analysis of this game yet."))
        return Response(reports.report(analysis, game, seats))

    @costly
    @operation(
        "requestAnalysis",
        "Ask for the analysis of a finished game",
        tag="bots",
        responses={200: Analysis},
        errors={409: "game_not_finished"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Anyone who may see the game may ask. It is analysed once, so asking again only reads the result.

        It takes under a minute while the bots have nothing else to do.
        """
        game, seats = self._finished(id)
        analysis = analyses.request(game, self.caller)
        if analysis.due_at:
            wake(tasks.analyse)
        return Response(reports.report(analysis, game, seats))

    def _finished(self, game_id: UUID) -> tuple[Game, list[Seat]]:
        game, seats = selectors.visible_game(game_id, self.caller)
        if game.status != Game.Status.FINISHED:
            raise refusals.not_finished()
        return game, seats
