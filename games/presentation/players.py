from typing import Any

from django.utils import timezone

from fivepeaks.core.encoding import present
from games.models import Player, Seat
from games.services import vacations


def profile(player: Player) -> dict[str, Any]:
    return present(
        username=player.user.username,
        guest=player.user.is_guest,
        rating=player.rating,
        rated_games=player.rated_games,
        rated_wins=player.rated_wins,
        on_vacation=player.is_away(timezone.now()),
    )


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
