from django.urls import path

from games.tournaments.api import deciding, reading

urlpatterns = [
    path("tournaments", deciding.TournamentsView.as_view()),
    path("tournaments/<uuid:id>", reading.TournamentView.as_view()),
    path("tournaments/<uuid:id>/tables", reading.TablesView.as_view()),
    path("tournaments/<uuid:id>/standings.csv", reading.StandingsFileView.as_view()),
    path("tournaments/<uuid:id>/join", deciding.JoinView.as_view()),
    path("tournaments/<uuid:id>/leave", deciding.LeaveView.as_view()),
    path("tournaments/<uuid:id>/start", deciding.StartView.as_view()),
    path("tournaments/<uuid:id>/remove", deciding.RemoveView.as_view()),
    path("tournaments/<uuid:id>/cancel", deciding.CancelView.as_view()),
    path("me/tournaments", reading.MyTournamentsView.as_view()),
]
