"""Reading a game: as it is, as it was, or once it has changed."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse, HttpResponseBase
from django.utils.translation import gettext as _
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import etags
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import Invalid
from fivepeaks.core.live import holds
from games.api import forms
from games.api.replies import game_reply, shown_to, tag_of, viewpoint
from games.api.shapes import games as shapes
from games.models import Game, Seat
from games.presentation import games, records
from games.services import feed, refusals, selectors


class GameView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getGame",
        "Read a game, or wait for your turn",
        tag="games",
        parameters=[forms.WaitingGameQuery, *etags.HEADERS],
        responses={200: shapes.Game, 304: OpenApiResponse(description="The game has not changed.")},
    )
    def get(self, request: Request, id: UUID) -> HttpResponseBase:
        """Everything that a screen needs, as you may see it. Anyone may watch a public game.

        With `wait`, the reply is held until the game changes or, with `until`, until you are to act. When the
        time is up, it is the game as it then is.
        """
        query = self.query(forms.WaitingGameQuery) if request.META.get("QUERY_STRING") else {}
        if "HTTP_IF_NONE_MATCH" in request.META and query.keys() <= {"since", "explain"}:
            tagged = selectors.version_title_and_occupants(id, self.caller)
            tag = games.etag(*tagged, self.caller.pk if self.caller else None)
            if etags.is_known(request, tag):
                return HttpResponse(status=304, headers={"ETag": tag})
        game, seats = selectors.visible_game(id, self.caller, query.get("invite", ""))
        hands = "hands" in query
        if "at" in query:
            if query["at"] > game.version:
                raise Invalid("at", _("The game is only at version %d.") % game.version)
            viewer = selectors.seat_of(seats, self.caller)
            return Response(games.earlier(game, seats, viewer, query["at"], hands=hands))
        if query.get("wait", 0) > 0:
            return _held(game, seats, self.caller, query)
        if query.keys() & {"invite", "hands"} and etags.is_known(
            request, tag := tag_of(game, seats, self.caller, hands=hands)
        ):
            return HttpResponse(status=304, headers={"ETag": tag})
        since, explain = query.get("since"), query.get("explain", False)
        return game_reply(game, seats, self.caller, since=since, hands=hands, explain=explain)


def _held(game: Game, seats: list[Seat], user: Any, query: dict[str, Any]) -> Response:
    game_id, since = game.pk, query.get("since")
    options = {"since": since, "hands": "hands" in query, "explain": query.get("explain", False)}
    invite = game.invite_code if selectors.is_invite(game, query.get("invite", "")) else ""
    known = game.version if since is None else since

    def has_come(now: Game | selectors.Progress) -> bool:
        if "until" not in query or now.version < known:
            return now.version != known
        is_over = now.status in (Game.Status.FINISHED, Game.Status.ABORTED)
        return is_over or (user is not None and now.awaiting_id == user.pk)

    def as_it_is() -> dict[str, Any]:
        return shown_to(user, *selectors.visible_game(game_id, user, invite), **options)

    def attempt() -> dict[str, Any] | None:
        return as_it_is() if has_come(selectors.progress(game_id)) else None

    if has_come(game):
        return Response(shown_to(user, game, seats, **options))
    question = ("game", viewpoint(game, seats, user), known, invite, "until" in query, *options.values())
    seconds = min(query["wait"], forms.MAX_WAIT_SECONDS)
    # An empty reply, since the last attempt always replaces it, once for all who wait together.
    return holds.attach(
        Response(), holds.Hold(feed.game_topic(game_id), seconds, attempt, question, as_it_is)
    )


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
