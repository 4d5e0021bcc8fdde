"""Who else can act as the caller: personal tokens, other sign-ins and authorised apps."""

from django.utils.translation import gettext as _
from oauth2_provider.models import Application
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import tokens
from accounts.api import bodies, replies
from accounts.api.base import AccountView
from accounts.services import guards
from accounts.tokens import apps_access
from fivepeaks.core.api.paging import PageQuery, page_of, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.errors import NotFound
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import ACCOUNT

TAG = "tokens"


class MyTokens(AccountView):
    access = {"GET": ACCOUNT, "POST": ACCOUNT}
    rates = {"POST": "logins"}

    @operation(
        "listTokens",
        "List my tokens",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: page_of(replies.TokenInfoSerializer)},
    )
    def get(self, request: Request) -> Response:
        """Personal tokens and sign-ins, newest first. Apps are under `/me/authorizations`."""
        rows, query, current = tokens.own(self.caller), self.query(PageQuery), self.token.pk
        return Response(paginate(request, query, rows, ["-id"], lambda row: replies.token_info(row, current)))

    @costly
    @operation(
        "createToken",
        "Make a personal token",
        tag=TAG,
        request=bodies.PersonalToken,
        example={"name": "My script", "scopes": ["read", "play"]},
        responses={201: replies.NewTokenSerializer},
        errors={403: "sign_in_required wrong_password not_for_bots", 409: "too_many_tokens"},
    )
    def post(self, request: Request) -> Response:
        """A token for a script, with only the scopes that it needs. It lasts a year from its last use."""
        body = self.body(bodies.PersonalToken)
        guards.require_lender(self.caller, self.token, body.get("password"))
        secret = tokens.issue_personal(self.caller, scopes=body["scopes"], name=body["name"])
        row = tokens.own(self.caller).get(token_checksum=tokens.checksum(secret))
        return Response({**replies.token_info(row), "token": secret}, 201)


class MyToken(AccountView):
    access = {"DELETE": ACCOUNT}

    @operation("revokeToken", "Revoke a token", tag=TAG, responses={204: None})
    def delete(self, request: Request, id: int) -> Response:
        """It stops working at once."""
        if not tokens.own(self.caller).filter(pk=id).exists():
            raise NotFound(_("You have no such token."))
        tokens.revoke(id)
        return Response(status=204)


class Authorizations(AccountView):
    access = {"GET": ACCOUNT}

    @operation(
        "listAuthorizations",
        "List the apps that I have let in",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: page_of(replies.AuthorizationSerializer)},
    )
    def get(self, request: Request) -> Response:
        """One entry for each app, on however many devices it runs."""
        apps, show = replies.authorizations(self.caller)
        return Response(paginate(request, self.query(PageQuery), apps, ["-id"], show))


class Authorization(AccountView):
    access = {"DELETE": ACCOUNT}

    @operation("revokeAuthorization", "Shut an app out", tag=TAG, responses={204: None})
    def delete(self, request: Request, id: str) -> Response:
        """Its tokens stop working at once, and it gets no more notices about you."""
        app = Application.objects.filter(client_id=id).first() if id.isprintable() else None
        if app is None:
            raise NotFound(_("There is no such app."))
        apps_access.revoke(user=self.caller, app=app)
        return Response(status=204)
