"""One-click unsubscribe (RFC 8058). The signed link is the only credential, and can only turn mail off."""

import re

from django.conf import settings
from django.core import signing
from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_http_methods

from accounts.models import User
from accounts.notices import kinds, preferences
from fivepeaks.core import limits
from fivepeaks.core.api.callers import address_of

_TOKEN = re.compile(rf"([0-9]{{1,18}})\.({'|'.join(kinds.KINDS)})\.[\w-]+", re.ASCII)


def link(user: User, kind: str) -> str:
    return f"{settings.PUBLIC_URL}/unsubscribe/{_signer(user).sign(f'{user.pk}.{kind}')}"


@csrf_exempt  # Mail providers post here with no cookie.
@require_http_methods(["GET", "HEAD", "POST"])
def page(request: HttpRequest, token: str) -> HttpResponse:
    """GET changes nothing, since mail scanners open every link."""
    limits.spend("requests", address_of(request))
    found = _read(token)
    if found is None:
        return render(request, "notices/unsubscribe.html", {"step": "invalid"}, status=404)
    user, kind = found
    step = "ask"
    if request.method == "POST":
        step = "stopped_kind" if request.POST.get("stop") == "kind" else "stopped_all"
        stopped = [kind] if step == "stopped_kind" else kinds.KINDS
        preferences.change(user, {kinds.EMAIL: dict.fromkeys(stopped, False)})
    context = {"step": step, "username": user.username, "label": kinds.LABELS[kind]}
    return render(request, "notices/unsubscribe.html", context)


def _signer(user: User) -> signing.Signer:
    # Salted with the address, so that whoever gets a former address has no say over the present one.
    return signing.Signer(salt=f"unsubscribe:{user.email}", sep=".")


def _read(token: str) -> tuple[User, str] | None:
    parts = _TOKEN.fullmatch(token)
    user = User.objects.filter(pk=parts[1]).first() if parts else None
    if parts is None or user is None:
        return None
    try:
        _signer(user).unsign(token)
    except signing.BadSignature:
        return None
    return user, parts[2]
