"""The log of decisions, which nobody can change."""

from datetime import datetime

from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.models import User
from games.admin import ReadOnly
from games.moderation.actions import ACTIONS, EXTENSIONS
from games.moderation.models import Decision


def decisions_for(moderator: User) -> QuerySet[Decision]:
    """Not those on a report about the moderator, whose notes may name its reporter."""
    return Decision.objects.exclude(Q(report__subject=moderator) | Q(report__subject__owner=moderator))


def describe(decision: Decision) -> str:
    facts = decision.facts
    details = [decision.subject_name] if decision.subject_name else []
    details += [f"{key} {facts[key]}" for key in ("message", "seat") if key in facts]
    if "seconds" in facts:
        details.append(f"by {EXTENSIONS.get(facts['seconds'], facts['seconds'])}")
    if "until" in facts:
        details.append(f"until {datetime.fromisoformat(str(facts['until'])):%Y-%m-%d %H:%M} UTC")
    if "old" in facts:
        details.append(f"“{facts['old']}” to “{facts['new']}”")
    return ACTIONS[decision.kind].label + (f": {', '.join(details)}" if details else "")


@admin.register(Decision)
class DecisionAdmin(ReadOnly, admin.ModelAdmin):
    list_display = ["created_at", "moderator_name", "what", "note", "report"]
    list_filter = ["kind"]
    list_select_related = ["report"]
    search_fields = ["=moderator_name", "=subject_name", "=subject__username"]
    fields = ["created_at", "moderator_name", "what", "note", "report", "facts"]

    def get_queryset(self, request: HttpRequest) -> QuerySet[Decision]:
        assert isinstance(request.user, User)
        return decisions_for(request.user)

    def what(self, decision: Decision) -> str:
        return describe(decision)
