"""The pages behind the links in account mail. Mail scanners open links, so only a button changes anything."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts import addresses, links, recovery
from fivepeaks.core.errors import RateLimited, Refusal

_page = require_http_methods(["GET", "HEAD", "POST"])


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


@_page
def verify_email(request: HttpRequest) -> HttpResponse:
    claim = links.VERIFY_EMAIL.read(request.GET.get("code", ""))
    if claim and claim.is_about(claim.user.pending_email):
        if request.method != "POST":
            return render(request, "accounts/verify_email.html", {"account": claim.user})
        if not addresses.confirm(claim.user):
            claim.user.refresh_from_db()
    if claim and claim.is_about(claim.user.email):
        return _message(request, _("Your address is confirmed"), _("You can close this page."))
    return _message(request, _("This link no longer works"), _("Ask for a new one in your app."), 400)


@_page
def forgot_password(request: HttpRequest) -> HttpResponse:
    address = request.POST.get("email", "")
    refusal = None
    if request.method == "POST":
        try:
            recovery.request_reset(request, address)
        except Refusal as problem:
            refusal = problem
        else:
            text = _("If an account has confirmed that address, a link is on its way. It works for an hour.")
            return _message(request, _("Check your mail"), text)
    return form(request, "accounts/forgot_password.html", {"email": address}, refusal)


@_page
def reset_password(request: HttpRequest) -> HttpResponse:
    user = recovery.user_to_reset(request.GET.get("code", ""))
    if user is None:
        text = _("It has been used, or is more than an hour old.")
        again = {"link": reverse("forgot-password"), "link_text": _("Get a new link")}
        return _message(request, _("This link no longer works"), text, 400, **again)
    refusal = None
    if request.method == "POST":
        try:
            recovery.reset_password(user=user, new_password=request.POST.get("password", ""))
        except Refusal as problem:
            refusal = problem
        else:
            text = _("You are signed out everywhere. Go back to your app and sign in with the new password.")
            return _message(request, _("Your password is changed"), text)
    return form(request, "accounts/reset_password.html", {"account": user}, refusal)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    """What a failed CSRF check shows."""
    text = _("Allow cookies for this site, go back, reload the page and try again.")
    return _message(request, _("This form has expired"), text, 403)


def _message(request: HttpRequest, heading: str, text: str, status: int = 200, **link: str) -> HttpResponse:
    return render(request, "accounts/message.html", {"heading": heading, "text": text, **link}, status=status)
