"""The bodies of requests and replies. Replies are built as dicts; their classes describe the schema."""

from typing import Any

from django.db.models import Q
from rest_framework import serializers

from accounts.models import User
from accounts.notices import kinds
from accounts.notices.models import MAX_URL_LENGTH, Delivery, PushSubscription, Webhook
from accounts.notices.sending import calls
from accounts.notices.services import preferences, subscriptions
from fivepeaks.core import shares
from fivepeaks.core.api import fields
from fivepeaks.core.api.paging import page_of
from fivepeaks.core.encoding import present


class NoticeSwitchesSerializer(serializers.Serializer):
    def get_fields(self) -> dict[str, serializers.Field]:
        return {
            kind.name: fields.Boolean(required=kind.name in kinds.BASIC) for kind in kinds.with_switches()
        }


class NotificationsSerializer(serializers.Serializer):
    email = NoticeSwitchesSerializer(help_text="Mail to your verified address.")
    webhooks = NoticeSwitchesSerializer(help_text="Your own webhooks.")
    apps = NoticeSwitchesSerializer(help_text="The apps that you have authorised, for push.")
    push = NoticeSwitchesSerializer(required=False, help_text="Web Push to your devices.")


class NoticeSwitchChangesSerializer(serializers.Serializer):
    def get_fields(self) -> dict[str, serializers.Field]:
        return {kind.name: fields.Boolean(required=False) for kind in kinds.with_switches()}


class NotificationChangesSerializer(serializers.Serializer):
    email = NoticeSwitchChangesSerializer(required=False)
    webhooks = NoticeSwitchChangesSerializer(required=False)
    apps = NoticeSwitchChangesSerializer(required=False)
    push = NoticeSwitchChangesSerializer(required=False)


class NoticeKindSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="The name of its switch, and a notice's `type`.")
    label = serializers.CharField(help_text="For its switch, in the request's language.")  # type: ignore[assignment]


class NoticeKindListSerializer(serializers.Serializer):
    results = NoticeKindSerializer(many=True)


class PushKeySerializer(serializers.Serializer):
    public_key = serializers.CharField(help_text="In base64url: a browser's `applicationServerKey`.")


class DeviceKeysSerializer(serializers.Serializer):
    p256dh = fields.Text(max_length=100, help_text="The device's P-256 public key, in base64url.")
    auth = fields.Text(max_length=100, help_text="Its secret of 16 bytes, in base64url.")


class DeviceSubscriptionSerializer(serializers.Serializer):
    endpoint = fields.Text(max_length=MAX_URL_LENGTH, help_text="A public https URL.")
    keys = DeviceKeysSerializer()


class PushSubscriptionSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    endpoint = serializers.CharField()
    current = serializers.BooleanField(help_text="Whether this token, or this app's sign-in, made it.")
    failing_since = serializers.DateTimeField(
        required=False, help_text="The first failure since the last success."
    )
    created_at = serializers.DateTimeField()


class WebhookTargetSerializer(serializers.Serializer):
    url = fields.Text(max_length=MAX_URL_LENGTH, help_text="A public https URL. Redirects are not followed.")


class WebhookSerializer(serializers.Serializer):
    id = serializers.UUIDField()
    url = serializers.CharField()
    enabled = serializers.BooleanField(
        help_text="False after a 410 reply or 5 days of failures. A test that succeeds turns it on again."
    )
    failing_since = serializers.DateTimeField(
        required=False, help_text="The first failure since the last success."
    )
    created_at = serializers.DateTimeField()


class NewWebhookSerializer(WebhookSerializer):
    secret = serializers.CharField(help_text="`whsec_…`, for checking signatures. Shown only this once.")


class WebhookDeliverySerializer(serializers.Serializer):
    id = serializers.CharField(help_text="The `webhook-id` header.")
    kind = serializers.CharField(help_text="The payload's `type`.")
    status = serializers.CharField(help_text="`pending`, `delivered`, `dropped` or `failed`.")
    attempts = serializers.IntegerField()
    outcome = serializers.CharField(
        required=False,
        help_text="Of the last attempt: `accepted`, `error_reply`, `redirect`, `gone`, `timeout`, "
        "`unknown_host`, `private_address`, `connection_failed`, `tls_failed`, `invalid_reply`, `outdated`, "
        "`not_wanted`, `disabled`, `expired`, `interrupted` or `server_error`. More may be added.",
    )
    reply_status = serializers.IntegerField(required=False, help_text="The HTTP status that it got.")
    created_at = serializers.DateTimeField()
    last_attempt_at = serializers.DateTimeField(required=False)
    next_attempt_at = serializers.DateTimeField(required=False)


class NoticesExportSerializer(serializers.Serializer):
    preferences = NotificationsSerializer()
    webhooks = WebhookSerializer(many=True)
    push_subscriptions = PushSubscriptionSerializer(many=True, required=False)
    address_hashes = serializers.ListField(
        child=serializers.CharField(),
        required=False,
        help_text="Keyed hashes of the network addresses from which those were set.",
    )


PushSubscriptionPage = page_of(PushSubscriptionSerializer)
WebhookPage = page_of(WebhookSerializer)
WebhookDeliveryPage = page_of(WebhookDeliverySerializer)


def show_webhook(webhook: Webhook) -> dict[str, Any]:
    return present(
        id=str(webhook.id),
        url=webhook.url,
        enabled=webhook.enabled,
        failing_since=webhook.failing_since,
        created_at=webhook.created_at,
    )


def show_new_webhook(webhook: Webhook) -> dict[str, Any]:
    return show_webhook(webhook) | {"secret": webhook.secret}


def show_subscription(subscription: PushSubscription, origin: str = "") -> dict[str, Any]:
    return present(
        id=str(subscription.id),
        endpoint=subscription.endpoint,
        current=subscription.origin == origin,
        failing_since=subscription.failing_since,
        created_at=subscription.created_at,
    )


def show_delivery(delivery: Delivery) -> dict[str, Any]:
    sending = delivery.status == Delivery.Status.SENDING
    return present(
        id=calls.public_id(delivery),
        kind=delivery.kind,
        status="pending" if sending else str(delivery.status),
        attempts=delivery.attempts,
        outcome=delivery.outcome or None,
        reply_status=delivery.reply_status,
        created_at=delivery.created_at,
        last_attempt_at=delivery.attempted_at,
        next_attempt_at=None if sending else delivery.due_at,
    )


def show_export(user: User) -> dict[str, Any]:
    own = Webhook.objects.filter(Q(user=user) | Q(app__user=user)).order_by("created_at")
    devices = subscriptions.of(user).order_by("created_at")
    used = [webhook.share for webhook in own] + [device.share for device in devices]
    return present(
        preferences=preferences.of(user),
        webhooks=[show_webhook(webhook) for webhook in own],
        push_subscriptions=[show_subscription(device) for device in devices] or None,
        address_hashes=sorted({shares.split(share)[0] for share in used} - {""}) or None,
    )
