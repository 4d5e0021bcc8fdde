"""A person's own games and invitations."""

from typing import Any
from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.models import User
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import ApiView
from fivepeaks.core.scopes import PLAY, READ
from games.api import forms, list_fields
from games.api.shapes.games import GameSummary, GameSummaryPage
from games.presentation import games
from games.services import presence, selectors, syncing

_NEWEST_SEAT_FIRST = ["-taken_at", "-id"]


class MyGamesView(ApiView):
    access = {"GET": READ}

    @operation(
        "listMyGames",
        "List your games, or those that await you",
        tag="games",
        parameters=[forms.MyGamesQuery],
        responses={200: GameSummaryPage},
    )
    def get(self, request: Request) -> Response:
        """The newest first. With `awaiting=me` it is your inbox: the nearest deadline first.

        With `changed_since` it keeps a list that you hold up to date, and misses no change.
        """
        query, me = self.query(forms.MyGamesQuery), self.caller
        if "changed_since" in query:
            return _list_reply(self._changes(query), me)
        if "awaiting" in query:
            inbox = selectors.inbox(me, query.get("status", ()))
            return _list_reply(
                paginate(request, query, inbox, ["urgency", "id"], lambda g: games.listed(g, me)), me
            )
        seats = selectors.seats_taken_by(me, query.get("status", ()))
        page = paginate(request, query, seats, _NEWEST_SEAT_FIRST, lambda s: games.listed(s.game, me))
        return _list_reply(page, me)

    def _changes(self, query: dict[str, Any]) -> dict[str, Any]:
        me, limit = self.caller, query["limit"] if "limit" in self.request.query_params else forms.SYNC_PAGE
        changes = syncing.changes(me, query["changed_since"], limit)
        page: dict[str, Any] = {"results": [], "removed": changes.left, "cursor": changes.cursor}
        for game in (seat.game for seat in changes.seats):
            awaited = "awaiting" not in query or game.awaiting_id == me.pk
            if awaited and game.status in query.get("status", [game.status]):
                page["results"].append(games.listed(game, me))
            elif not changes.from_start:
                page["removed"].append(game.pk)
        if changes.from_start:
            page["reset"] = True
        if changes.has_more:
            page["next"] = replace_query_param(
                self.request.build_absolute_uri(), "changed_since", changes.cursor
            )
        return page


class SeenView(ApiView):
    access = {"PUT": PLAY}

    @operation(
        "markSeen",
        "Say how much of a game you have seen",
        tag="games",
        request=forms.Seen,
        example={"version": 2},
        responses={200: GameSummary},
        errors={403: "not_a_player"},
    )
    def put(self, request: Request, id: UUID) -> Response:
        """Lists then count the later events as `unseen`, on all your devices. It never goes back."""
        game, seats = selectors.game_with_seats(id)
        seat = selectors.own_seat(game, seats, self.caller)
        syncing.mark_seen(game, seat, self.body(forms.Seen)["version"])
        row = games.listed(selectors.listed_games().get(pk=id), self.caller)
        list_fields.add_to([row], self.caller)
        return Response(row)


class InvitationsView(ApiView):
    access = {"GET": READ}

    @operation(
        "listMyInvitations",
        "List your invitations",
        tag="lobby",
        parameters=[PageQuery],
        responses={200: GameSummaryPage},
    )
    def get(self, request: Request) -> Response:
        """Accept one with `/games/{id}/join`, or decline it with `/games/{id}/leave`."""
        query, me = self.query(PageQuery), self.caller
        seats = selectors.invitations(me)
        page = paginate(request, query, seats, _NEWEST_SEAT_FIRST, lambda s: games.listed(s.game, me))
        return _list_reply(page, me)


def _list_reply(page: dict[str, Any], me: User) -> Response:
    presence.note(me)
    list_fields.add_to(page["results"], me)
    return Response(page)
