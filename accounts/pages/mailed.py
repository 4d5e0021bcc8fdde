"""The pages behind the links in account mail. Mail scanners open links, so only a button changes anything."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import reverse
from django.utils.translation import get_language
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods

from accounts.pages.forms import fit_for_popup, form, in_asked_language, message, speak
from accounts.services import addresses, links, recovery
from fivepeaks.core.api.callers import address_of
from fivepeaks.core.errors import Refusal
from fivepeaks.core.live.costly import costly

_page = require_http_methods(["GET", "HEAD", "POST"])


def _code(request: HttpRequest, link: links.Link) -> str:
    """The link's code. From here on the page is in its owner's language, even if it has expired."""
    code = request.GET.get("code", "")
    if claim := link.read(code, however_old=True):
        speak(claim.user.language)
    return code


@in_asked_language
@_page
def verify_email(request: HttpRequest) -> HttpResponse:
    claim = links.VERIFY_EMAIL.read(_code(request, links.VERIFY_EMAIL))
    if claim and claim.is_about(claim.user.pending_email):
        if request.method != "POST":
            return render(request, "accounts/verify_email.html", {"account": claim.user})
        if not addresses.confirm(claim.user):
            claim.user.refresh_from_db()
    if claim and claim.is_about(claim.user.email):
        return message(request, _("Your address is confirmed"), _("You can close this page."))
    return message(request, _("This link no longer works"), _("Ask for a new one in your app."), 400)


@fit_for_popup
@in_asked_language
@_page
def forgot_password(request: HttpRequest) -> HttpResponse:
    address = request.POST.get("email", "")
    refusal = None
    if request.method == "POST":
        try:
            recovery.request_reset(address, caller=address_of(request))
        except Refusal as problem:
            refusal = problem
        else:
            text = _("If an account has confirmed that address, a link is on its way. It works for an hour.")
            return message(request, _("Check your mail"), text)
    return form(request, "accounts/forgot_password.html", {"email": address}, refusal)


@costly
@in_asked_language
@_page
def reset_password(request: HttpRequest) -> HttpResponse:
    user = recovery.user_to_reset(_code(request, links.RESET_PASSWORD))
    if user is None:
        text = _("It has been used, or is more than an hour old.")
        link = f"{reverse('forgot-password')}?ui_locales={get_language()}"
        again = {"link": link, "link_text": _("Get a new link")}
        return message(request, _("This link no longer works"), text, 400, **again)
    refusal, was_guest, username = None, user.is_guest, request.POST.get("username", "")
    if request.method == "POST":
        try:
            recovery.reset_password(
                user=user, new_password=request.POST.get("password", ""), username=username
            )
        except Refusal as problem:
            refusal = problem
        else:
            if was_guest:
                text = _("Go back to your app and sign in as “%s”. Your games are there.") % user.username
                return message(request, _("Your account is ready"), text)
            text = _("You are signed out everywhere. Go back to your app and sign in with the new password.")
            return message(request, _("Your password is changed"), text)
    return form(request, "accounts/reset_password.html", {"account": user, "username": username}, refusal)
