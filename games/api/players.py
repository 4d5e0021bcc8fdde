"""My vacation; anyone's rating."""

from typing import Any

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.models import User
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.errors import NotFound
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import PLAY, READ
from games.api.shapes import players as shapes
from games.models import Player
from games.presentation import players
from games.services import selectors, vacations
from games.services.ratings import ladders


class VacationView(ApiView):
    access = {"GET": READ, "PUT": PLAY, "DELETE": PLAY}

    @operation("getVacation", "Read your vacation allowance", tag="players", responses={200: shapes.Vacation})
    def get(self, request: Request) -> Response:
        """What you spend is earned back evenly over a year."""
        return _vacation_reply(request, selectors.player_of(self.caller))

    @costly
    @operation(
        "startVacation",
        "Go on vacation",
        tag="players",
        responses={200: shapes.Vacation},
        errors={409: "no_vacation_left"},
    )
    def put(self, request: Request) -> Response:
        """Pauses your clocks until you end it or the allowance runs out. You can still move.

        Games that allow no vacation run on, and the reply names them.
        """
        return _vacation_reply(request, vacations.set_away(user=self.caller, away=True))

    @costly
    @operation("endVacation", "Come back from vacation", tag="players", responses={200: shapes.Vacation})
    def delete(self, request: Request) -> Response:
        """Your clocks run on from where they stood."""
        return _vacation_reply(request, vacations.set_away(user=self.caller, away=False))


def _vacation_reply(request: Request, player: Player) -> Response:
    token: Any = request.auth
    running_on = players.running_on(player.user, with_games=READ in token.scope.split())
    return Response(players.vacation(player) | running_on)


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
        """Every person who has finished a rated game, the best first. Provisional ratings come last."""
        return Response(_ladder_page(self, bot_accounts=False))


class BotLadderView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation(
        "getBotLadder",
        "List bot accounts by rating",
        tag="players",
        parameters=[PageQuery],
        responses={200: shapes.BotLadder},
    )
    def get(self, request: Request) -> Response:
        """Like the leaderboard, but for people's programs, with the built-in levels as fixed marks."""
        return Response(_ladder_page(self, bot_accounts=True) | {"marks": players.marks()})


def _ladder_page(view: ApiView, *, bot_accounts: bool) -> dict[str, Any]:
    ranked = ladders.ranked(bot_accounts=bot_accounts)
    return paginate(view.request, view.query(PageQuery), ranked, ladders.ORDER, players.profile)


class ProfileView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS}

    @operation("getProfile", "Read a player's profile", tag="players", responses={200: shapes.Profile})
    def get(self, request: Request, username: str) -> Response:
        """The name may be in any case."""
        return Response(players.profile(selectors.player_of(named(username))))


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
        seats, order = selectors.rated_seats(named(username)), ["-finished_at", "-id"]
        return Response(paginate(request, self.query(PageQuery), seats, order, players.rating_change))


def named(username: str) -> User:
    user = User.objects.named(username)
    if user is None:
        raise NotFound(_("Nobody has this name."))
    return user
