from django.urls import path

from games.api import editions, events, explanations, lobby, picture, play, players, practice

urlpatterns = [
    path("games/<uuid:id>/moves", play.MovesView.as_view()),
    path("games/<uuid:id>", play.GameView.as_view()),
    path("games/<uuid:id>/actions", explanations.ActionsView.as_view()),
    path("games/<uuid:id>/preview", play.PreviewView.as_view()),
    path("games/<uuid:id>/events", events.EventsView.as_view()),
    path("games/<uuid:id>/resign", play.ResignView.as_view()),
    path("games/<uuid:id>/scores", explanations.ScoresView.as_view()),
    path("games/<uuid:id>/record", play.RecordView.as_view()),
    path("games/<uuid:id>/board.svg", picture.PictureView.as_view()),
    path("games/<uuid:id>/join", lobby.JoinView.as_view()),
    path("games/<uuid:id>/leave", lobby.LeaveView.as_view()),
    path("games/<uuid:id>/cancel", lobby.CancelView.as_view()),
    path("games/<uuid:id>/fill", lobby.FillView.as_view()),
    path("games/<uuid:id>/rematch", lobby.RematchView.as_view()),
    path("games", lobby.GamesView.as_view()),
    path("me/games", players.MyGamesView.as_view()),
    path("me/invitations", players.InvitationsView.as_view()),
    path("me/stream", events.StreamView.as_view()),
    path("me/vacation", players.VacationView.as_view()),
    path("leaderboard", players.LeaderboardView.as_view()),
    path("users/<str:username>", players.ProfileView.as_view()),
    path("users/<str:username>/history", players.HistoryView.as_view()),
    path("scenarios", practice.ScenariosView.as_view()),
    path("practice-games", practice.PracticeGamesView.as_view()),
    path("editions", editions.EditionsView.as_view()),
    path("editions/<str:id>", editions.EditionView.as_view()),
    path("editions/<str:id>/kit", editions.KitView.as_view()),
    path("editions/<str:id>/kit/<str:drawing>.svg", editions.DrawingView.as_view()),
]
