"""Getting a token, and giving it back."""

from django.db import transaction
from rest_framework.request import Request
from rest_framework.response import Response

from accounts import browsers, services, tokens
from accounts.api import bodies, replies
from accounts.api.base import AccountView
from accounts.services import guards, login, recovery
from fivepeaks.core.api.callers import address_of
from fivepeaks.core.api.schema import operation
from fivepeaks.core.api.views import ANY_TOKEN, PUBLIC
from fivepeaks.core.live.costly import costly

TAG = "signing-in"
CREDENTIALS = {"username": "Łucja", "password": "up the green trail"}


class Guests(AccountView):
    access = {"POST": PUBLIC}
    rates = {"POST": "signups"}

    @operation("createGuest", "Start as a guest", tag=TAG, responses={201: replies.SignInSerializer})
    def post(self, request: Request) -> Response:
        """Keep the token: without a confirmed address, it is the only way in. Unused guests are deleted."""
        _ = request.data  # No body is needed, but a malformed one is refused, as everywhere.
        with transaction.atomic():
            guest = services.create_guest()
            secret = tokens.issue(guest)
        return Response(replies.sign_in(guest, secret), 201)


class Users(AccountView):
    access = {"POST": PUBLIC}
    rates = {"POST": "signups"}

    @costly
    @operation(
        "register",
        "Register",
        tag=TAG,
        request=bodies.Registration,
        example=CREDENTIALS,
        responses={201: replies.SignInSerializer},
        errors={403: "password_login_disabled", 409: "username_taken"},
    )
    def post(self, request: Request) -> Response:
        """Make a full account, whose language is the request's. A guest uses `POST /me/upgrade` instead."""
        guards.require_password_login()
        user = services.register(**self.body(bodies.Registration))
        browsers.sign_out(request)
        return Response(replies.sign_in(user, tokens.issue(user)), 201)


class Tokens(AccountView):
    access = {"POST": PUBLIC}

    @costly
    @operation(
        "logIn",
        "Log in",
        tag=TAG,
        request=bodies.Credentials,
        example=CREDENTIALS,
        responses={201: replies.SignInSerializer},
        errors={401: "invalid_credentials", 403: "password_login_disabled"},
    )
    def post(self, request: Request) -> Response:
        """Get a new token. Those on your other devices keep working."""
        guards.require_password_login()
        user = login.log_in(address=address_of(request), **self.body(bodies.Credentials))
        with transaction.atomic():
            tokens.hold_account(user, code="invalid_credentials")
            secret = tokens.issue(user)
        browsers.sign_out(request, unless=user)
        return Response(replies.sign_in(user, secret), 201)


class CurrentToken(AccountView):
    access = {"DELETE": ANY_TOKEN}

    @operation("logOut", "Log out", tag=TAG, responses={204: None})
    def delete(self, request: Request) -> Response:
        """Revoke the request's token, and its refresh token if it has one. A guest loses its way in.

        In a browser on this site, it signs the OAuth consent page out too.
        """
        browsers.sign_out(request)
        tokens.revoke(self.token.pk)
        return Response(status=204)


class PasswordResets(AccountView):
    access = {"POST": PUBLIC}

    @operation(
        "requestPasswordReset",
        "Ask for a password reset link",
        tag=TAG,
        request=bodies.PasswordReset,
        example={"email": "lucja@example.org"},
        responses={204: None},
        errors={409: "mail_not_configured"},
    )
    def post(self, request: Request) -> Response:
        """The link leads to a page and works once, for an hour. An unknown address gets the same reply.

        A guest chooses a name and a password there, and keeps its games.
        """
        recovery.request_reset(self.body(bodies.PasswordReset)["email"], caller=address_of(request))
        return Response(status=204)
