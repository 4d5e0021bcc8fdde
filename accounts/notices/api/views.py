"""The API of notices: preferences, a user's webhooks and an app's webhook."""

from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _
from oauth2_provider.models import Application
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import AccountView
from accounts.notices import kinds, outbox
from accounts.notices.api.serializers import (
    NewWebhookSerializer,
    NoticeKindListSerializer,
    NotificationChangesSerializer,
    NotificationsSerializer,
    WebhookDeliveryPage,
    WebhookDeliverySerializer,
    WebhookPage,
    WebhookSerializer,
    WebhookTargetSerializer,
    show_delivery,
    show_new_webhook,
    show_webhook,
)
from accounts.notices.models import Webhook
from accounts.notices.services import endpoints, preferences
from accounts.services import guards
from accounts.tokens import apps_access
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import PUBLIC
from fivepeaks.core.errors import NotFound
from fivepeaks.core.scopes import ACCOUNT

TAG = "notices"
FIRST_PARTY = {403: "first_party_only"}
EXAMPLE_TARGET = {"url": "https://example.org/five-peaks/hook"}


class NoticeKindsView(AccountView):
    access = {"GET": PUBLIC}

    @operation(
        "listNoticeKinds", "List the kinds of notice", tag=TAG, responses={200: NoticeKindListSerializer}
    )
    def get(self, request: Request) -> Response:
        """Those that have switches, so that a client can offer kinds that are newer than it is."""
        return Response(
            {"results": [{"id": kind.name, "label": str(kind.label)} for kind in kinds.with_switches()]}
        )


class NotificationsView(AccountView):
    access = {"GET": ACCOUNT, "PATCH": ACCOUNT}

    @operation(
        "getNotifications", "See which notices you get", tag=TAG, responses={200: NotificationsSerializer}
    )
    def get(self, request: Request) -> Response:
        """A switch for each channel and kind of notice. With the four basic kinds off, a channel is off."""
        return Response(preferences.of(self.caller))

    @operation(
        "updateNotifications",
        "Choose which notices you get",
        tag=TAG,
        request=NotificationChangesSerializer,
        example={"email": {"your_turn": False}},
        responses={200: NotificationsSerializer},
    )
    def patch(self, request: Request) -> Response:
        """Switches that you leave out stay as they are. It also applies to notices that are waiting.

        Turning off `your_turn`, `invitation`, `time_low` and `game_over` turns off the channel's other kinds.
        """
        preferences.change(self.caller, self.body(NotificationChangesSerializer))
        return Response(preferences.of(self.caller))


class WebhooksView(AccountView):
    access = {"GET": ACCOUNT, "POST": ACCOUNT}
    rates = {"POST": "webhooks"}

    @operation(
        "listWebhooks", "List your webhooks", tag=TAG, parameters=[PageQuery], responses={200: WebhookPage}
    )
    def get(self, request: Request) -> Response:
        """Oldest first, without their secrets."""
        own = Webhook.objects.filter(user=self.caller)
        return Response(paginate(request, self.query(PageQuery), own, ["created_at", "id"], show_webhook))

    @operation(
        "createWebhook",
        "Add a webhook",
        tag=TAG,
        request=WebhookTargetSerializer,
        example=EXAMPLE_TARGET,
        responses={201: NewWebhookSerializer},
        errors={403: "first_party_only", 409: "too_many_webhooks"},
    )
    def post(self, request: Request) -> Response:
        """Your notices are posted to `url` in the Standard Webhooks format. You may have 5.

        One that a personal token adds is deleted when that token is revoked or expires.
        """
        guards.refuse_apps(self.token)  # The webhook would outlive the app's authorisation.
        url = self.body(WebhookTargetSerializer)["url"]
        webhook = endpoints.add_for_user(user=self.caller, url=url, token=self.token)
        return Response(show_new_webhook(webhook), status=201)


class OneWebhookView(AccountView):
    def own_webhook(self, webhook_id: UUID) -> Webhook:
        webhook = Webhook.objects.filter(pk=webhook_id, user=self.caller).first()
        if webhook is None:
            raise NotFound(_("You have no such webhook."))
        return webhook

    def own_app(self, app_id: str) -> Application:
        guards.refuse_apps(self.token)
        return apps_access.owned_app(self.caller, app_id)

    def app_webhook(self, app_id: str) -> Webhook:
        webhook = Webhook.objects.filter(app=self.own_app(app_id)).first()
        if webhook is None:
            raise NotFound(_("This app has no webhook."))
        return webhook

    def deliveries_of(self, webhook: Webhook) -> dict[str, Any]:
        newest_first = ["-created_at", "-message_id"]
        rows = webhook.deliveries.defer("facts")
        return paginate(self.request, self.query(PageQuery), rows, newest_first, show_delivery)


class WebhookView(OneWebhookView):
    access = {"GET": ACCOUNT, "DELETE": ACCOUNT}

    @operation("getWebhook", "See a webhook", tag=TAG, responses={200: WebhookSerializer})
    def get(self, request: Request, id: UUID) -> Response:
        """Without its secret."""
        return Response(show_webhook(self.own_webhook(id)))

    @operation("deleteWebhook", "Delete a webhook", tag=TAG, responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Notices that are waiting for it are discarded."""
        self.own_webhook(id).delete()
        return Response(status=204)


class WebhookTestView(OneWebhookView):
    access = {"POST": ACCOUNT}
    rates = {"POST": "webhooks"}

    @operation("testWebhook", "Send a test notice", tag=TAG, responses={202: WebhookDeliverySerializer})
    def post(self, request: Request, id: UUID) -> Response:
        """One attempt, of the type `test`. Its outcome appears among the webhook's deliveries."""
        return Response(show_delivery(outbox.send_test(self.own_webhook(id), self.caller)), status=202)


class WebhookDeliveriesView(OneWebhookView):
    access = {"GET": ACCOUNT}

    @operation(
        "listWebhookDeliveries",
        "List a webhook's deliveries",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: WebhookDeliveryPage},
    )
    def get(self, request: Request, id: UUID) -> Response:
        """Those of the last 7 days, newest first."""
        return Response(self.deliveries_of(self.own_webhook(id)))


class AppWebhookView(OneWebhookView):
    access = {"GET": ACCOUNT, "PUT": ACCOUNT, "DELETE": ACCOUNT}
    rates = {"PUT": "webhooks"}

    @operation(
        "getAppWebhook",
        "See your app's webhook",
        tag=TAG,
        responses={200: WebhookSerializer},
        errors=FIRST_PARTY,
    )
    def get(self, request: Request, id: str) -> Response:
        """Without its secret. 404 if the app has none."""
        return Response(show_webhook(self.app_webhook(id)))

    @operation(
        "setAppWebhook",
        "Set your app's webhook",
        tag=TAG,
        request=WebhookTargetSerializer,
        example=EXAMPLE_TARGET,
        responses={200: NewWebhookSerializer},
        errors=FIRST_PARTY,
    )
    def put(self, request: Request, id: str) -> Response:
        """It gets the notices of all who have authorised the app with the scope `read`.

        Each call makes a new secret, which replaces the old one at once.
        """
        app = self.own_app(id)
        webhook = endpoints.set_for_app(app_id=app.pk, url=self.body(WebhookTargetSerializer)["url"])
        return Response(show_new_webhook(webhook))

    @operation(
        "deleteAppWebhook", "Delete your app's webhook", tag=TAG, responses={204: None}, errors=FIRST_PARTY
    )
    def delete(self, request: Request, id: str) -> Response:
        """Notices that are waiting for it are discarded."""
        self.app_webhook(id).delete()
        return Response(status=204)


class AppWebhookTestView(OneWebhookView):
    access = {"POST": ACCOUNT}
    rates = {"POST": "webhooks"}

    @operation(
        "testAppWebhook",
        "Send your app a test notice",
        tag=TAG,
        responses={202: WebhookDeliverySerializer},
        errors=FIRST_PARTY,
    )
    def post(self, request: Request, id: str) -> Response:
        """One attempt, of the type `test` and addressed to you."""
        return Response(show_delivery(outbox.send_test(self.app_webhook(id), self.caller)), status=202)


class AppWebhookDeliveriesView(OneWebhookView):
    access = {"GET": ACCOUNT}

    @operation(
        "listAppWebhookDeliveries",
        "List the deliveries to your app",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: WebhookDeliveryPage},
        errors=FIRST_PARTY,
    )
    def get(self, request: Request, id: str) -> Response:
        """Those of the last 7 days, newest first. They don't say whom they were for."""
        return Response(self.deliveries_of(self.app_webhook(id)))
