"""The API of Web Push: the service's key, and a user's subscriptions."""

from uuid import UUID

from django.utils.translation import gettext as _
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api.base import AccountView
from accounts.notices import outbox
from accounts.notices.api.serializers import (
    DeviceSubscriptionSerializer,
    PushKeySerializer,
    PushSubscriptionPage,
    PushSubscriptionSerializer,
    show_subscription,
)
from accounts.notices.models import PushSubscription
from accounts.notices.services import push_keys, subscriptions
from accounts.tokens import origins
from fivepeaks.core.api.paging import PageQuery, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import PUBLIC
from fivepeaks.core.errors import NotFound
from fivepeaks.core.scopes import READ

TAG = "push"
EXAMPLE = {
    "endpoint": "https://push.example.org/send/f3Xk9",
    "keys": {
        "p256dh": "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4",
        "auth": "BTBZMqHH6r4Tts7J_aSIgg",
    },
}


class PushKeyView(AccountView):
    access = {"GET": PUBLIC}

    @operation("getPushKey", "Get the key for Web Push", tag=TAG, responses={200: PushKeySerializer})
    def get(self, request: Request) -> Response:
        """The service's VAPID key (RFC 8292), which a device needs in order to subscribe."""
        return Response({"public_key": push_keys.public_key()})


class SubscriptionsView(AccountView):
    access = {"GET": READ, "POST": READ}
    rates = {"POST": "webhooks"}

    @operation(
        "listPushSubscriptions",
        "List your push subscriptions",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: PushSubscriptionPage},
    )
    def get(self, request: Request) -> Response:
        """Oldest first. Without the scope `account`, only those that this token or sign-in made."""
        rows, origin = subscriptions.within_reach(self.caller, self.token), origins.of(self.token)
        query, order = self.query(PageQuery), ["created_at", "id"]
        return Response(paginate(request, query, rows, order, lambda row: show_subscription(row, origin)))

    @operation(
        "createPushSubscription",
        "Subscribe a device to push",
        tag=TAG,
        request=DeviceSubscriptionSerializer,
        example=EXAMPLE,
        responses={201: PushSubscriptionSerializer},
        errors={409: "too_many_push_subscriptions"},
    )
    def post(self, request: Request) -> Response:
        """Send a browser's `PushSubscription`, or UnifiedPush's endpoint and keys. You may have 20.

        It ends with this token or, for an app, this sign-in. Sending an endpoint again renews it.
        """
        body = self.body(DeviceSubscriptionSerializer)
        made = subscriptions.add(
            user=self.caller, token=self.token, endpoint=body["endpoint"], **body["keys"]
        )
        return Response(show_subscription(made, made.origin), status=201)


class OneSubscriptionView(AccountView):
    def own_subscription(self, id: UUID) -> PushSubscription:
        found = subscriptions.within_reach(self.caller, self.token).filter(pk=id).first()
        if found is None:
            raise NotFound(_("You have no such push subscription."))
        return found


class SubscriptionView(OneSubscriptionView):
    access = {"DELETE": READ}

    @operation("deletePushSubscription", "Delete a push subscription", tag=TAG, responses={204: None})
    def delete(self, request: Request, id: UUID) -> Response:
        """Notices that are waiting for it are discarded. Another token's needs the scope `account`."""
        self.own_subscription(id).delete()
        return Response(status=204)


class SubscriptionTestView(OneSubscriptionView):
    access = {"POST": READ}
    rates = {"POST": "webhooks"}

    @operation("testPushSubscription", "Send a test push", tag=TAG, responses={204: None})
    def post(self, request: Request, id: UUID) -> Response:
        """One attempt, of the type `test`. If it fails, the subscription shows `failing_since`, or goes."""
        outbox.send_test_push(self.own_subscription(id), self.caller)
        return Response(status=204)
