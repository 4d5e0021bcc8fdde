"""Tournaments as they are stored. Change them only through `services`."""

import secrets
import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from fivepeaks.core import shares
from games.models import Game, StoredEdition

FEWEST_ENTRANTS = 3
MOST_ENTRANTS = 1000
MOST_ROUNDS = 30
MAX_NAME_LENGTH = 80


def new_secret() -> str:
    return secrets.token_urlsafe(16)


def _account() -> Any:
    """With no constraint, as release 1.0.0 deletes a user without regard to these tables."""
    return models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_constraint=False
    )


class Tournament(models.Model):
    class Format(models.TextChoices):
        SWISS = "swiss"
        LEAGUE = "league"

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        FINISHED = "finished"
        CANCELLED = "cancelled"

    class Reason(models.TextChoices):
        """Why it was cancelled, or finished before its last round."""

        ORGANISER = "organiser"
        MODERATOR = "moderator"
        ORGANISER_GONE = "organiser_gone"
        EXPIRED = "expired"
        TOO_FEW_ENTRANTS = "too_few_entrants"

    UNFINISHED = (Status.WAITING, Status.ACTIVE)

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    # Fixed at creation.
    name = models.CharField(max_length=MAX_NAME_LENGTH)
    organiser = _account()
    format = models.CharField(max_length=8, choices=Format)
    table_size = models.PositiveSmallIntegerField()
    rounds = models.PositiveSmallIntegerField(null=True, help_text="If left open, the start decides it.")
    turn_seconds = models.PositiveIntegerField()
    edition = models.ForeignKey(StoredEdition, models.PROTECT, related_name="+", db_index=False)
    visibility = models.CharField(max_length=8, choices=Game.Visibility, default=Game.Visibility.PRIVATE)
    max_entrants = models.PositiveSmallIntegerField(default=MOST_ENTRANTS)
    rated = models.BooleanField(default=True)
    allow_vacation = models.BooleanField()
    allow_bot_accounts = models.BooleanField(default=False)
    registered_only = models.BooleanField(default=False)
    starts_at = models.DateTimeField(null=True)
    invite_code = models.CharField(max_length=32, default=new_secret)
    seed = models.CharField(max_length=32, default=new_secret, help_text="Of every draw. A secret.")
    idempotency_key = models.CharField(max_length=255, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)
    share = models.CharField(max_length=shares.MAX_LENGTH, help_text="On whose behalf it is run.")
    created_at = models.DateTimeField(default=timezone.now)

    # Where it stands.
    status = models.CharField(max_length=16, choices=Status, default=Status.WAITING)
    reason = models.CharField(max_length=16, choices=Reason, blank=True)
    field_size = models.PositiveSmallIntegerField(default=0, help_text="Entrants who are in the standings.")
    round = models.PositiveSmallIntegerField(default=0, help_text="The last whose games have all begun.")
    dealing = models.BooleanField(default=False, help_text="Some paired tables have no game yet.")
    retitling = models.BooleanField(default=False, help_text="Some games may bear its former name.")
    tallies = models.JSONField(
        default=dict, help_text="A `scoring.Tally` by entrant, of the counted matches."
    )
    started_at = models.DateTimeField(null=True)
    ended_at = models.DateTimeField(null=True)
    version = models.PositiveIntegerField(default=0, help_text="Rises with each change to it or its rows.")
    due_at = models.DateTimeField(null=True, help_text="When the director must next look at it.")

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["organiser", "idempotency_key"],
                condition=~Q(idempotency_key=""),
                name="tournament_created_once",
            )
        ]
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="tournament_due"),
            models.Index(fields=["visibility", "status", "-created_at", "-id"], name="tournament_listing"),
        ]

    def __str__(self) -> str:
        return self.name

    @property
    def is_over(self) -> bool:
        return self.status not in Tournament.UNFINISHED

    @property
    def is_swiss(self) -> bool:
        return self.format == Tournament.Format.SWISS


class Entrant(models.Model):
    """It outlives its account, since other people's points rest on it."""

    class Status(models.TextChoices):
        ENTERED = "entered"
        LEFT = "left"
        NO_SHOW = "no_show"
        REMOVED = "removed"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="entrants", db_index=False)
    user = _account()
    status = models.CharField(max_length=8, choices=Status, default=Status.ENTERED)
    in_field = models.BooleanField(default=True, help_text="False for one who was gone before the start.")
    owes_forfeits = models.BooleanField(default=False, help_text="Out, but perhaps still seated somewhere.")
    joined_at = models.DateTimeField(default=timezone.now)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "user"], name="entrant_once")]
        indexes = [models.Index(fields=["tournament"], condition=Q(owes_forfeits=True), name="entrant_owing")]

    def __str__(self) -> str:
        return f"{self.user or 'a former player'} in {self.tournament}"


class Draw(models.Model):
    """A round's tables while their games are being dealt. Each becomes a `Match`, and then this goes."""

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="draws", db_index=False)
    round = models.PositiveSmallIntegerField()
    tables = models.JSONField(help_text="For each, its entrants' ids by seat.")
    dealt = models.PositiveSmallIntegerField(default=0)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["tournament", "round"], name="round_drawn_once")]

    def __str__(self) -> str:
        return f"the draw of round {self.round}"


class Match(models.Model):
    """One table of one round. A bye has one entrant, and no game."""

    class Outcome(models.TextChoices):
        FINISHED = "finished"
        VOIDED = "voided"
        BYE = "bye"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="matches", db_index=False)
    round = models.PositiveSmallIntegerField()
    number = models.PositiveSmallIntegerField()
    entrants = models.JSONField(help_text="Their ids, by seat.")
    game = models.OneToOneField(Game, models.PROTECT, null=True, related_name="+")
    awaits_count = models.BooleanField(default=False, help_text="Set as its game ends, to call the director.")
    outcome = models.CharField(max_length=8, choices=Outcome, blank=True, help_text="Empty until counted.")
    results = models.JSONField(default=list, help_text="A `scoring.Result` by seat, if it counts.")

    class Meta:
        verbose_name_plural = "matches"
        constraints = [models.UniqueConstraint(fields=["tournament", "round", "number"], name="match_once")]
        indexes = [
            models.Index(fields=["tournament"], condition=Q(awaits_count=True), name="match_awaits_count"),
            models.Index(fields=["tournament"], condition=Q(outcome=""), name="match_open"),
        ]

    def __str__(self) -> str:
        return f"round {self.round}, table {self.number}"


class News(models.Model):
    """Something that a few people have yet to be told."""

    class Change(models.TextChoices):
        ROUND = "round"
        FINISHED = "finished"
        CANCELLED = "cancelled"
        REMOVED = "removed"
        NO_SHOW = "no_show"

    tournament = models.ForeignKey(Tournament, models.CASCADE, related_name="news")
    change = models.CharField(max_length=16, choices=Change)
    round = models.PositiveSmallIntegerField()
    user_ids = models.JSONField()

    class Meta:
        verbose_name_plural = "news"

    def __str__(self) -> str:
        return f"{self.change}, for {len(self.user_ids)}"
