"""Serving the API's description."""

from typing import Any

from django.conf import settings
from django.http import HttpResponse
from django.utils import translation
from drf_spectacular.utils import extend_schema
from drf_spectacular.views import SpectacularAPIView
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.request import Request

from fivepeaks.core.live.costly import costly

_rendered: dict[tuple[str, str], tuple[bytes, dict[str, str]]] = {}


class SchemaView(SpectacularAPIView):
    """Remembers each form, since making one takes half a second and anyone may ask."""

    content_negotiation_class = DefaultContentNegotiation

    @costly
    @extend_schema(exclude=True)
    def get(self, request: Request, *args: Any, **kwargs: Any) -> HttpResponse:
        language = request.GET.get("lang", "")
        if language not in dict(settings.LANGUAGES):
            language = translation.get_language() or settings.LANGUAGE_CODE
        form = (request.accepted_renderer.media_type, language)
        if form not in _rendered:
            request.accepted_media_type = form[0]  # Without parameters, such as `indent`.
            with translation.override(language):
                made: Any = self.finalize_response(request, self._get_schema_response(request))
                _rendered[form] = made.render().content, dict(made.items())
        body, headers = _rendered[form]
        return HttpResponse(body, headers=headers)
