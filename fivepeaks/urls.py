from django.contrib import admin
from django.urls import include, path
from drf_spectacular.views import SpectacularSwaggerView

from fivepeaks import description, metrics, probes
from fivepeaks.core.api import problems

urlpatterns = [
    path("api/v1/", include("games.api.urls")),
    path("api/v1/", include("games.plans.urls")),
    path("api/v1/", include("games.chat.urls")),
    path("api/v1/", include("games.tournaments.urls")),
    path("api/v1/", include("games.moderation.urls")),
    path("api/v1/", include("bots.service.urls")),
    path("api/v1/", include("accounts.api.urls")),
    path("api/v1/", include("accounts.notices.api.urls")),
    path("api/v1/schema", description.SchemaView.as_view(), name="schema"),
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
