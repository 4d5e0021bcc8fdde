"""The two ladders, of people and of bot accounts: which tables play for one, and who stands on it."""

from collections.abc import Sequence
from datetime import datetime, timedelta

from django.db.models import QuerySet

from games.models import Game, Player, Seat
from games.services.ratings.scale import MARKS

# Why a game is not rated.
PRACTICE = "practice"
NOT_WANTED = "not_wanted"
GUEST = "guest"
BOT = "bot"
SAME_OWNER = "same_owner"
NOT_PLAYED = "not_played"
REMOVED = "removed"

#: Settled people are counted up to this many, of those who still play.
MOST_COUNTED = 1000
STILL_PLAYING = timedelta(days=90)

ORDER = ["-settled", "-rating", "user_id"]


def obstacle(game: Game, seats: Sequence[Seat]) -> str:
    """Why these seats can't play a rated game, if they can't. An open seat is no obstacle."""
    users = [seat.user for seat in seats if seat.user]
    levels = {seat.level for seat in seats if seat.kind == Seat.Kind.BOT}
    owners = {user.owner_id for user in users}
    if game.practice:
        return PRACTICE
    if not game.wants_rating:
        return NOT_WANTED
    if any(user.is_guest for user in users):
        return GUEST
    if any(seat.kind == Seat.Kind.USER and not seat.is_bot_account for seat in seats):
        return BOT if levels or any(seat.is_bot_account for seat in seats) else ""
    if not levels <= MARKS.keys():
        return BOT
    return SAME_OWNER if len(owners) == 1 and len(users) == len(seats) else ""


def ranked(*, bot_accounts: bool) -> QuerySet[Player]:
    rated = Player.objects.filter(rating__isnull=False, user__is_active=True)
    return rated.filter(user__owner__isnull=not bot_accounts).select_related("user")


def settled_people(now: datetime) -> int:
    playing = ranked(bot_accounts=False).filter(settled=True, rated_at__gt=now - STILL_PLAYING)
    return playing[:MOST_COUNTED].count()
