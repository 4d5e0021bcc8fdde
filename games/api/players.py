"""My games and vacation; anyone's rating."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.utils.urls import replace_query_param

from accounts.models import User
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import (
    NotFound,
)
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import PLAY, READ
from games.api import forms
from games.api.shapes import players as shapes
from games.api.shapes.games import GameSummary, GameSummaryPage
from games.presentation import games, players
from games.services import selectors, syncing, vacations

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
            return Response(self._changes(query))
        if "awaiting" in query:
            inbox = selectors.inbox(me, query.get("status", ()))
            return Response(paginate(request, query, inbox, ["urgency", "id"], lambda g: games.listed(g, me)))
        seats = selectors.seats_taken_by(me, query.get("status", ()))
        return Response(
            paginate(request, query, seats, _NEWEST_SEAT_FIRST, lambda s: games.listed(s.game, me))
        )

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
        return Response(games.listed(selectors.listed_games().get(pk=id), self.caller))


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
        return Response(
            paginate(request, query, seats, _NEWEST_SEAT_FIRST, lambda s: games.listed(s.game, me))
        )


class VacationView(ApiView):
    access = {"GET": READ, "PUT": PLAY, "DELETE": PLAY}

    @operation("getVacation", "Read your vacation allowance", tag="players", responses={200: shapes.Vacation})
    def get(self, request: Request) -> Response:
        """What you spend is earned back evenly over a year."""
        return Response(players.vacation(selectors.player_of(self.caller)))

    @costly
    @operation(
        "startVacation",
        "Go on vacation",
        tag="players",
        responses={200: shapes.Vacation},
        errors={409: "no_vacation_left"},
    )
    def put(self, request: Request) -> Response:
        """Pauses your clocks until you end it or the allowance runs out. You can still move."""
        return Response(players.vacation(vacations.set_away(user=self.caller, away=True)))

    @costly
    @operation("endVacation", "Come back from vacation", tag="players", responses={200: shapes.Vacation})
    def delete(self, request: Request) -> Response:
        """Your clocks run on from where they stood."""
        return Response(players.vacation(vacations.set_away(user=self.caller, away=False)))


class LeaderboardView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getLeaderboard",
        "List players by rating",
        tag="players",
        parameters=[PageQuery],
        responses={200: shapes.ProfilePage},
    )
    def get(self, request: Request) -> Response:
        """Everyone who has finished a rated game, the best first."""
        ranked = selectors.ranked_players()
        return Response(
            paginate(request, self.query(PageQuery), ranked, ["-rating", "user_id"], players.profile)
        )


class ProfileView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation("getProfile", "Read a player's profile", tag="players", responses={200: shapes.Profile})
    def get(self, request: Request, username: str) -> Response:
        """The name may be in any case."""
        return Response(players.profile(selectors.player_of(_named(username))))


class HistoryView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getRatingHistory",
        "List a player's rated games",
        tag="players",
        parameters=[PageQuery],
        responses={200: shapes.RatingChangePage},
    )
    def get(self, request: Request, username: str) -> Response:
        """The latest first, each with its change of rating. It names no opponent and no private game."""
        seats, order = selectors.rated_seats(_named(username)), ["-finished_at", "-id"]
        return Response(paginate(request, self.query(PageQuery), seats, order, players.rating_change))


def _named(username: str) -> User:
    user = User.objects.named(username)
    if user is None:
        raise NotFound(_("Nobody has this name."))
    return user
