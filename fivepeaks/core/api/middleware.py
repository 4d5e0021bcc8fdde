import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from corsheaders.middleware import CorsMiddleware
from django.conf import settings
from django.contrib.auth.middleware import AuthenticationMiddleware
from django.contrib.messages.middleware import MessageMiddleware
from django.contrib.sessions.middleware import SessionMiddleware
from django.http import HttpRequest, HttpResponse
from django.utils import translation
from django.utils.translation.trans_real import parse_accept_lang_header

from fivepeaks.core import limits, shares
from fivepeaks.core.api import PREFIX, compression, problems
from fivepeaks.core.api.callers import address_of

_VARY = "Authorization, Accept-Language, Accept-Encoding"
_UUID = re.compile(r"[0-9A-F]{8}(-[0-9A-F]{4}){3}-[0-9A-F]{12}", re.IGNORECASE)


class ContractMiddleware:
    """What holds on every path: the language, caching, compression, problems, and a trailing slash."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponse]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponse:
        if request.path_info.startswith((PREFIX, "/healthz", "/readyz")):
            path = request.path_info.removesuffix("/")
            # Swift writes UUIDs in capitals, which Django's routes don't take.
            request.path_info = path if path.islower() else _UUID.sub(lambda found: found[0].lower(), path)
        language = language_of(request.META.get("HTTP_ACCEPT_LANGUAGE", "")[:200])
        request.LANGUAGE_CODE = language
        outside = shares.caller.set((address_of(request), None))
        with translation.override(language), limits.Tab():
            if int(request.META.get("CONTENT_LENGTH") or 0) > settings.MAX_BODY_BYTES:
                response = problems.too_large(settings.MAX_BODY_BYTES).response()
            else:
                response = self.get_response(request)
            if response.status_code == 503:  # Its sender is told to try again, and must be able to.
                limits.waive()
        shares.caller.reset(outside)
        headers = response.headers
        if response.status_code in (204, 304):
            del headers["Content-Type"]  # A cache would copy it to the reply that it keeps.
        headers.setdefault("Content-Language", language)
        headers["Vary"] = ", ".join(filter(None, [_VARY, headers.get("Vary")]))
        if compression.is_wanted_by(request):
            compression.compress(response)
        headers.setdefault("Cache-Control", "private, no-cache" if "ETag" in headers else "no-store")
        return response

    def process_exception(self, request: HttpRequest, error: Exception) -> HttpResponse | None:
        return problems.exception_handler(error, {})


@lru_cache(maxsize=256)
def language_of(header: str) -> str:
    offered = dict(settings.LANGUAGES)
    for tag, weight in parse_accept_lang_header(header):
        if weight and (language := tag.partition("-")[0]) in offered:
            return language
    return settings.LANGUAGE_CODE


class BrowserCorsMiddleware(CorsMiddleware):
    """Steps aside for the many requests that come from no other origin."""

    def __call__(self, request: HttpRequest) -> Any:
        if "HTTP_ORIGIN" in request.META:
            return super().__call__(request)
        return self.get_response(request)


class _PagesOnly:
    """Cookies sign people in to pages (admin, OAuth consent) and must mean nothing to the API."""

    get_response: Any

    def __call__(self, request: HttpRequest) -> Any:
        if request.path.startswith(PREFIX):
            return self.get_response(request)
        return super().__call__(request)  # type: ignore[misc]


class PageSessionMiddleware(_PagesOnly, SessionMiddleware):
    pass


class PageAuthenticationMiddleware(_PagesOnly, AuthenticationMiddleware):
    pass


class PageMessageMiddleware(_PagesOnly, MessageMiddleware):
    pass
