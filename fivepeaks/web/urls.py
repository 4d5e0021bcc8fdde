from django.urls import path

from fivepeaks.web import views

urlpatterns = [
    path("", views.page),
    path("web/styles.css", views.styles),
    path("web/catalog", views.catalog),
    path("web/manifest.json", views.manifest),
    path("worker.js", views.worker),  # At the root, since a worker serves only what is below it.
]
