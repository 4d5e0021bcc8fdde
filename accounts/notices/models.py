import base64
import re
import secrets
import uuid
from typing import Any

from django.conf import settings
from django.core.serializers.json import DjangoJSONEncoder
from django.db import models
from django.db.models import Q
from django.utils import timezone

from accounts.tokens import origins

MAX_URL_LENGTH = 2000


def new_secret() -> str:
    return "whsec_" + base64.b64encode(secrets.token_bytes(32)).decode()


class FactsEncoder(DjangoJSONEncoder):
    """Turns NUL into a space: PostgreSQL would refuse it, and fail the move that posts the notice."""

    def encode(self, o: Any) -> str:
        return re.sub(r"(\\\\)|\\u0000", lambda escape: escape[1] or " ", super().encode(o))


class Mute(models.Model):
    """A kind of notice that a user has turned off on a channel. Without a row, it is on."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False)
    channel = models.CharField(max_length=16)
    kind = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "kind", "channel"], name="notices_one_mute")]

    def __str__(self) -> str:
        return f"{self.kind} by {self.channel}"


class OptIn(models.Model):
    """A kind of notice, beyond the basic ones, that a user has asked for by name on a channel."""

    # No constraint, as release 1.0.0 deletes a user without regard to this table.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_index=False, db_constraint=False
    )
    channel = models.CharField(max_length=16)
    kind = models.CharField(max_length=32)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["user", "kind", "channel"], name="notices_one_opt_in")]

    def __str__(self) -> str:
        return f"{self.kind} by {self.channel}"


class Webhook(models.Model):
    """A user's own endpoint, or that of a registered app."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    app = models.OneToOneField(
        settings.OAUTH2_PROVIDER_APPLICATION_MODEL, models.CASCADE, null=True, blank=True, related_name="+"
    )
    #: The personal token that made it, with which it goes. No constraint, as 1.0.0 deletes tokens alone.
    token = models.ForeignKey(
        "accounts.PersonalToken",
        models.CASCADE,
        null=True,
        editable=False,
        related_name="+",
        db_constraint=False,
    )
    #: Who chose the destination, and so whose turn its deliveries take (`core.shares`).
    share = models.CharField(max_length=40, default="", db_default="", editable=False)
    url = models.CharField(max_length=MAX_URL_LENGTH)
    # Signing needs the secret itself, so it cannot be kept as a hash.
    secret = models.CharField(max_length=100, default=new_secret, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    failing_since = models.DateTimeField(null=True, blank=True)
    enabled = models.BooleanField(default=True)

    class Meta:
        constraints = [
            models.CheckConstraint(
                condition=Q(user__isnull=False, app__isnull=True) | Q(user__isnull=True, app__isnull=False),
                name="notices_webhook_has_one_owner",
            )
        ]

    def __str__(self) -> str:
        return str(self.id)


class PushKey(models.Model):
    """The one row that holds the service's VAPID key."""

    secret = models.CharField(max_length=64, editable=False)

    def __str__(self) -> str:
        return "VAPID key"


class PushSubscription(models.Model):
    """One device's address at its push service, and the keys that only the device can decrypt for."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    # No constraint, as release 1.0.0 deletes a user without regard to this table.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+", db_constraint=False)
    #: The token or sign-in that made it, with which it ends.
    origin = models.CharField(max_length=origins.MAX_LENGTH, editable=False, db_index=True)
    share = models.CharField(max_length=40, editable=False)
    endpoint = models.CharField(max_length=MAX_URL_LENGTH, editable=False)
    #: The endpoint's scheme, host and port.
    service = models.CharField(max_length=MAX_URL_LENGTH, editable=False)
    p256dh = models.CharField(max_length=87, editable=False)
    auth = models.CharField(max_length=22, editable=False)
    created_at = models.DateTimeField(default=timezone.now)
    failing_since = models.DateTimeField(null=True, blank=True)
    failures = models.PositiveIntegerField(default=0)
    #: Until then it is left alone, as its push service asked.
    resting_until = models.DateTimeField(null=True, blank=True)

    def __str__(self) -> str:
        return str(self.id)


class Delivery(models.Model):
    """One notice on its way to one destination."""

    class Status(models.TextChoices):
        PENDING = "pending"
        SENDING = "sending"
        DELIVERED = "delivered"
        DROPPED = "dropped"
        FAILED = "failed"

    #: The `webhook-id` or Message-ID, which is the same at every attempt.
    message_id = models.UUIDField(default=uuid.uuid4, editable=False)
    # No constraints in the database: a deletion at the same moment must not fail the move that posts this.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="+", db_constraint=False
    )
    webhook = models.ForeignKey(
        Webhook, models.CASCADE, null=True, related_name="deliveries", db_constraint=False, db_index=False
    )
    subscription = models.ForeignKey(
        PushSubscription,
        models.CASCADE,
        null=True,
        related_name="deliveries",
        db_constraint=False,
        db_index=False,
    )
    #: Of a push that was delivered: what it replaces.
    topic = models.CharField(max_length=32, default="", db_default="")
    channel = models.CharField(max_length=16)
    kind = models.CharField(max_length=32)
    #: What the wording is made from. Emptied when the delivery ends, since account mail holds secrets.
    facts = models.JSONField(default=dict, encoder=FactsEncoder)
    #: Deliveries in one lane go one at a time, so a slow destination cannot take every worker.
    lane = models.CharField(max_length=64)
    #: Whose turn it takes. Emptied when the delivery ends.
    share = models.CharField(max_length=40, default="", db_default="")
    status = models.CharField(max_length=16, choices=Status, default=Status.PENDING)
    #: When to try next; while sending, when the lease ends. Null once the delivery has ended.
    due_at = models.DateTimeField(null=True, default=timezone.now)
    attempts = models.PositiveIntegerField(default=0)
    outcome = models.CharField(max_length=32, blank=True)
    reply_status = models.PositiveSmallIntegerField(null=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)
    attempted_at = models.DateTimeField(null=True)

    class Meta:
        verbose_name_plural = "deliveries"
        indexes = [
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="notices_due"),
            models.Index(fields=["webhook", "created_at"], name="notices_by_webhook"),
            models.Index(
                fields=["subscription", "id"],
                condition=Q(subscription__isnull=False),
                name="notices_by_subscription",
            ),
            models.Index(
                fields=["lane", "due_at"], condition=Q(due_at__isnull=False), name="notices_due_in_lane"
            ),
            models.Index(
                fields=["share", "lane", "due_at", "id"],
                condition=Q(due_at__isnull=False),
                name="notices_due_in_share",
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                fields=["lane"], condition=Q(status="sending"), name="notices_one_per_lane"
            )
        ]

    def __str__(self) -> str:
        return f"{self.kind} by {self.channel}"
