"""No constraint in the database names a user, since release 1.0.0 deletes users without regard to these."""

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from games.models import Game


class Message(models.Model):
    """Written under its game's lock, so one game's messages commit in the order of their ids."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    author = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False
    )
    text = models.TextField()
    idempotency_key = models.CharField(max_length=255, blank=True)
    removed = models.BooleanField(default=False, help_text="By a moderator, who can put it back.")
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(
                fields=["game", "author", "idempotency_key"],
                condition=~Q(idempotency_key=""),
                name="message_posted_once",
            )
        ]
        indexes = [models.Index(fields=["game", "id"], name="message_by_game")]

    def __str__(self) -> str:
        return f"message {self.pk}"


class Reader(models.Model):
    """How one person follows one game's messages. Without a row, they have seen none and muted nothing."""

    game = models.ForeignKey(Game, models.CASCADE, related_name="+", db_index=False)
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False)
    seen = models.BigIntegerField(default=0, help_text="The id of the last message that they have seen.")
    muted = models.BooleanField(default=False)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(fields=["game", "user"], name="reader_once")]

    def __str__(self) -> str:
        return f"a reader of {self.game_id}"


class Silence(models.Model):
    """A time for which a person, and their bot accounts, may write no message, title or tournament's name."""

    user = models.OneToOneField(
        settings.AUTH_USER_MODEL, models.CASCADE, primary_key=True, related_name="+", db_constraint=False
    )
    until = models.DateTimeField()

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"a silence until {self.until}"
