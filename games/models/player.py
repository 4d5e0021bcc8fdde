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
    rated_at = models.DateTimeField(null=True)
    settled = models.BooleanField(db_default=False, default=False, help_text="Or else provisional.")
    witnesses = models.PositiveIntegerField(
        db_default=0, default=0, help_text="Rivals that count towards settling."
    )
    acquaintances = models.PositiveIntegerField(
        db_default=0, default=0, help_text="Rivals who had played a few games, settled or not."
    )
    newcomer_points = models.FloatField(
        db_default=0, default=0, help_text="Won from provisional rivals, less what was lost to them."
    )
    games_owed = models.PositiveSmallIntegerField(
        db_default=0, default=0, help_text="To be played to the end, for games left before they counted."
    )

    vacation_since = models.DateTimeField(null=True)
    vacation_until = models.DateTimeField(null=True)
    vacation_used_seconds = models.FloatField(
        default=0, help_text="Allowance that was spent and not yet earned back, as of `vacation_counted_at`."
    )
    vacation_counted_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [
            models.Index(
                fields=["-rating", "user"], condition=Q(rating__isnull=False), name="player_ranking"
            ),
            models.Index(
                fields=["-settled", "-rating", "user"],
                condition=Q(rating__isnull=False),
                name="player_ladder",
            ),
        ]

    def __str__(self) -> str:
        return f"player {self.pk}"

    def is_away(self, now: datetime) -> bool:
        return self.vacation_until is not None and now < self.vacation_until


class Rivalry(models.Model):
    """One player's account of their rated games with another."""

    # Neither has a constraint, as release 1.0.0 deletes a user without regard to them.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    rival = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False)
    points = models.FloatField(default=0, help_text="Won from the rival, less what was lost to them.")
    settled_points = models.FloatField(
        default=0, help_text="The part of it from while the rival was settled."
    )
    witnessed = models.BooleanField(default=False, help_text="The rival is one of the player's `witnesses`.")
    acquainted = models.BooleanField(default=False, help_text="The same for `acquaintances`.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "rival"], name="rivalry_once")]

    def __str__(self) -> str:
        return f"player {self.user_id} against {self.rival_id}"
