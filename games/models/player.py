from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone


class Player(models.Model):
    """What games know of a user: a rating and a vacation. Made when either is first needed."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="player"
    )
    mu = models.FloatField(null=True)
    sigma = models.FloatField(null=True)
    rating = models.IntegerField(null=True)
    rated_games = models.PositiveIntegerField(default=0)
    rated_wins = models.PositiveIntegerField(default=0)

    vacation_since = models.DateTimeField(null=True)
    vacation_until = models.DateTimeField(null=True)
    vacation_used_seconds = models.FloatField(
        default=0, help_text="Allowance that was spent and not yet earned back, as of `vacation_counted_at`."
    )
    vacation_counted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(fields=["-rating", "user"], condition=Q(rating__isnull=False), name="player_ranking")
        ]

    def __str__(self) -> str:
        return f"player {self.pk}"

    def is_away(self, now: datetime) -> bool:
        return self.vacation_until is not None and now < self.vacation_until
