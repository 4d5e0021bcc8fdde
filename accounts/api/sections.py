"""This app's part of the data export."""

from oauth2_provider.models import Application
from rest_framework import serializers

from accounts import tokens
from accounts.api import export, replies
from accounts.models import User
from accounts.services import blocks, bot_accounts


def register() -> None:
    export.register("account", lambda user: replies.account(user, private=True), replies.AccountSerializer())
    export.register(
        "former_name",
        lambda user: user.former_name_key or None,
        serializers.CharField(required=False, help_text="In lower case. It still logs in after a renaming."),
    )
    export.register("tokens", _tokens, replies.TokenInfoSerializer(many=True))
    export.register("authorizations", _authorizations, replies.AuthorizationSerializer(many=True))
    export.register("apps", _apps, replies.AppSerializer(many=True))
    export.register("blocks", _blocks, replies.BlockedUserSerializer(many=True))
    export.register("bot_accounts", _bots, replies.BotAccountSerializer(many=True, required=False))


def _tokens(user: User) -> list[replies.Json]:
    return [replies.token_info(row) for row in tokens.own(user).order_by("pk")]


def _authorizations(user: User) -> list[replies.Json]:
    apps, show = replies.authorizations(user)
    return [show(app) for app in apps.order_by("pk")]


def _apps(user: User) -> list[replies.Json]:
    return [replies.app(app) for app in Application.objects.filter(user=user).order_by("pk")]


def _blocks(user: User) -> list[replies.Json]:
    return [replies.blocked_user(block) for block in blocks.made_by(user).order_by("pk")]


def _bots(user: User) -> list[replies.Json]:
    return [replies.bot_account(bot) for bot in bot_accounts.of(user).order_by("pk")]
