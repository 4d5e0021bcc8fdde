from django.urls import path

from games.chat import views

urlpatterns = [
    path("games/<uuid:id>/messages", views.MessagesView.as_view()),
    path("games/<uuid:id>/chat", views.ChatView.as_view()),
    path("games/<uuid:id>/chat/seen", views.SeenView.as_view()),
    path("games/<uuid:id>/chat/mute", views.MuteView.as_view()),
]
