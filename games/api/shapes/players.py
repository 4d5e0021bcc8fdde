"""People as players."""

from rest_framework.serializers import Serializer

from fivepeaks.core.api.paging import page_of
from games.api.shapes.games import GameSummary
from games.api.shapes.members import flag, game_id, many, moment, number, one, text, texts


class Profile(Serializer):
    username = text()
    guest = flag()
    rating = number("Absent before the first rated game.", optional=True)
    rated_games = number()
    rated_wins = number()
    on_vacation = flag()


class RatingChange(Serializer):
    at = moment()
    game = game_id("Only if the game is public.", optional=True)
    players = number()
    rank = number()
    total = number()
    rating_before = number()
    rating_after = number()


class Vacation(Serializer):
    away = flag()
    until = moment("When the allowance runs out.", optional=True)
    remaining_seconds = number()
    allowance_seconds = number()


class ExportedGame(Serializer):
    game = one(GameSummary)
    actions = texts("Those of your seat.")


class PlayExport(Serializer):
    profile = one(Profile)
    vacation = one(Vacation)
    games = many(ExportedGame)


ProfilePage = page_of(Profile)
RatingChangePage = page_of(RatingChange)
