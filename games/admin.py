"""Read-only, because only the services may change a game. A live game's secrets are not shown."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest

from games import engine
from games.models import Event, Game, Move, Outage, Player, Seat, StoredEdition


class ReadOnly:
    def has_add_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False


class SeatInline(ReadOnly, admin.TabularInline):
    model = Seat
    fields = ["number", "kind", "user", "level", "invited", "misses", "forfeit", "rank"]


@admin.register(Game)
class GameAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["id", "status", "players", "version", "awaiting", "deadline", "updated_at"]
    list_filter = ["status", "visibility", "rated", "practice"]
    list_select_related = ["awaiting"]
    search_fields = ["id", "=seats__user__username"]
    ordering = ["-created_at"]
    exclude = ["setup", "state", "salt", "invite_code"]
    inlines = [SeatInline]


@admin.register(Seat)
class SeatAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["game_id", "number", "kind", "user", "level", "forfeit", "rank"]
    list_select_related = ["user"]
    search_fields = ["game__id", "=user__username"]
    ordering = ["-id"]


@admin.register(Move)
class MoveAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["game_id", "version", "seat", "public_actions", "played_by", "created_at"]
    fields = ["game", "version", "seat", "public_actions", "played_by", "created_at"]
    search_fields = ["game__id"]
    show_full_result_count = False

    @admin.display(description="actions")
    def public_actions(self, move: Move) -> str:
        return " ".join(map(engine.public_action, move.actions))


@admin.register(Event)
class EventAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["game_id", "version", "kind", "seat", "created_at"]
    exclude = ["action"]
    search_fields = ["game__id"]
    show_full_result_count = False


@admin.register(Player)
class PlayerAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["user", "rating", "rated_games", "vacation_until"]
    search_fields = ["=user__username"]


@admin.register(Outage, StoredEdition)
class PlainAdmin(ReadOnly, admin.ModelAdmin):
    pass
