"""Vacations. The allowance is spent while one lasts, and earned back evenly over a year."""

from datetime import datetime, timedelta

from django.conf import settings
from django.db import transaction
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.errors import Conflict
from games.models import Game, Player, Seat
from games.services import clocks, selectors

YEAR_SECONDS = 365 * 86400
SHORTEST_SECONDS = 3600


def allowance_seconds() -> int:
    return settings.VACATION_DAYS * 86400


def remaining_seconds(player: Player, now: datetime) -> float:
    used, counted_at = player.vacation_used_seconds, player.vacation_counted_at
    if player.vacation_since and player.vacation_until:
        counted_at = min(now, player.vacation_until)
        used += (counted_at - player.vacation_since).total_seconds()
    earned = (now - counted_at).total_seconds() * allowance_seconds() / YEAR_SECONDS
    return max(0.0, allowance_seconds() - max(0.0, used - earned))


def unpaused_seats(user: User) -> QuerySet[Seat]:
    """In games with a clock that allow no vacation. One that waits for others may start at any time."""
    seats = selectors.seats_taken_by(user, [Game.Status.WAITING, Game.Status.ACTIVE])
    return seats.filter(
        invited=False, forfeit="", game__allow_vacation=False, game__turn_seconds__isnull=False
    ).order_by("game__turn_seconds", "pk")


def set_away(*, user: User, away: bool) -> Player:
    """Start or end a vacation. It lasts until it is ended or the allowance is used up."""
    with transaction.atomic():
        player, _created = Player.objects.select_for_update().get_or_create(user=user)
        now = timezone.now()
        if player.is_away(now) != away:
            remaining = remaining_seconds(player, now)
            if away and remaining < SHORTEST_SECONDS:
                raise Conflict("no_vacation_left", _("You have less than an hour of vacation left."))
            player.vacation_used_seconds = allowance_seconds() - remaining
            player.vacation_counted_at = now
            player.vacation_since = now if away else None
            player.vacation_until = now + timedelta(seconds=remaining) if away else None
            player.save()
        clocked = Game.objects.filter(awaiting=user, turn_seconds__isnull=False, allow_vacation=True)
        game_ids = list(clocked.values_list("pk", flat=True))
    # A game that this misses is put right when it next falls due, before anyone is timed out.
    for game_id in game_ids:
        clocks.tend(game_id)
    return player
