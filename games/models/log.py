"""A game's append-only history."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models.game import Game


class Move(models.Model):
    """One accepted list of actions. The set-up and the moves, in order, give the snapshot."""

    class PlayedBy(models.TextChoices):
        PERSON = "person"
        BOT = "bot"
        STAND_IN = "stand_in"
        RECORD = "record"

    game = models.ForeignKey(Game, models.CASCADE, related_name="moves", db_index=False)
    version = models.PositiveIntegerField(help_text="As the sender gave it, which identifies a retry.")
    seat = models.PositiveSmallIntegerField()
    actions = models.JSONField()
    played_by = models.CharField(max_length=8, choices=PlayedBy)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="move_version_once")]

    def __str__(self) -> str:
        return f"{self.game_id}, move at version {self.version}"


class Event(models.Model):
    """One change to a game. All of it is public, except the order in a bury's `action`."""

    class Kind(models.TextChoices):
        CREATED = "created"
        JOINED = "joined"
        LEFT = "left"
        DECLINED = "declined"
        BOT_ADDED = "bot_added"
        STARTED = "started"
        ACTION = "action"
        TIMED_OUT = "timed_out"
        FORFEITED = "forfeited"
        RESIGNED = "resigned"
        CLOCK_PAUSED = "clock_paused"
        CLOCK_RESUMED = "clock_resumed"
        CLOCK_EXTENDED = "clock_extended"
        FINISHED = "finished"
        ABORTED = "aborted"
        REMATCH = "rematch"

    game = models.ForeignKey(Game, models.CASCADE, related_name="events", db_index=False)
    version = models.PositiveIntegerField()
    # No choices here, so that a new kind needs no migration of the largest table.
    kind = models.CharField(max_length=16)
    seat = models.PositiveSmallIntegerField(null=True)
    action = models.TextField(blank=True)
    data = models.JSONField(default=dict)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        db_index=False,
        help_text="Before the start, when a seat may yet change hands: who did it.",
    )
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["game", "version"], name="event_version_once")]
        indexes = [models.Index(fields=["user"], condition=Q(user__isnull=False), name="event_by_user")]

    def __str__(self) -> str:
        return f"{self.game_id}, event {self.version}"


class FeedEntry(models.Model):
    """Something for one person's stream. One person's entries commit in the order of their ids.

    It is a run of one game's events, or else has a `kind` and `facts`, or else marks the start of the feed.
    """

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    # Pruned by age, so it needs no constraint.
    game = models.ForeignKey(
        Game, models.DO_NOTHING, null=True, related_name="+", db_index=False, db_constraint=False
    )
    first_version = models.PositiveIntegerField(default=0)
    last_version = models.PositiveIntegerField(default=0)
    kind = models.CharField(max_length=16, blank=True, db_default="")
    facts = models.JSONField(null=True)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        indexes = [models.Index(fields=["user", "id"], name="feed_by_user")]

    def __str__(self) -> str:
        return f"feed entry {self.pk}"
