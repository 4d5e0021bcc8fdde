"""The page on which a person signs in, or signs up, and lets an app in.

Its forms post back to the same URL, so the app's request is checked afresh at each step.
"""

from typing import Any
from urllib.parse import parse_qsl, urlsplit

from django.conf import settings
from django.contrib import auth
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy
from django.views.decorators.http import require_http_methods
from oauthlib.common import Request
from oauthlib.oauth2.rfc6749 import errors

from accounts import browsers, services, tokens
from accounts.models import User
from accounts.oauth import redirects, site
from accounts.oauth.server import known_parameters, server
from accounts.pages import forms
from accounts.services import login
from fivepeaks.core import limits
from fivepeaks.core.api.callers import address_of
from fivepeaks.core.errors import Refusal
from fivepeaks.core.live.costly import costly
from fivepeaks.core.scopes import ACCOUNT, PLAY, READ

SCOPE_TEXTS = {
    READ: gettext_lazy("See your profile and your games, your cards too, and be told when it is your turn"),
    PLAY: gettext_lazy("Start, join, play and resign games as you"),
    ACCOUNT: gettext_lazy("See your e-mail address and all your data, and change your settings"),
}

_PARAMETERS = [
    "response_type",
    "client_id",
    "redirect_uri",
    "scope",
    "state",
    "code_challenge",
    "code_challenge_method",
    "ui_locales",
]


@costly
@forms.fit_for_popup
@forms.in_asked_language
@require_http_methods(["GET", "HEAD", "POST"])
def authorize(request: HttpRequest) -> HttpResponse:
    limits.spend("requests", address_of(request))
    try:
        uri = f"{request.path}?{known_parameters(request.GET, _PARAMETERS)}"
        if request.GET.get("client_id") == site.CLIENT_ID:
            _admit_site(request)
        scopes, details = server.validate_authorization_request(uri)
    except errors.OAuth2Error as error:
        return _faulty_request(request, error)
    asked: Request = details["request"]
    granted = [scope for scope in SCOPE_TEXTS if scope in scopes]

    step, user = request.POST.get("step"), browsers.user_of(request)
    if step == "deny":
        return _back_to_app(asked, errors.AccessDeniedError(request=asked).twotuples)
    if asked.client_id == site.CLIENT_ID:
        return _sign_in_to_site(request, asked, uri)
    # The cookie may have changed hands in another tab since the page named the account.
    if step == "allow" and user and request.POST.get("account") == str(user.public_id):
        return _allow(asked, uri, user, granted)
    context = {"app": asked.client, "destination": redirects.destination(asked.redirect_uri)}
    if step == "site" and not browsers.sign_in_by_token(request, request.POST.get("token", "")):
        return _sign_in_page(request, context, None)
    if step:
        try:
            _switch_account(request, step)
        except Refusal as refusal:
            return _sign_in_page(request, context, refusal)
        return redirect(f"{uri}&prompt=login" if step == "sign_out" else uri)
    if user is None:
        return _sign_in_page(request, context, None)
    context |= {"user": user, "scopes": [SCOPE_TEXTS[scope] for scope in granted]}
    return render(request, "accounts/consent.html", context)


def _allow(asked: Request, uri: str, user: User, scopes: list[str]) -> HttpResponse:
    with transaction.atomic():
        tokens.hold_account(user)
        headers, _body, _status = server.create_authorization_response(
            uri, scopes=scopes, credentials={"user": user}
        )
    code = dict(parse_qsl(urlsplit(headers["Location"]).query))["code"]
    return _back_to_app(asked, [("code", code), *([("state", asked.state)] if asked.state else [])])


def _admit_site(request: HttpRequest) -> None:
    if not site.is_offered():
        raise errors.InvalidClientIdError
    if request.GET.get("redirect_uri") not in (request.build_absolute_uri("/"), f"{settings.PUBLIC_URL}/"):
        raise errors.MismatchingRedirectURIError
    site.ensure_registered()


def _sign_in_to_site(request: HttpRequest, asked: Request, uri: str) -> HttpResponse:
    """It takes a password whoever is signed in here, and asks for no consent."""
    try:
        user = _typed_account(request)
    except Refusal as refusal:
        return _sign_in_page(request, {}, refusal)
    if user is None:
        return _sign_in_page(request, {}, None)
    browsers.sign_out(request, unless=user)
    return _allow(asked, uri, user, list(tokens.ALL))


def _typed_account(request: HttpRequest) -> User | None:
    """Who has just signed in or up with the form, if that is what was sent."""
    typed = {name: request.POST.get(name, "") for name in ("username", "password")}
    if request.POST.get("step") == "sign_in":
        return login.log_in(address=address_of(request), **typed)
    if request.POST.get("step") == "sign_up":
        limits.spend("signups", address_of(request))
        return services.register(**typed)
    return None


def _switch_account(request: HttpRequest, step: str) -> None:
    if user := _typed_account(request):
        browsers.sign_in(request, user)
    elif step == "sign_out":
        auth.logout(request)


def _sign_in_page(request: HttpRequest, context: dict[str, Any], refusal: Refusal | None) -> HttpResponse:
    prompts = request.GET.get("prompt", "").split()
    signing_up = "create" in prompts
    other_form = request.GET.copy()
    # Whoever sees a form has no use for the site's sign-in, or has turned it down.
    other_form["prompt"] = "login" if signing_up else "create login"
    context = {
        **context,
        "signing_up": signing_up,
        "other_form": f"?{other_form.urlencode()}",
        "may_use_site": request.method == "GET" and "login" not in prompts and "app" in context,
        "username": request.POST.get("username", ""),
    }
    return forms.form(request, "accounts/sign_in.html", context, refusal)


def _faulty_request(request: HttpRequest, error: errors.OAuth2Error) -> HttpResponse:
    """Shown, with a link back. Anyone can register an app, so redirecting at once would serve phishers."""
    context = {
        "heading": _("The app's request is faulty"),
        "text": _("Nothing was shared with it. Its maker will want to know this:"),
        "detail": ": ".join(filter(None, [error.error, error.description])),
    }
    if not isinstance(error, errors.FatalClientError) and error.redirect_uri:
        context["link"] = redirects.with_answer(error.redirect_uri, error.twotuples)
        context["link_text"] = _("Back to %s") % redirects.destination(error.redirect_uri)
    return render(request, "accounts/message.html", context, status=400)


def _back_to_app(asked: Request, answer: list[tuple[str, str]]) -> HttpResponse:
    # Django's own redirect refuses an app's private scheme.
    return HttpResponse(status=302, headers={"Location": redirects.with_answer(asked.redirect_uri, answer)})
