from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView
from rest_framework.negotiation import DefaultContentNegotiation

from fivepeaks.api import problems
from fivepeaks.monitoring import health, metrics

schema_view = SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("bots.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("accounts.notices.api_urls")),
    path("api/v1/schema", schema_view, name="schema"),
    path("api/v1/docs", SpectacularSwaggerView.as_view(url_name="schema"), name="docs"),
    path("healthz", health.alive),
    path("readyz", health.ready),
    path("metrics", metrics.view),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("accounts.notices.urls")),
    path("", include("fivepeaks.web.urls")),
]

handler400 = handler403 = handler404 = problems.refusal_view
handler500 = problems.server_error_view
