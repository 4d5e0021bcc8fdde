"""Learning what has happened: by asking, by waiting, or from a stream."""

from functools import partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter, OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import problems
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import RateLimited
from fivepeaks.core.live import holds
from fivepeaks.core.scopes import READ
from games.api import forms
from games.api.replies import viewpoint
from games.api.shapes import games as shapes
from games.models import Game, Seat
from games.presentation import events
from games.presentation.stream import UserStream
from games.services import feed, selectors


class EventsView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "listEvents",
        "Read a game's events, or wait for the next",
        tag="events",
        parameters=[forms.EventQuery],
        responses={200: shapes.EventList},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """With `wait`, the reply is held until there is an event after `after`, or the time is up."""
        query = self.query(forms.EventQuery)
        game, seats = selectors.visible_game(id, self.caller)
        page = _events_page(game, seats, self.caller, query)
        if page["events"] or not query["wait"] > 0:
            return Response(page)
        attempt = partial(_new_events, id, self.caller, query)
        seconds = min(query["wait"], forms.MAX_WAIT_SECONDS)
        question = ("events", viewpoint(game, seats, self.caller), query["after"], query["limit"])
        return holds.attach(Response(page), holds.Hold(feed.game_topic(id), seconds, attempt, question))


def _events_page(game: Game, seats: list[Seat], user: Any, query: dict[str, Any]) -> dict[str, Any]:
    found = selectors.events_after(game, query["after"], query["limit"])
    viewer = selectors.seat_of(seats, user)
    return {
        "events": [events.event(stored, seats, viewer) for stored in found],
        "version": game.version,
        "has_more": bool(found) and found[-1].version < game.version,
    }


def _new_events(game_id: UUID, user: Any, query: dict[str, Any]) -> Any | None:
    if selectors.progress(game_id).version <= query["after"]:
        return None
    return _events_page(*selectors.visible_game(game_id, user), user, query)


class StreamView(ApiView):
    access = {"GET": READ}

    @operation(
        "streamEvents",
        "Follow all your games",
        tag="events",
        parameters=[
            OpenApiParameter(
                "Last-Event-ID",
                location=OpenApiParameter.HEADER,
                description="The last `id` that you got. Without it, the stream starts now.",
            ),
            OpenApiParameter(
                "include",
                description="Further news, such as `messages,seen`. A name that is not known is ignored.",
            ),
        ],
        responses={(200, "text/event-stream"): OpenApiResponse(OpenApiTypes.STR, "An endless stream.")},
        errors={429: "too_many_streams"},
    )
    def get(self, request: Request) -> HttpResponse:
        """Server-sent events. Each `data` is a GameEvent with `game` set, and a comment comes every 15 s.

        An event named `reset` says that `Last-Event-ID` could not be served: read your games again.
        What `include` asks for comes in events with names of their own, which their `data` repeats as `kind`.
        """
        include = ",".join(request.query_params.getlist("include")).replace(" ", "").split(",")
        stream = UserStream(self.caller.pk, include)
        opening = stream.open(request.headers.get("Last-Event-ID", "").strip())
        # The header stops nginx from buffering.
        response = HttpResponse(
            opening, content_type="text/event-stream", headers={"X-Accel-Buffering": "no"}
        )
        return holds.attach(response, holds.Stream(stream, settings.MAX_STREAMS_PER_USER, _too_many_streams))


def _too_many_streams() -> problems.Problem:
    detail = _("You have too many streams open. One carries all your games.")
    return problems.of(RateLimited(15, detail, "too_many_streams"))
