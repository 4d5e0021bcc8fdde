from django.db import models
from django.db.models import Q
from django.utils import timezone

from fivepeaks.core import shares
from games.models import Game


class HintRequest(models.Model):
    """A hint that someone is waiting for. It is stored so that workers can take callers in turn."""

    #: Names the game, the version and the actions: see `hints.topic`.
    topic = models.CharField(primary_key=True, max_length=100)
    game_id = models.UUIDField()
    version = models.PositiveIntegerField()
    actions = models.JSONField()
    share = models.CharField(max_length=40)
    wanted_by = models.FloatField(help_text="In seconds since 1970.")
    waiting = models.BooleanField(help_text="False once a worker has taken it, or its client has gone.")

    def __str__(self) -> str:
        return self.topic


class Analysis(models.Model):
    """What the coach has found in a finished game so far."""

    # No constraint, as release 1.0.0 deletes without regard to this table.
    game = models.OneToOneField(Game, models.CASCADE, primary_key=True, related_name="+", db_constraint=False)
    findings = models.JSONField(default=list, help_text="Those of a `bots.coach.review.Review`.")
    progress = models.FloatField(default=0)
    failures = models.PositiveIntegerField(default=0, help_text="Of the next decision's search.")
    share = models.CharField(max_length=shares.MAX_LENGTH, blank=True, help_text="Kept while it is pending.")
    due_at = models.DateTimeField(null=True, help_text="When a worker may go on. Empty once it is done.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["share", "due_at"], condition=Q(due_at__isnull=False), name="analysis_due")
        ]

    def __str__(self) -> str:
        return f"analysis of {self.pk}"

    @property
    def status(self) -> str:
        return "pending" if self.due_at else "done"
