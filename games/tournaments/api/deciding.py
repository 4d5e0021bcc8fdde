"""Creating, entering and directing tournaments."""

from uuid import UUID

from rest_framework.request import Request
from rest_framework.response import Response

from fivepeaks.core.api import PREFIX, idempotency
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import READ_OR_ANONYMOUS, ApiView
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import PLAY
from games.tournaments.api import forms, shapes
from games.tournaments.api.reading import TAG, page_reply, tournament_reply
from games.tournaments.models import Tournament
from games.tournaments.services import course, creation, director, entries, selectors


class TournamentsView(ApiView):
    access = {"GET": READ_OR_ANONYMOUS, "POST": PLAY}

    @operation(
        "listPublicTournaments",
        "Browse public tournaments",
        tag=TAG,
        parameters=[forms.ListQuery],
        responses={200: shapes.TournamentSummaryPage},
    )
    def get(self, request: Request) -> Response:
        """The newest first: by default those that are waiting or active."""
        query = self.query(forms.ListQuery)
        return page_reply(
            self, query, selectors.public(self.caller, query.get("status", Tournament.UNFINISHED))
        )

    @operation(
        "createTournament",
        "Create a tournament",
        tag=TAG,
        request=forms.NewTournament,
        example={"name": "Winter league", "format": "league", "table_size": 4, "visibility": "public"},
        responses={201: shapes.Tournament},
        errors={403: "silenced", 409: "too_many_tournaments", 422: "idempotency_key_reused"},
        parameters=[idempotency.parameter("tournament")],
    )
    def post(self, request: Request) -> Response:
        """You are its organiser. To play in it too, join it."""
        asked, key = self.body(forms.NewTournament), idempotency.key_of(request)
        tournament_id = creation.create(organiser=self.caller, asked=asked, idempotency_key=key)
        reply = tournament_reply(self, tournament_id)
        reply.status_code, reply["Location"] = 201, f"{PREFIX}tournaments/{tournament_id}"
        return reply


class _Decision(ApiView):
    access = {"POST": PLAY}
    rates = {"POST": "tournament_changes"}


class JoinView(_Decision):
    @operation(
        "joinTournament",
        "Enter a tournament",
        tag=TAG,
        request=forms.JoinTournament,
        example={},
        responses={200: shapes.Tournament},
        errors={
            403: "blocked registration_required bot_accounts_not_allowed removed_from_tournament",
            409: "tournament_not_waiting tournament_full too_many_tournaments",
        },
    )
    def post(self, request: Request, id: UUID) -> Response:
        """A private one needs its invite code. Its games begin unasked. Joining again changes nothing."""
        code = self.body(forms.JoinTournament).get("invite", "")
        entries.join(tournament_id=id, user=self.caller, invite_code=code)
        return tournament_reply(self, id)


class LeaveView(_Decision):
    @operation(
        "leaveTournament",
        "Leave a tournament",
        tag=TAG,
        responses={200: shapes.Tournament},
        errors={403: "not_an_entrant", 409: "tournament_over"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """After the start this is final: you resign its running games, and keep the points that you have."""
        entries.leave(tournament_id=id, user=self.caller)
        return tournament_reply(self, id)


class StartView(_Decision):
    @costly
    @operation(
        "startTournament",
        "Start your tournament",
        tag=TAG,
        responses={200: shapes.Tournament},
        errors={403: "not_the_organiser", 409: "too_few_entrants tournament_not_waiting"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """A large one is still `dealing` in the reply. Starting again changes nothing."""
        course.start(tournament_id=id, user=self.caller)
        director.hurry(id)
        return tournament_reply(self, id)


class RemoveView(_Decision):
    @operation(
        "removeTournamentEntrant",
        "Remove an entrant from your tournament",
        tag=TAG,
        request=forms.RemoveEntrant,
        example={"username": "Zosia"},
        responses={200: shapes.Tournament},
        errors={403: "not_the_organiser", 409: "tournament_over"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """They forfeit its running games, rank last, and can't enter again."""
        username = self.body(forms.RemoveEntrant)["username"]
        entries.remove(tournament_id=id, organiser=self.caller, username=username)
        return tournament_reply(self, id)


class CancelView(_Decision):
    @costly
    @operation(
        "cancelTournament",
        "Cancel your tournament",
        tag=TAG,
        responses={200: shapes.Tournament},
        errors={403: "not_the_organiser", 409: "tournament_over"},
    )
    def post(self, request: Request, id: UUID) -> Response:
        """Its running games are voided, and finished ones stand. Cancelling again changes nothing."""
        course.cancel(tournament_id=id, user=self.caller)
        director.hurry(id)
        return tournament_reply(self, id)
