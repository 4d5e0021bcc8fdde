"""Ratings. They change only in the transaction that finishes a game, so exactly once."""

from typing import Any

from openskill.models import PlackettLuce, PlackettLuceRating

from games.models import Player
from games.services import announcements
from games.services.table import Table

BASE = 1000
POINTS_PER_MU = 40

_model = PlackettLuce()


def shown(skill: PlackettLuceRating) -> int:
    """A cautious estimate, three sigmas below the mean, scaled so that a newcomer stands at `BASE`."""
    return round(BASE + POINTS_PER_MU * skill.ordinal())


def connect() -> None:
    announcements.game_finished.connect(_rate)


def _rate(table: Table, **details: Any) -> None:
    """Note the change on each seat. A deleted account counts as a newcomer."""
    if not table.game.rated:
        return
    seats = table.seats
    user_ids = sorted(seat.user_id for seat in seats if seat.user_id)
    Player.objects.bulk_create([Player(user_id=user_id) for user_id in user_ids], ignore_conflicts=True)
    # Locked in order, so that two games that end together can't deadlock.
    players = {
        row.pk: row for row in Player.objects.select_for_update().filter(pk__in=user_ids).order_by("pk")
    }
    rows = [players.get(seat.user_id or 0, Player()) for seat in seats]
    before = [_model.rating(mu=row.mu, sigma=row.sigma) for row in rows]
    shown_before = [shown(skill) for skill in before]
    after = _model.rate([[skill] for skill in before], ranks=[float(seat.rank or 0) for seat in seats])
    for seat, row, old, (new,) in zip(seats, rows, shown_before, after, strict=True):
        row.mu, row.sigma, row.rating = new.mu, new.sigma, shown(new)
        row.rated_games += 1
        row.rated_wins += seat.rank == 1
        seat.rating_before, seat.rating_after = old, row.rating
    Player.objects.bulk_update(players.values(), ["mu", "sigma", "rating", "rated_games", "rated_wins"])
