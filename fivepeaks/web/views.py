"""The web client's page and styles. All else is a static file or comes from the public API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from fivepeaks.web import parts
from games.presentation.kit import sheet

POLICY = "; ".join(
    [
        "default-src 'none'",
        "script-src 'self'",
        "style-src 'self'",
        "img-src 'self'",
        "connect-src 'self'",
        "base-uri 'none'",
        "form-action 'none'",
        "frame-ancestors 'none'",
        # With no policy allowed, the browser refuses innerHTML and its kin outright.
        "require-trusted-types-for 'script'",
        "trusted-types 'none'",
    ]
)


@require_safe
@gzip_page
def page(request: HttpRequest) -> HttpResponse:
    context = {"drawings": sheet.symbols(), "areas": parts.areas(), "icons": parts.icon_templates()}
    response = render(request, "web/index.html", context)
    response["Content-Security-Policy"] = POLICY
    return response


@require_safe
@gzip_page
@conditional_page
def styles(request: HttpRequest) -> HttpResponse:
    return HttpResponse(parts.stylesheet(), "text/css; charset=utf-8")
