from django.urls import path

from games.plans import api

urlpatterns = [
    path("games/<uuid:id>/plan", api.PlanView.as_view()),
    path("games/<uuid:id>/plan/preview", api.PlanPreviewView.as_view()),
]
