"""What a scope alone does not allow, so that a token lent to someone can never become more than it is."""

from django.conf import settings
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User
from accounts.services import login
from accounts.tokens import Token
from fivepeaks.core.errors import Forbidden, Invalid


def require_password_login() -> None:
    if not settings.PASSWORD_LOGIN:
        raise Forbidden("password_login_disabled", _("This server signs people in through OAuth only."))


def refuse_apps(token: Token) -> None:
    if token.application_id is not None:
        raise Forbidden("first_party_only", _("A token that was given to an app cannot do this."))


def refuse_guests(user: User) -> None:
    if user.is_guest:
        raise Forbidden("registration_required", _("A guest cannot do this. Make a full account first."))


def refuse_bots(user: User) -> None:
    if user.bot_account:
        raise Forbidden("not_for_bots", _("A bot account cannot do this. Its owner looks after it."))


def require_lender(user: User, token: Token, password: str | None) -> None:
    """What it takes to make a token: one from signing in, or else the password."""
    refuse_bots(user)
    if password is None:
        require_sign_in(token)
    else:
        login.confirm_password(user, password)


def require_sign_in(token: Token) -> None:
    if not tokens.is_sign_in(token):
        raise Forbidden(
            "sign_in_required",
            _("This needs the token from signing in, not a personal or an app's one."),
        )


def require_owner(user: User, token: Token, password: str | None) -> None:
    """Demand the account's password. A guest has none, and shows the token that it began with."""
    refuse_bots(user)
    if user.is_guest:
        require_sign_in(token)
    elif password is None:
        raise Invalid("password", _("Send your password to confirm this."))
    else:
        login.confirm_password(user, password)
