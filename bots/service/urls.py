from django.urls import path

from bots.service import api

urlpatterns = [
    path("bots", api.BotsView.as_view()),
    path("games/<uuid:id>/hint", api.HintView.as_view()),
]
