"""What the account endpoints accept."""

from typing import Any

from django.conf import settings
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts import tokens
from accounts.models import User, names, passwords
from accounts.oauth import redirects, registry
from accounts.services import addresses
from fivepeaks.core.api.fields import Boolean, List, Text

_NAME_RULE = (
    f"{names.MIN_LENGTH} to {names.MAX_LENGTH} Latin letters (accented ones too), digits, `_`, `-` and `.`, "
    "starting with a letter or a digit. Unique whatever the case, and unlike any other to the eye."
)
#: Room for spaces and for accents sent as separate characters.
_MAX_TYPED_NAME = 4 * names.MAX_LENGTH


def _password(**options: Any) -> Text:
    return Text(trim_whitespace=False, max_length=passwords.MAX_LENGTH, **options)


def _label(**options: Any) -> Text:
    return Text(max_length=60, validators=[_printable], **options)


def _printable(text: str) -> None:
    if not text.isprintable():
        raise serializers.ValidationError(_("Use one line, with no control or invisible characters."))


def _redirect_uris(**options: Any) -> List:
    return List(
        child=Text(max_length=redirects.MAX_LENGTH, validators=[redirects.validate]),
        min_length=1,
        max_length=registry.MAX_REDIRECT_URIS,
        help_text="`https`, `http` on loopback, or a scheme with a dot (`com.example.app:/done`).",
        **options,
    )


class Registration(serializers.Serializer):
    username = Text(max_length=_MAX_TYPED_NAME, help_text=_NAME_RULE)
    password = _password(min_length=passwords.MIN_LENGTH)


class Credentials(serializers.Serializer):
    username = Text(max_length=_MAX_TYPED_NAME, help_text="In any case.")
    password = _password()


class AccountChanges(serializers.Serializer):
    language = serializers.ChoiceField([code for code, _name in settings.LANGUAGES], required=False)
    time_zone = Text(
        max_length=64, required=False, allow_blank=True, help_text="An IANA name. An empty one means UTC."
    )
    invitations_from = serializers.ChoiceField(
        User.Inviters.values,
        required=False,
        help_text="Who may invite you: `registered` is all but guests, `played_with` past opponents.",
    )


class GuestProof(serializers.Serializer):
    guest_token = Text(max_length=200, help_text="The token that `POST /guests` gave.")


class LenderProof(serializers.Serializer):
    password = _password(required=False, help_text="Needed, unless the request's token is a sign-in's.")


class BotAccountRequest(LenderProof):
    username = Text(max_length=_MAX_TYPED_NAME, help_text=_NAME_RULE)


class OwnerProof(serializers.Serializer):
    password = _password(required=False, help_text="Needed, unless you are a guest.")


class EmailChange(OwnerProof):
    email = Text(max_length=addresses.MAX_LENGTH)


class PasswordChange(serializers.Serializer):
    password = _password(help_text="The present one.")
    new_password = _password(min_length=passwords.MIN_LENGTH)


class PasswordReset(serializers.Serializer):
    email = Text(max_length=addresses.MAX_LENGTH)


class PersonalToken(LenderProof):
    name = _label(help_text="To tell it from your other tokens.")
    scopes = List(child=serializers.ChoiceField(tokens.ALL), min_length=1, max_length=10)


class NewApp(serializers.Serializer):
    name = _label(help_text="People see it when they are asked to let the app in.")
    redirect_uris = _redirect_uris()
    confidential = Boolean(default=False, help_text="True if it runs on a server that can keep a secret.")


class AppChanges(serializers.Serializer):
    name = _label(required=False)
    redirect_uris = _redirect_uris(required=False)
