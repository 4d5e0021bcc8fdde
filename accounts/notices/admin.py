"""Fields are listed by name, which keeps out secrets, the paths of URLs and the bodies of mail."""

from urllib.parse import urlsplit

from django.contrib import admin
from django.http import HttpRequest

from accounts.notices.models import Delivery, PushSubscription, Webhook


@admin.register(Webhook)
class WebhookAdmin(admin.ModelAdmin):
    list_display = fields = ("id", "user", "app", "host", "enabled", "failing_since", "created_at")
    readonly_fields = ("id", "user", "app", "host", "failing_since", "created_at")
    list_filter = ("enabled",)
    list_select_related = ("user", "app")
    search_fields = ("user__username", "app__name")
    ordering = ("-created_at",)

    def host(self, webhook: Webhook) -> str:
        return urlsplit(webhook.url).netloc

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(PushSubscription)
class PushSubscriptionAdmin(admin.ModelAdmin):
    list_display = fields = readonly_fields = ("id", "user", "service", "failing_since", "created_at")
    list_select_related = ("user",)
    search_fields = ("user__username", "service")
    ordering = ("-created_at",)

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False


@admin.register(Delivery)
class DeliveryAdmin(admin.ModelAdmin):
    list_display = ("id", "kind", "channel", "user", "status", "outcome", "attempts", "due_at", "created_at")
    fields = (*list_display, "webhook", "reply_status", "attempted_at")
    list_filter = ("status", "channel")
    list_select_related = ("user",)
    search_fields = ("user__username",)
    show_full_result_count = False

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Delivery | None = None) -> bool:
        return False
