from django.urls import path

from games.moderation import views

urlpatterns = [
    path("reports", views.ReportsView.as_view()),
    path("me/moderation", views.DecisionsView.as_view()),
]
