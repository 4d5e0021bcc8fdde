"""Registering apps."""

import secrets

from django.db import transaction
from django.utils.translation import gettext as _
from oauth2_provider.models import Application

from accounts import tokens
from accounts.models import User
from fivepeaks.core.errors import Conflict

MAX_APPS = 20
MAX_REDIRECT_URIS = 10
SECRET_PREFIX = "fps_"


def is_confidential(app: Application) -> bool:
    return app.client_type == Application.CLIENT_CONFIDENTIAL


@transaction.atomic
def register(
    *, owner: User, name: str, redirect_uris: list[str], confidential: bool
) -> tuple[Application, str | None]:
    """The new app, and its secret if it has one. Only the secret's SHA-256 is stored."""
    tokens.hold_account(owner)
    if Application.objects.filter(user=owner).count() >= MAX_APPS:
        raise Conflict("too_many_apps", _("You can have at most %d apps.") % MAX_APPS)
    secret = _new_secret() if confidential else None
    app = Application.objects.create(
        user=owner,
        name=name,
        redirect_uris=_joined(redirect_uris),
        authorization_grant_type=Application.GRANT_AUTHORIZATION_CODE,
        client_type=Application.CLIENT_CONFIDENTIAL if confidential else Application.CLIENT_PUBLIC,
        # Some libraries send a public app's id by HTTP Basic, with an empty secret.
        client_secret=tokens.checksum(secret) if secret else "",
        hash_client_secret=False,
    )
    return app, secret


def update(app: Application, *, name: str | None = None, redirect_uris: list[str] | None = None) -> None:
    app.name = name or app.name
    app.redirect_uris = _joined(redirect_uris) if redirect_uris else app.redirect_uris
    Application.objects.filter(pk=app.pk).update(name=app.name, redirect_uris=app.redirect_uris)


def rotate_secret(app: Application) -> str:
    if not is_confidential(app):
        raise Conflict("public_app", _("A public app has no secret."))
    secret = _new_secret()
    Application.objects.filter(pk=app.pk).update(client_secret=tokens.checksum(secret))
    return secret


def _new_secret() -> str:
    return SECRET_PREFIX + secrets.token_urlsafe(32)


def _joined(uris: list[str]) -> str:
    return " ".join(dict.fromkeys(uris))
