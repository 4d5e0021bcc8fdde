from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.tokens import origins
from fivepeaks.core import shares
from games.models import Game, Seat


class Plan(models.Model):
    """A seat's latest plan. It changes only under its game's lock, and while it waits the seat `has_plan`."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        DONE = "done"
        CANCELLED = "cancelled"

    # No constraints, as release 1.0.0 deletes without regard to this table.
    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="+", db_constraint=False)
    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_constraint=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False)

    # As it was left.
    version = models.PositiveIntegerField()
    request_digest = models.CharField(max_length=64, help_text="Identifies a retry.")
    stop_on_peak = models.BooleanField(default=False)
    stop_on_end = models.BooleanField(default=False)
    origin = models.CharField(
        max_length=origins.MAX_LENGTH, help_text="The token or sign-in that it ends with."
    )
    share = models.CharField(max_length=shares.MAX_LENGTH, blank=True, help_text="Kept while it waits.")
    created_at = models.DateTimeField(default=timezone.now)

    # How far it has got.
    status = models.CharField(max_length=9, choices=Status, default=Status.WAITING)
    turns = models.JSONField(help_text="Those not played, each a `rehearsal.Turn`.")
    played = models.PositiveSmallIntegerField(default=0)
    reason = models.CharField(max_length=32, blank=True)
    about = models.JSONField(null=True, help_text="As in `reasons.Stop`.")
    due_at = models.DateTimeField(null=True, help_text="Its turn has come, and its owner has not been told.")
    updated_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["share", "due_at"], condition=Q(due_at__isnull=False), name="plan_due")
        ]

    def __str__(self) -> str:
        return f"plan of seat {self.pk}"
