"""The accounts that the caller has made for programs."""

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import services
from accounts.api import bodies, replies
from accounts.api.base import AccountView
from accounts.services import bot_accounts, guards
from fivepeaks.core.api import idempotency
from fivepeaks.core.api.paging import PageQuery, page_of, paginate
from fivepeaks.core.api.schema import operation
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import ACCOUNT

TAG = "bot-accounts"
PROOF = {403: "sign_in_required wrong_password not_for_bots"}


class BotAccounts(AccountView):
    access = {"GET": ACCOUNT, "POST": ACCOUNT}

    @operation(
        "listBotAccounts",
        "List my bot accounts",
        tag=TAG,
        parameters=[PageQuery],
        responses={200: page_of(replies.BotAccountSerializer)},
    )
    def get(self, request: Request) -> Response:
        """Oldest first."""
        rows = bot_accounts.of(self.caller)
        return Response(paginate(request, self.query(PageQuery), rows, ["id"], replies.bot_account))

    @costly
    @operation(
        "createBotAccount",
        "Make an account for a program",
        tag=TAG,
        request=bodies.BotAccountRequest,
        example={"username": "Ryś-9000"},
        parameters=[idempotency.parameter("account, and gives its token again")],
        responses={201: replies.SignInSerializer},
        errors={**PROOF, 409: "username_taken too_many_bot_accounts", 422: "idempotency_key_reused"},
    )
    def post(self, request: Request) -> Response:
        """It is marked `bot_account`, and uses your rate limits. Its token is shown once. You may have 10."""
        body, key = self.body(bodies.BotAccountRequest), idempotency.key_of(request)
        guards.require_lender(self.caller, self.token, body.get("password"))
        bot, secret = bot_accounts.create(owner=self.caller, username=body["username"], idempotency_key=key)
        return Response(replies.sign_in(bot, secret), 201)


class BotAccount(AccountView):
    access = {"DELETE": ACCOUNT}

    @costly
    @operation(
        "revokeBotAccount",
        "Revoke a bot account",
        tag=TAG,
        responses={204: None},
        errors={403: "first_party_only"},
    )
    def delete(self, request: Request, id: str) -> Response:
        """By its id or name. It resigns its games, and is deleted for good."""
        guards.refuse_apps(self.token)
        services.close(bot_accounts.owned(self.caller, id))
        return Response(status=204)


class BotToken(AccountView):
    access = {"POST": ACCOUNT}
    rates = {"POST": "logins"}

    @costly
    @operation(
        "replaceBotToken",
        "Replace a bot account's token",
        tag=TAG,
        request=bodies.LenderProof,
        example={"password": "up the green trail"},
        responses={200: replies.SignInSerializer},
        errors=PROOF,
    )
    def post(self, request: Request, id: str) -> Response:
        """By its id or name. The old token stops working at once, and its webhooks go with it."""
        bot = bot_accounts.owned(self.caller, id)
        guards.require_lender(self.caller, self.token, self.body(bodies.LenderProof).get("password"))
        return Response(replies.sign_in(bot, bot_accounts.replace_token(owner=self.caller, bot=bot)))
