"""The apps that the caller has registered."""

from oauth2_provider.models import Application
from rest_framework.request import Request
from rest_framework.response import Response

from accounts.api import bodies, replies
from accounts.api.base import AccountView
from accounts.oauth import registry
from accounts.services import guards
from accounts.tokens import apps_access
from fivepeaks.core.api.paging import PageQuery, page_of, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.scopes import ACCOUNT

TAG = "apps"
FIRST_PARTY = {403: "first_party_only"}


class Apps(AccountView):
    access = {"GET": ACCOUNT, "POST": ACCOUNT}
    rates = {"POST": "logins"}

    @operation(
        "listApps",
        "List my apps",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: page_of(replies.AppSerializer)},
    )
    def get(self, request: Request) -> Response:
        """The apps that you have registered, newest first."""
        rows = Application.objects.filter(user=self.caller)
        return Response(paginate(request, self.query(PageQuery), rows, ["-id"], replies.app))

    @operation(
        "createApp",
        "Register an app",
        tag=TAG,
        request=bodies.NewApp,
        example={"name": "Pocket Peaks", "redirect_uris": ["org.example.peaks:/done"]},
        responses={201: replies.AppSerializer},
        errors={403: "first_party_only registration_required not_for_bots", 409: "too_many_apps"},
    )
    def post(self, request: Request) -> Response:
        """People can then let it in at `/oauth/authorize`. A secret is shown only in this reply."""
        guards.refuse_apps(self.token)
        guards.refuse_guests(self.caller)
        guards.refuse_bots(self.caller)
        app, secret = registry.register(owner=self.caller, **self.body(bodies.NewApp))
        return Response(replies.app(app, secret), 201, headers={"Location": f"/api/v1/apps/{app.client_id}"})


class App(AccountView):
    access = {"GET": ACCOUNT, "PATCH": ACCOUNT, "DELETE": ACCOUNT}

    @operation("getApp", "Get my app", tag=TAG, responses={200: replies.AppSerializer})
    def get(self, request: Request, id: str) -> Response:
        """Without its secret, of which only a hash is kept."""
        return Response(replies.app(apps_access.owned_app(self.caller, id)))

    @operation(
        "updateApp",
        "Change my app",
        tag=TAG,
        request=bodies.AppChanges,
        example={"redirect_uris": ["org.example.peaks:/done", "http://127.0.0.1/done"]},
        responses={200: replies.AppSerializer},
        errors=FIRST_PARTY,
    )
    def patch(self, request: Request, id: str) -> Response:
        """Tokens that it already holds keep working."""
        guards.refuse_apps(self.token)
        app = apps_access.owned_app(self.caller, id)
        registry.update(app, **self.body(bodies.AppChanges))
        return Response(replies.app(app))

    @operation("deleteApp", "Delete my app", tag=TAG, responses={204: None}, errors=FIRST_PARTY)
    def delete(self, request: Request, id: str) -> Response:
        """Everyone who uses it is signed out of it."""
        guards.refuse_apps(self.token)
        apps_access.owned_app(self.caller, id).delete()
        return Response(status=204)


class AppSecret(AccountView):
    access = {"POST": ACCOUNT}
    rates = {"POST": "logins"}

    @operation(
        "rotateAppSecret",
        "Replace my app's secret",
        tag=TAG,
        responses={200: replies.AppSerializer},
        errors={**FIRST_PARTY, 409: "public_app"},
    )
    def post(self, request: Request, id: str) -> Response:
        """The old secret stops working at once. Nobody is signed out."""
        guards.refuse_apps(self.token)
        app = apps_access.owned_app(self.caller, id)
        return Response(replies.app(app, registry.rotate_secret(app)))
