"""The page behind the unsubscribe link in every notice."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils import translation
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.notices import kinds
from accounts.notices.services import preferences, unsubscribe
from fivepeaks.core import limits
from fivepeaks.core.api.callers import address_of


@csrf_exempt  # Mail providers post here with no cookie.
@require_http_methods(["GET", "HEAD", "POST"])
def stop_mail(request: HttpRequest, token: str) -> HttpResponse:
    """GET changes nothing, since mail scanners open every link."""
    limits.spend("requests", address_of(request))
    found = unsubscribe.read(token)
    if found is None:
        return render(request, "notices/unsubscribe.html", {"step": "invalid"}, status=404)
    user, kind = found[0], kinds.named(found[1])
    step = "ask"
    if request.method == "POST":
        step = "stopped_kind" if kind.optional and request.POST.get("stop") == "kind" else "stopped_all"
        stopped = [kind.name] if step == "stopped_kind" else kinds.BASIC
        preferences.change(user, {kinds.EMAIL: dict.fromkeys(stopped, False)})
    context = {"step": step, "username": user.username, "label": kind.label, "has_switch": kind.optional}
    with translation.override(user.language):
        response = render(request, "notices/unsubscribe.html", context)
    response["Content-Language"] = user.language
    return response
