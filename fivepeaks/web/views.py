"""The web client's page and colours. All else is a static file or comes from the public API."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.gzip import gzip_page
from django.views.decorators.http import conditional_page, require_safe

from games.presentation.kit import sheet
from games.presentation.kit.colours import COLOURS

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
    response = render(request, "web/index.html", {"drawings": sheet.symbols()})
    response["Content-Security-Policy"] = POLICY
    return response


@require_safe
@gzip_page
@conditional_page
def colours(request: HttpRequest) -> HttpResponse:
    variables = "".join(f"  --{name}: {colour};\n" for name, colour in COLOURS.items())
    return HttpResponse(f":root {{\n{variables}}}\n", "text/css; charset=utf-8")
