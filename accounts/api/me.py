"""The caller's own account."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import browsers, services
from accounts.api import bodies, export, replies
from accounts.api.base import AccountView
from accounts.api.sign_in import CREDENTIALS
from accounts.services import addresses, guards, merging, recovery
from fivepeaks.core.api.schema import operation
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import ACCOUNT, PLAY, READ

TAG = "account"
PASSWORD = CREDENTIALS["password"]


class Me(AccountView):
    access = {"GET": READ, "PATCH": ACCOUNT}

    @operation("getMe", "Get my account", tag=TAG, responses={200: replies.AccountSerializer})
    def get(self, request: Request) -> Response:
        """Who the token belongs to."""
        return Response(replies.account(self.caller, private=ACCOUNT in self.token.scope.split()))

    @operation(
        "updateMe",
        "Change my account",
        tag=TAG,
        request=bodies.AccountChanges,
        example={"language": "pl", "time_zone": "Europe/Warsaw"},
        responses={200: replies.AccountSerializer},
    )
    def patch(self, request: Request) -> Response:
        """What you leave out stays as it is. The address and the password have routes of their own."""
        services.change_settings(self.caller, **self.body(bodies.AccountChanges))
        return Response(replies.account(self.caller, private=True))


class Upgrade(AccountView):
    access = {"POST": ACCOUNT}
    rates = {"POST": "signups"}

    @costly
    @operation(
        "upgradeGuest",
        "Make my guest a full account",
        tag=TAG,
        request=bodies.Registration,
        example=CREDENTIALS,
        responses={200: replies.AccountSerializer},
        errors={403: "password_login_disabled sign_in_required", 409: "username_taken already_registered"},
    )
    def post(self, request: Request) -> Response:
        """Choose a name and a password. The id, the games and the token stay."""
        guards.require_password_login()
        guards.require_sign_in(self.token)
        services.upgrade(guest=self.caller, **self.body(bodies.Registration))
        browsers.sign_out(request)
        return Response(replies.account(self.caller, private=True))


class Merge(AccountView):
    access = {"POST": PLAY}
    rates = {"POST": "logins"}

    @costly
    @operation(
        "mergeGuest",
        "Take a guest's games along",
        tag=TAG,
        request=bodies.GuestProof,
        example={"guest_token": "fp_the-token-that-this-device-held"},
        responses={200: replies.AccountSerializer},
        errors={403: "invalid_guest_token registration_required not_for_bots", 409: "too_many_bot_accounts"},
    )
    def post(self, request: Request) -> Response:
        """For a device that held a guest. Its games and blocks become yours, and it is deleted."""
        guards.refuse_guests(self.caller)
        guards.refuse_bots(self.caller)
        merging.take_along(user=self.caller, **self.body(bodies.GuestProof))
        return Response(replies.account(self.caller, private=ACCOUNT in self.token.scope.split()))


class Password(AccountView):
    access = {"POST": ACCOUNT}
    rates = {"POST": "logins"}

    @costly
    @operation(
        "changePassword",
        "Change my password",
        tag=TAG,
        request=bodies.PasswordChange,
        example={"password": PASSWORD, "new_password": "down the blue trail"},
        responses={204: None},
        errors={403: "wrong_password registration_required not_for_bots"},
    )
    def post(self, request: Request) -> Response:
        """Every token but this request's is revoked, apps' and bots' too, and your webhooks are deleted."""
        guards.refuse_guests(self.caller)
        guards.refuse_bots(self.caller)
        body = self.body(bodies.PasswordChange)
        recovery.change_password(user=self.caller, keep_token=self.token.pk, **body)
        return Response(status=204)


class Email(AccountView):
    access = {"PUT": ACCOUNT, "DELETE": ACCOUNT}
    rates = {"PUT": "logins"}

    @costly
    @operation(
        "setEmail",
        "Set my e-mail address",
        tag=TAG,
        request=bodies.EmailChange,
        example={"email": "lucja@example.org", "password": PASSWORD},
        responses={200: replies.AccountSerializer},
        errors={403: "wrong_password sign_in_required not_for_bots", 409: "mail_not_configured"},
    )
    def put(self, request: Request) -> Response:
        """The address is `pending_email` until the link that we mail to it is followed. Repeat to resend."""
        body = self.body(bodies.EmailChange)
        guards.require_owner(self.caller, self.token, body.get("password"))
        addresses.propose(user=self.caller, address=body["email"])
        return Response(replies.account(self.caller, private=True))

    @operation(
        "removeEmail",
        "Remove my e-mail address",
        tag=TAG,
        responses={204: None},
        errors={403: "first_party_only"},
    )
    def delete(self, request: Request) -> Response:
        """Without an address, a forgotten password cannot be reset."""
        guards.refuse_apps(self.token)
        addresses.remove(self.caller)
        return Response(status=204)


class Export(AccountView):
    access = {"GET": ACCOUNT}
    rates = {"GET": "exports"}

    @costly
    @operation("exportMyData", "Export my data", tag=TAG, responses={200: export.DataExport})
    def get(self, request: Request) -> Response:
        """All that the service keeps about you, but for secrets."""
        download = {"Content-Disposition": 'attachment; filename="five-peaks.json"'}
        return Response(export.everything_about(self.caller), headers=download)


class Deletion(AccountView):
    access = {"POST": ACCOUNT}

    @costly
    @operation(
        "deleteMe",
        "Delete my account",
        tag=TAG,
        request=bodies.OwnerProof,
        example={"password": PASSWORD},
        responses={204: None},
        errors={403: "wrong_password sign_in_required not_for_bots"},
    )
    def post(self, request: Request) -> Response:
        """For good. You resign your games, which stay whole for the others. Your apps and bots go too."""
        guards.require_owner(self.caller, self.token, self.body(bodies.OwnerProof).get("password"))
        services.close(self.caller)
        return Response(status=204)
