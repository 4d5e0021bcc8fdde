"""People as players."""

from rest_framework.serializers import Serializer

from fivepeaks.core.api.paging import page_of
from games.api.shapes.games import GameSummary
from games.api.shapes.members import flag, game_id, many, moment, number, one, text, texts


class Profile(Serializer):
    username = text()
    guest = flag()
    bot_account = flag("Someone's program. Its rating is on the ladder of bot accounts.", optional=True)
    rating = number("Absent before the first rated game.", optional=True)
    provisional = flag("The rating is not settled, and ranks below those that are.", optional=True)
    rating_note = text("Why there is no rating, or why it is provisional.", optional=True)
    rated_games = number()
    rated_wins = number()
    on_vacation = flag()


class LevelMark(Serializer):
    level = text()
    name = text()
    rating = number("It never changes.")


class FinishedGame(Serializer):
    finished_at = moment()
    seat = number("The player's.")
    rank = number("The player's.")
    game = one(GameSummary)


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
    running_on = many(
        GameSummary,
        "Your games whose clocks no vacation pauses: at most 100, the shortest clock first. It needs `read`.",
        optional=True,
    )
    running_on_count = number("How many such games there are.", optional=True)


class ExportedGame(Serializer):
    game = one(GameSummary)
    actions = texts("Those of your seat.")


class ExportedRivalry(Serializer):
    username = text()
    points = number("Rating points won from this rival, less those lost to them.")


class PlayExport(Serializer):
    profile = one(Profile)
    rivals = many(ExportedRivalry, optional=True)
    vacation = one(Vacation)
    games = many(ExportedGame)


ProfilePage = page_of(Profile)
RatingChangePage = page_of(RatingChange)
FinishedGamePage = page_of(FinishedGame)


class BotLadder(ProfilePage):  # type: ignore[misc,valid-type]
    marks = many(LevelMark, "The built-in levels, the strongest first.")
