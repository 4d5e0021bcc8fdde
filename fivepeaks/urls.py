from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularAPIView, SpectacularSwaggerView
from rest_framework.negotiation import DefaultContentNegotiation

from fivepeaks import metrics, probes
from fivepeaks.core.api import problems

schema_view = SpectacularAPIView.as_view(content_negotiation_class=DefaultContentNegotiation)

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("bots.service.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("accounts.notices.api.urls")),
    path("api/v1/schema", schema_view, name="schema"),
    path("api/v1/docs", SpectacularSwaggerView.as_view(url_name="schema"), name="docs"),
    path("healthz", probes.alive),
    path("readyz", probes.ready),
    path("metrics", metrics.view),
    path("admin/", admin.site.urls),
    path("", include("accounts.urls")),
    path("", include("accounts.notices.urls")),
    path("", include("fivepeaks.web.urls")),
]

handler400 = handler403 = handler404 = problems.refusal_view
handler500 = problems.server_error_view
