"""What the pages share."""

from collections.abc import Callable
from functools import wraps
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.utils.translation import gettext as _

from fivepeaks.core.api import problems
from fivepeaks.core.api.middleware import language_of
from fivepeaks.core.errors import RateLimited, Refusal


def fit_for_popup(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """An app's popup answers through `window.opener`, which one page with Django's policy cuts for good."""

    @wraps(view)
    def keeping_opener(request: HttpRequest, **arguments: Any) -> HttpResponse:
        try:
            response = view(request, **arguments)
        except Refusal as refusal:
            response = problems.exception_handler(refusal, {}) or problems.server_error_view(request)
        response["Cross-Origin-Opener-Policy"] = "unsafe-none"
        return response

    return keeping_opener


def in_asked_language(view: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """`?ui_locales=` goes before the browser's language, and the view may choose again with `speak`."""

    @wraps(view)
    def translated(request: HttpRequest, **arguments: Any) -> HttpResponse:
        asked = ",".join(request.GET.get("ui_locales", "")[:200].split())
        with translation.override(language_of(asked) if asked else translation.get_language()):
            response = view(request, **arguments)
            response["Content-Language"] = translation.get_language() or settings.LANGUAGE_CODE
        return response

    return translated


def speak(language: str) -> None:
    """For the rest of a view that is `in_asked_language`."""
    translation.activate(language_of(language))


def form(
    request: HttpRequest, template: str, context: dict[str, Any], refusal: Refusal | None
) -> HttpResponse:
    """A page with a form, and with the reason if what was sent has been refused."""
    if refusal is None:
        return render(request, template, context)
    reason = refusal.facts["errors"][0]["message"] if "errors" in refusal.facts else refusal.detail
    if not isinstance(refusal, RateLimited):
        return render(request, template, {**context, "error": reason}, status=400)
    response = render(request, template, {**context, "error": reason}, status=429)
    response["Retry-After"] = refusal.seconds
    return response


@fit_for_popup
def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """What a failed CSRF check shows."""
    text = _("Allow cookies for this site, go back, reload the page and try again.")
    return message(request, _("This form has expired"), text, 403)


def message(request: HttpRequest, heading: str, text: str, status: int = 200, **link: str) -> HttpResponse:
    return render(request, "accounts/message.html", {"heading": heading, "text": text, **link}, status=status)
