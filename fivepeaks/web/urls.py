from django.urls import path
from django.views.i18n import JSONCatalog

from fivepeaks.web import views

urlpatterns = [
    path("", views.page),
    path("web/styles.css", views.styles),
    path("web/catalog", JSONCatalog.as_view(packages=["fivepeaks"])),
]
