"""Reading tournaments."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpResponse
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiResponse
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from fivepeaks.core.api import etags
from fivepeaks.core.api.paging import paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import Invalid
from fivepeaks.core.scopes import READ
from games.tournaments import presentation, spreadsheet
from games.tournaments.api import forms, shapes
from games.tournaments.models import Tournament
from games.tournaments.services import selectors

TAG = "tournaments"
CSV = "text/csv"


def page_reply(view: ApiView, query: dict[str, Any], found: QuerySet[Tournament]) -> Response:
    order, user = ["-created_at", "-id"], view.caller
    return Response(paginate(view.request, query, found, order, lambda one: presentation.summary(one, user)))


def tournament_reply(view: ApiView, tournament_id: UUID, invite_code: str = "") -> Response:
    tournament = selectors.visible_tournament(tournament_id, view.caller, invite_code)
    field = selectors.field_of(tournament)
    headers = {"ETag": presentation.etag(tournament, field, view.caller)}
    if view.request.method != "POST" and etags.is_known(view.request, headers["ETag"]):
        return Response(status=304, headers=headers)
    return Response(presentation.full(tournament, field, view.caller), headers=headers)


class TournamentView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getTournament",
        "Read a tournament, with its standings and tables",
        tag=TAG,
        parameters=[forms.InviteQuery, *etags.HEADERS],
        responses={200: shapes.Tournament, 304: OpenApiResponse(description="It has not changed.")},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """A private one is for its organiser, its entrants and whoever has its invite code."""
        return tournament_reply(self, id, self.query(forms.InviteQuery).get("invite", ""))


class TablesView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "listTournamentTables",
        "List a tournament's tables",
        tag=TAG,
        parameters=[forms.TablesQuery],
        responses={200: shapes.TournamentTablePage},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """By round and number: all that have a game, also while their round is being dealt."""
        query = self.query(forms.TablesQuery)
        tournament = selectors.visible_tournament(id, self.caller, query.get("invite", ""))
        player = User.objects.named(query["username"]) if "username" in query else None
        if "username" in query and player is None:
            raise Invalid("username", _("Nobody has this name."))
        found = selectors.tables_of(tournament, player)
        if "round" in query:
            found = found.filter(round=query["round"])
        page = paginate(request, query, found, ["round", "number"], lambda match: match)
        return Response(page | {"results": presentation.tables(tournament, page["results"])})


class StandingsFileView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getTournamentStandingsCsv",
        "Download the standings as CSV",
        tag=TAG,
        parameters=[forms.FileQuery],
        responses={(200, CSV): OpenApiResponse(OpenApiTypes.BINARY, description="The standings.")},
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """UTF-8 with a byte order mark, and a row of column names. No cell can be taken for a formula."""
        query = self.query(forms.FileQuery)
        tournament = selectors.visible_tournament(id, self.caller, query.get("invite", ""))
        standings = presentation.standings(tournament, selectors.field_of(tournament))
        return HttpResponse(
            spreadsheet.standings_csv(standings, semicolons=query.get("semicolons", False)),
            f"{CSV}; charset=utf-8",
            headers={"Content-Disposition": f'attachment; filename="standings-{id.hex[:8]}.csv"'},
        )


class MyTournamentsView(ApiView):
    access = {"GET": READ}

    @operation(
        "listMyTournaments",
        "List your tournaments",
        tag=TAG,
        parameters=[forms.ListQuery],
        responses={200: shapes.TournamentSummaryPage},
    )
    def get(self, request: Request) -> Response:
        """Those that you organise or stand in, the newest first."""
        query = self.query(forms.ListQuery)
        found = selectors.of_user(self.caller)
        return page_reply(
            self, query, found.filter(status__in=query["status"]) if "status" in query else found
        )
