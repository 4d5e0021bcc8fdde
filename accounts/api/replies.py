"""What the account endpoints answer: each shape's schema, and beside it the function that builds it."""

from collections import defaultdict
from collections.abc import Callable
from typing import Any

from django.db.models import QuerySet
from oauth2_provider.models import AccessToken, Application
from rest_framework import serializers

from accounts import tokens
from accounts.models import Block, User
from accounts.oauth import registry
from accounts.tokens import apps_access
from fivepeaks.core.encoding import present

Json = dict[str, Any]


def _scopes() -> serializers.ListField:
    return serializers.ListField(child=serializers.CharField(), help_text="Of `read`, `play` and `account`.")


class AccountSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="Opaque. It never changes, though a guest's name does.")
    username = serializers.CharField()
    is_guest = serializers.BooleanField()
    bot_account = serializers.BooleanField(required=False, help_text="True for a program's account.")
    language = serializers.CharField(help_text="Of mail and notices: `en` or `pl`.")
    time_zone = serializers.CharField(required=False, help_text="Of times in texts. Without one, UTC.")
    invitations_from = serializers.CharField(
        required=False, help_text="`everyone`, `registered`, `played_with` or `nobody`. More may be added."
    )
    created_at = serializers.DateTimeField()
    email = serializers.CharField(required=False, help_text="Verified. Shown only to the scope `account`.")
    pending_email = serializers.CharField(required=False, help_text="Not verified yet. Shown like `email`.")
    refused_email = serializers.CharField(
        required=False, help_text="Whichever of the two the mail server has refused. Shown like `email`."
    )


def account(user: User, *, private: bool) -> Json:
    is_refused = user.refused_email and user.refused_email in (user.email, user.pending_email)
    return present(
        id=str(user.public_id),
        username=user.username,
        is_guest=user.is_guest,
        bot_account=user.bot_account,
        language=user.language,
        time_zone=user.time_zone or None,
        invitations_from=str(user.invitations_from),
        created_at=user.created_at,
        email=user.email if private and user.email else None,
        pending_email=user.pending_email if private and user.pending_email else None,
        refused_email=user.refused_email if private and is_refused else None,
    )


class SignInSerializer(serializers.Serializer):
    token = serializers.CharField(help_text="Has every scope, and lasts a year from its last use.")
    user = AccountSerializer()


def sign_in(user: User, secret: str) -> Json:
    return {"token": secret, "user": account(user, private=True)}


class BotAccountSerializer(AccountSerializer):
    suspended = serializers.BooleanField()
    last_used_at = serializers.DateTimeField(help_text="Exact to a day. Being made counts as a use.")


def bot_account(bot: User) -> Json:
    return account(bot, private=False) | {"suspended": not bot.is_active, "last_used_at": bot.last_seen_at}


class TokenInfoSerializer(serializers.Serializer):
    id = serializers.IntegerField()
    kind = serializers.CharField(help_text="`sign_in` or `personal`. More may be added.")
    name = serializers.CharField(required=False, help_text="A personal token's.")
    scopes = _scopes()
    current = serializers.BooleanField(help_text="Whether this request was made with it.")
    created_at = serializers.DateTimeField()
    last_used_at = serializers.DateTimeField(help_text="Exact to a day. Being made counts as a use.")
    expires_at = serializers.DateTimeField(help_text="Moves on with use.")


class NewTokenSerializer(TokenInfoSerializer):
    token = serializers.CharField(help_text="Shown only now.")


def token_info(row: AccessToken, current_id: int | None = None) -> Json:
    """`row` comes from `tokens.own`."""
    return present(
        id=row.pk,
        kind="personal" if row.name else "sign_in",
        name=row.name,
        scopes=row.scope.split(),
        current=row.pk == current_id,
        created_at=row.created,
        last_used_at=row.updated,
        expires_at=row.expires,
    )


class AppSerializer(serializers.Serializer):
    id = serializers.CharField()
    client_id = serializers.CharField(help_text="The same as `id`, under OAuth's name for it.")
    client_secret = serializers.CharField(required=False, help_text="Shown only when it is made.")
    name = serializers.CharField()
    confidential = serializers.BooleanField()
    redirect_uris = serializers.ListField(child=serializers.CharField())
    created_at = serializers.DateTimeField()


def app(row: Application, secret: str | None = None) -> Json:
    return present(
        id=row.client_id,
        client_id=row.client_id,
        client_secret=secret,
        name=row.name,
        confidential=registry.is_confidential(row),
        redirect_uris=row.redirect_uris.split(),
        created_at=row.created,
    )


class AuthorizationSerializer(serializers.Serializer):
    id = serializers.CharField(help_text="The app's.")
    name = serializers.CharField()
    owner = serializers.CharField(required=False, help_text="Who registered the app.")
    scopes = _scopes()
    last_used_at = serializers.DateTimeField(help_text="When the app last got a token.")


def authorizations(user: User) -> tuple[QuerySet[Application], Callable[[Application], Json]]:
    """The apps that the user has let in, and how to show one without a further query."""
    held = defaultdict(list)
    for row in apps_access.authorisations(user.pk).only("application_id", "created"):
        held[row.application_id].append(row)

    def show(row: Application) -> Json:
        granted = {scope for token in held[row.pk] for scope in token.granted.split()}
        return present(
            id=row.client_id,
            name=row.name,
            owner=row.user.username if row.user else None,
            scopes=[scope for scope in tokens.ALL if scope in granted],
            last_used_at=max(token.created for token in held[row.pk]),
        )

    return Application.objects.filter(pk__in=list(held)).select_related("user"), show


class BlockedUserSerializer(serializers.Serializer):
    username = serializers.CharField()
    created_at = serializers.DateTimeField()


def blocked_user(block: Block) -> Json:
    return {"username": block.blocked.username, "created_at": block.created_at}
