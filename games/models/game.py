import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

BOT_MUST_MOVE = Q(status="active", awaiting__isnull=True)
TITLE_HAS_NO_AUTHOR = Q(host__isnull=True, tournament__isnull=True) & ~Q(title="")
MAX_STORED_TITLE = 200


class Cause(models.TextChoices):
    """Why a seat was lost, a clock extended or a game aborted, where the event's kind doesn't say it all."""

    MODERATOR = "moderator"
    ORGANISER = "organiser"
    ACCOUNT_CLOSED = "account_closed"
    #: A guest signed in to the account of another of the game's players.
    SAME_PERSON = "same_person"
    HOST_GONE = "host_gone"
    REMATCH_DECLINED = "rematch_declined"
    # Replies show these two as kinds of event. They are stored under kinds that release 1.0.0 can show.
    SEAT_CHANGED = "seat_changed"
    REMATCH_ENDED = "rematch_ended"


class StoredEdition(models.Model):
    """An edition as its first game found it. It never changes, whatever happens to its file."""

    id = models.CharField(primary_key=True, max_length=64)
    # Text, because PostgreSQL's JSON type would reorder the keys.
    document = models.TextField()
    created_at = models.DateTimeField(default=timezone.now)

    def __str__(self) -> str:
        return self.id


class Game(models.Model):
    """A set-up and a snapshot of where its log has led. Change it only through `games.services`."""

    class Status(models.TextChoices):
        WAITING = "waiting"
        ACTIVE = "active"
        FINISHED = "finished"
        ABORTED = "aborted"

    class Visibility(models.TextChoices):
        PRIVATE = "private"
        PUBLIC = "public"

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)

    # Fixed at creation.
    edition = models.ForeignKey(StoredEdition, models.PROTECT, related_name="+", db_index=False)
    rules = models.PositiveSmallIntegerField()
    players = models.PositiveSmallIntegerField()
    setup = models.JSONField()
    salt = models.CharField(max_length=64)
    setup_hash = models.CharField(max_length=64)
    visibility = models.CharField(max_length=8, choices=Visibility, default=Visibility.PRIVATE)
    host = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_index=False
    )
    invite_code = models.CharField(max_length=32)
    idempotency_key = models.CharField(max_length=255, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)
    turn_seconds = models.PositiveIntegerField(null=True)
    default_clock = models.BooleanField(default=False, help_text="Dropped if only bots turn up.")
    allow_vacation = models.BooleanField(default=True)
    wants_rating = models.BooleanField(default=False)
    practice = models.BooleanField(default=False)
    title = models.CharField(max_length=MAX_STORED_TITLE, blank=True, db_default="", default="")
    registered_only = models.BooleanField(db_default=False, default=False)
    allow_bot_accounts = models.BooleanField(db_default=False, default=False)
    tournament = models.UUIDField(null=True, help_text="Its organiser is the host, and may have no seat.")
    created_at = models.DateTimeField(default=timezone.now)

    # Where the log has led.
    status = models.CharField(max_length=8, choices=Status, default=Status.WAITING)
    rated = models.BooleanField(default=False)
    open_seats = models.PositiveSmallIntegerField(default=0)
    state = models.TextField(blank=True)
    version = models.PositiveIntegerField(default=0)
    action_version = models.PositiveIntegerField(
        default=0, help_text="The version of the last action, or of the start: the oldest that takes a move."
    )
    action_count = models.PositiveIntegerField(default=0)
    scores = models.JSONField(null=True, help_text="By seat, so that a list needs no snapshots.")
    scores_after_actions = models.PositiveIntegerField(
        null=True, help_text="Behind `action_count` if release 1.0.0, which keeps no scores, has moved since."
    )
    result = models.JSONField(null=True)
    rematch = models.OneToOneField("self", models.SET_NULL, null=True, related_name="+")
    updated_at = models.DateTimeField(default=timezone.now)
    host_seen_at = models.DateTimeField(null=True, help_text="Only while a live table waits for players.")

    # The present turn.
    active_seat = models.PositiveSmallIntegerField(null=True)
    awaiting = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        related_name="+",
        db_index=False,
        help_text="The person who must move. Empty while a bot must, also in a person's stead.",
    )
    turn_started_at = models.DateTimeField(null=True)
    deadline = models.DateTimeField(null=True)
    clock_since = models.DateTimeField(null=True, help_text="Outages after this are yet to be given back.")
    paused_seconds = models.FloatField(null=True, help_text="What is left on a paused clock.")
    reminded = models.BooleanField(default=False)
    urgency = models.DateTimeField(null=True, help_text="Orders the inbox.")
    due_at = models.DateTimeField(null=True, help_text="When the sweep must next look at this game.")
    share = models.CharField(
        max_length=40,
        blank=True,
        db_default="",
        default="",
        help_text="While a bot must move: on whose behalf.",
    )

    class Meta:
        constraints = [
            models.UniqueConstraint(
                fields=["host", "idempotency_key"], condition=~Q(idempotency_key=""), name="game_created_once"
            )
        ]
        indexes = [
            models.Index(fields=["host"], name="game_host"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="game_due"),
            models.Index(
                fields=["awaiting", "urgency", "id"], condition=Q(awaiting__isnull=False), name="game_inbox"
            ),
            models.Index(fields=["share", "updated_at"], condition=BOT_MUST_MOVE, name="game_bot_turns"),
            models.Index(fields=["visibility", "status", "-created_at", "-id"], name="game_listing"),
            models.Index(fields=["id"], condition=TITLE_HAS_NO_AUTHOR, name="game_orphaned_title"),
        ]

    def __str__(self) -> str:
        return str(self.id)

    @property
    def bot_must_move(self) -> bool:
        return self.status == Game.Status.ACTIVE and self.awaiting_id is None

    @property
    def is_over(self) -> bool:
        return self.status in (Game.Status.FINISHED, Game.Status.ABORTED)

    @property
    def deadline_text(self) -> str | None:
        """The deadline as replies spell it, for JSON that is stored."""
        return self.deadline.isoformat().replace("+00:00", "Z") if self.deadline else None


class Seat(models.Model):
    class Kind(models.TextChoices):
        USER = "user"
        BOT = "bot"
        OPEN = "open"

    class Forfeit(models.TextChoices):
        RESIGNED = "resigned"
        TIMEOUT = "timeout"

    game = models.ForeignKey(Game, models.CASCADE, related_name="seats", db_index=False)
    number = models.PositiveSmallIntegerField()
    kind = models.CharField(max_length=8, choices=Kind)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="seats", db_index=False
    )
    invited = models.BooleanField(default=False, help_text="Named, but not yet accepted.")
    was_bot_account = models.BooleanField(db_default=False, default=False, help_text="Set as it is deleted.")
    level = models.CharField(max_length=32, blank=True)
    misses = models.PositiveSmallIntegerField(default=0, help_text="Turns timed out in a row.")
    forfeit = models.CharField(max_length=8, choices=Forfeit, blank=True)
    forfeit_cause = models.CharField(
        max_length=16, blank=True, db_default="", default="", help_text="A `Cause`, if there was one."
    )
    forfeit_version = models.PositiveIntegerField(null=True)
    forfeit_after_actions = models.PositiveIntegerField(null=True)
    seen_version = models.PositiveIntegerField(
        db_default=0, default=0, help_text="As its person last told us."
    )
    has_plan = models.BooleanField(
        db_default=False, default=False, editable=False, help_text="Its person has queued turns. A secret."
    )
    rank = models.PositiveSmallIntegerField(null=True)
    finished_at = models.DateTimeField(null=True)
    rating_before = models.IntegerField(null=True)
    rating_after = models.IntegerField(null=True)
    taken_at = models.DateTimeField(default=timezone.now, help_text="Orders a person's games.")

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["game", "number"], name="seat_number_once"),
            models.UniqueConstraint(fields=["game", "user"], name="seat_user_once"),
        ]
        indexes = [
            models.Index(fields=["user", "-taken_at", "-id"], name="seat_by_user"),
            models.Index(
                fields=["user", "finished_at", "game"],
                condition=Q(finished_at__isnull=False),
                name="seat_archive",
            ),
            models.Index(
                fields=["finished_at", "game"],
                condition=Q(finished_at__isnull=False, number=0),
                name="seat_all_finished",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.game_id}, seat {self.number}"

    @property
    def is_filled(self) -> bool:
        return self.kind != Seat.Kind.OPEN and not self.invited

    @property
    def is_bot_account(self) -> bool:
        return self.user.bot_account if self.user else self.was_bot_account

    @property
    def is_person(self) -> bool:
        """Whether a person still plays this seat."""
        return self.user_id is not None and not self.forfeit
