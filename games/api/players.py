"""My games and vacation; anyone's rating."""

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import (
    NotFound,
)
from fivepeaks.core.scopes import PLAY, READ
from games.api import forms
from games.api.shapes import players as shapes
from games.api.shapes.games import GamePage
from games.presentation import games, players
from games.services import selectors, vacations

_NEWEST_SEAT_FIRST = ["-taken_at", "-id"]


class MyGamesView(ApiView):
    access = {"GET": READ}

    @operation(
        "listMyGames",
        "List your games, or those that await you",
        tag="games",
        parameters=[forms.MyGamesQuery],
        responses={200: GamePage},
    )
    def get(self, request: Request) -> Response:
        """The newest first. With `awaiting=me` it is your inbox: the nearest deadline first."""
        query, me = self.query(forms.MyGamesQuery), self.caller
        if "awaiting" in query:
            inbox = selectors.inbox(me, query.get("status"))
            return Response(paginate(request, query, inbox, ["urgency", "id"], lambda g: games.listed(g, me)))
        seats = selectors.seats_taken_by(me, query.get("status"))
        return Response(
            paginate(request, query, seats, _NEWEST_SEAT_FIRST, lambda s: games.listed(s.game, me))
        )


class InvitationsView(ApiView):
    access = {"GET": READ}

    @operation(
        "listMyInvitations",
        "List your invitations",
        tag="lobby",
        parameters=[PageQuery],
        responses={200: GamePage},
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
