"""Read-only, but for cancelling, which goes through the services. Moderators deal with names."""

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest

from games.admin import ReadOnly
from games.tournaments.models import Entrant, Match, Tournament
from games.tournaments.services import course


@admin.register(Tournament)
class TournamentAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["name", "organiser", "format", "status", "field_size", "round", "rounds", "created_at"]
    list_filter = ["status", "format", "visibility"]
    list_select_related = ["organiser"]
    search_fields = ["id", "name", "=organiser__username"]
    ordering = ["-created_at"]
    exclude = ["invite_code", "seed", "tallies", "idempotency_key", "request_digest"]
    actions = ["cancel"]

    def has_intervene_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("tournaments.change_tournament")

    @admin.action(description="Cancel, and void the running games", permissions=["intervene"])
    def cancel(self, request: HttpRequest, chosen: QuerySet[Tournament]) -> None:
        unfinished = chosen.filter(status__in=Tournament.UNFINISHED)
        for tournament in unfinished:
            course.cancel_as_moderator(tournament_id=tournament.pk)
            self.log_change(request, tournament, "Cancelled.")
        self.message_user(request, f"Cancelled: {len(unfinished)}.")


@admin.register(Entrant)
class EntrantAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["tournament", "user", "status", "in_field", "joined_at"]
    list_filter = ["status"]
    list_select_related = ["tournament", "user"]
    search_fields = ["tournament__id", "=user__username"]
    ordering = ["-id"]


@admin.register(Match)
class MatchAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["tournament", "round", "number", "game_id", "outcome"]
    list_select_related = ["tournament"]
    search_fields = ["tournament__id", "game__id"]
    ordering = ["-id"]
