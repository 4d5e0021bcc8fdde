"""The live tables play rated games. Whatever broke as one ended, it must have been rated whole, and once."""

from collections.abc import Iterable

from tools.drill.seeded.stage import Activity

BASE = 1000

_TOTALS = """
    SELECT player.user_id, player.rated_games, COUNT(seat.id),
        player.rating, SUM(seat.rating_after - seat.rating_before)
    FROM games_player player
    LEFT JOIN games_seat seat ON seat.user_id = player.user_id AND seat.rating_after IS NOT NULL
    GROUP BY player.user_id, player.rated_games, player.rating
"""


class Ratings(Activity):
    changes = 0

    def check(self) -> Iterable[str]:
        for user, games, seats, rating, gained in self.stage.site.rows(_TOTALS):
            self.changes += seats
            if games != seats or (rating or BASE) != BASE + (gained or 0):
                yield f"user {user} has {rating} from {games} games, but {seats} games gave {gained}"

    def summary(self) -> str:
        return f"{self.changes} changes of rating"
