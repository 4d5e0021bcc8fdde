from django.urls import path

from bots.service import analysis_api, api

urlpatterns = [
    path("bots", api.BotsView.as_view()),
    path("games/<uuid:id>/hint", api.HintView.as_view()),
    path("games/<uuid:id>/analysis", analysis_api.AnalysisView.as_view()),
]
