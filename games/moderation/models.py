"""These outlive what they are about, so they copy names, and no constraint ties them to users or games."""

from typing import Any

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models import Q
from django.utils import timezone


def _someone() -> Any:
    return models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", db_constraint=False
    )


class Report(models.Model):
    class About(models.TextChoices):
        PERSON = "person"
        NAME = "name"
        MESSAGE = "message"
        TITLE = "title"

    class Status(models.TextChoices):
        OPEN = "open"
        UPHELD = "upheld"
        DISMISSED = "dismissed"

    reporter = _someone()
    by_moderator = models.BooleanField(default=False, help_text="Opened in the admin, by its reporter.")
    subject = _someone()
    subject_name = models.CharField(max_length=64, blank=True, help_text="As it was.")
    about = models.CharField("topic", max_length=16, choices=About)
    reason = models.TextField()
    game_id = models.UUIDField(null=True)
    tournament_id = models.UUIDField(null=True)
    message_id = models.BigIntegerField(null=True)
    evidence = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    idempotency_key = models.CharField(max_length=255, blank=True)
    request_digest = models.CharField(max_length=64, blank=True)
    status = models.CharField(max_length=16, choices=Status, default=Status.OPEN)
    created_at = models.DateTimeField(default=timezone.now)
    closed_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ("view", "add")
        permissions = [
            ("close_report", "Can dismiss, close and reopen a report"),
            ("remove_message", "Can remove and restore a message"),
            ("silence_person", "Can silence a person"),
            ("rename_person", "Can rename a person"),
            ("suspend_person", "Can suspend and reinstate a person"),
            ("intervene_in_game", "Can forfeit a seat, extend a clock and void a game"),
            ("remove_title", "Can remove a game's title or a tournament's name"),
        ]
        indexes = [models.Index(fields=["id"], condition=Q(status="open"), name="report_queue")]

    def __str__(self) -> str:
        return f"Report {self.pk}"


class Decision(models.Model):
    """The log: one thing that a moderator did."""

    kind = models.CharField(max_length=32)
    report = models.ForeignKey(Report, models.SET_NULL, null=True, related_name="decisions")
    moderator = _someone()
    moderator_name = models.CharField(max_length=64)
    subject = _someone()
    subject_name = models.CharField(max_length=64, blank=True)
    note = models.TextField(blank=True, help_text="Told to those concerned.")
    facts = models.JSONField(default=dict, encoder=DjangoJSONEncoder)
    created_at = models.DateTimeField(default=timezone.now)

    class Meta:
        default_permissions = ("view",)

    def __str__(self) -> str:
        return f"Decision {self.pk}"


class Recipient(models.Model):
    """Someone who is told of a decision."""

    class Role(models.TextChoices):
        #: It was done to them, or to their game.
        CONCERNED = "concerned"
        #: It was done to their bot account.
        OWNER = "owner"
        #: It closed their report. They learn nothing else of it.
        REPORTER = "reporter"

    decision = models.ForeignKey(Decision, models.CASCADE, related_name="recipients")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False)
    role = models.CharField(max_length=16, choices=Role)
    report = models.ForeignKey(Report, models.CASCADE, null=True, related_name="+", help_text="A reporter's.")

    class Meta:
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.role} of decision {self.decision_id}"
