from typing import Any

from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.encoding import present
from games.models import Player, Seat
from games.models.player import Rivalry
from games.presentation import games, ratings
from games.services import levels, vacations
from games.services.ratings.scale import MARKS

MOST_RUNNING_ON = 100


def profile(player: Player) -> dict[str, Any]:
    return present(
        username=player.user.username,
        guest=player.user.is_guest,
        bot_account=player.user.bot_account,
        rating=player.rating,
        provisional=not player.settled,
        rating_note=ratings.standing(player),
        rated_games=player.rated_games,
        rated_wins=player.rated_wins,
        on_vacation=player.is_away(timezone.now()),
    )


def marks() -> list[dict[str, Any]]:
    return [
        {"level": level, "name": _(levels.names[level]), "rating": rating}
        for level, rating in reversed(MARKS.items())
        if level in levels.names
    ]


def rivals(user: User) -> list[dict[str, Any]]:
    rows = Rivalry.objects.filter(user=user).order_by("pk").values_list("rival__username", "points")
    return [{"username": username, "points": round(points)} for username, points in rows]


def finished_game(seat: Seat, viewer: User | None) -> dict[str, Any]:
    game = games.listed(seat.game, viewer)
    return {"finished_at": seat.finished_at, "seat": seat.number, "rank": seat.rank, "game": game}


def rating_change(seat: Seat) -> dict[str, Any]:
    assert seat.game.result
    return {
        "at": seat.finished_at,
        "players": seat.game.players,
        "rank": seat.rank,
        "total": seat.game.result["scores"][seat.number]["total"],
        "rating_before": seat.rating_before,
        "rating_after": seat.rating_after,
        **({"game": seat.game_id} if seat.game.visibility == seat.game.Visibility.PUBLIC else {}),
    }


def vacation(player: Player) -> dict[str, Any]:
    now = timezone.now()
    away = player.is_away(now)
    return present(
        away=away,
        until=player.vacation_until if away else None,
        remaining_seconds=int(vacations.remaining_seconds(player, now)),
        allowance_seconds=vacations.allowance_seconds(),
    )


def running_on(user: User, *, with_games: bool) -> dict[str, Any]:
    seats = vacations.unpaused_seats(user)
    listed = [games.listed(seat.game, user) for seat in seats[:MOST_RUNNING_ON]] if with_games else None
    return present(running_on=listed, running_on_count=seats.count())
