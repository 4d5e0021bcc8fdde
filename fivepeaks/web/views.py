"""The parts of the web client that are put together. All else is static or comes from the public API."""

from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from fivepeaks.web import installing, parts

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "manifest-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # The one policy gives the worker's address and no HTML, so the browser refuses innerHTML and its kin.
        "require-trusted-types-for 'script'",
        "trusted-types worker",
    ]
)


def _serving(content_type: str, content: Callable[[str], str]) -> Callable[[HttpRequest], HttpResponse]:
    @require_safe
    @gzip_page
    @conditional_page
    def view(request: HttpRequest) -> HttpResponse:
        headers = {"Content-Security-Policy": POLICY}
        return HttpResponse(content(request.LANGUAGE_CODE), f"{content_type}; charset=utf-8", headers=headers)

    return view


page = _serving("text/html", parts.page)
catalog = _serving("application/json", parts.catalog)
styles = _serving("text/css", lambda _language: parts.stylesheet())
manifest = _serving("application/manifest+json", installing.manifest)
worker = _serving("text/javascript", lambda _language: installing.worker())
