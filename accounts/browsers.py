"""Who is signed in to a browser's pages: by password, or by the token that the web client holds."""

from importlib import import_module

from django.conf import settings
from django.contrib import auth
from django.http import HttpRequest

from accounts import tokens
from accounts.models import User

# Kept apart from Django's own sign-in, so that an operator's token never opens the admin.
_TOKEN = "site_token"
_TOKEN_USER = "site_user"


def user_of(request: HttpRequest) -> User | None:
    if request.user.is_authenticated:
        return request.user
    if _TOKEN not in request.session:
        return None
    # In this order, since a new password revokes the token: see `tokens.hold_account`.
    user = User.objects.filter(pk=request.session[_TOKEN_USER]).first()
    return user if tokens.is_live(request.session[_TOKEN]) else None


def sign_in(request: HttpRequest, user: User) -> None:
    request.session.pop(_TOKEN, None)
    auth.login(request, user)


def sign_in_by_token(request: HttpRequest, secret: str) -> bool:
    """It lasts no longer than the token. A lent token won't do, since it could then gain scopes."""
    found = tokens.use(secret)
    if found is None or found[0].is_guest or not tokens.is_sign_in(found[1]):
        return False
    request.session.flush()
    request.session.update({_TOKEN_USER: found[0].pk, _TOKEN: found[1].pk})
    return True


def sign_out(request: HttpRequest, *, unless: User | None = None) -> None:
    """For the API, whose requests have no session, though a browser sends the cookie with them."""
    if key := request.COOKIES.get(settings.SESSION_COOKIE_NAME, ""):
        session = import_module(settings.SESSION_ENGINE).SessionStore(key if key.isalnum() else None)
        if unless is None or session.get(auth.SESSION_KEY) != str(unless.pk):
            session.flush()
