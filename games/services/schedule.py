"""When a game next needs the sweep, and how urgent it is for the person to move."""

from datetime import datetime, timedelta

from django.conf import settings

from games.models import Game, Player, Seat

BOT_RESEND = timedelta(seconds=3)
#: A paused clock is looked at this often, in case its turn began just as the vacation ended.
PAUSE_RECHECK = timedelta(minutes=30)
SOONEST_RETRY = timedelta(seconds=0.5)
LOW_TIME_SHARE = 0.25
LOW_TIME_AT_MOST = timedelta(hours=12)
LIVE_BELOW_SECONDS = 3600
LEAST_PATIENCE = timedelta(minutes=10)
AFTER_EVERY_DEADLINE = timedelta(days=36_500)


def expiry(game: Game) -> datetime:
    return game.created_at + timedelta(days=settings.LOBBY_DAYS)


def is_live(turn_seconds: int | None) -> bool:
    return turn_seconds is not None and turn_seconds < LIVE_BELOW_SECONDS


def patience(game: Game) -> timedelta:
    """How long a live table waits without its host."""
    return max(LEAST_PATIENCE, timedelta(seconds=game.turn_seconds or 0))


def closing(game: Game) -> datetime | None:
    """When a live table closes, unless its host is seen again."""
    return game.host_seen_at + patience(game) if game.host_seen_at else None


def low_time_from(game: Game) -> datetime:
    assert game.deadline and game.turn_seconds
    return game.deadline - min(timedelta(seconds=game.turn_seconds * LOW_TIME_SHARE), LOW_TIME_AT_MOST)


def absent_player(game: Game, seats: list[Seat], now: datetime) -> Player | None:
    """The person to move, if a vacation of theirs stops this game's clock."""
    if game.active_seat is None or not game.allow_vacation:
        return None
    user = seats[game.active_seat].user
    player = getattr(user, "player", None) if user and user.is_active else None
    return player if player and player.is_away(now) else None


def next_due(game: Game, seats: list[Seat], now: datetime) -> datetime | None:
    if game.status == Game.Status.WAITING:
        closes = closing(game)
        return min(expiry(game), max(closes, now + SOONEST_RETRY)) if closes else expiry(game)
    if game.bot_must_move:
        return now + BOT_RESEND
    if game.paused_seconds is not None:
        player = absent_player(game, seats, now)
        return min(player.vacation_until or now, now + PAUSE_RECHECK) if player else now
    if game.deadline:
        return max(game.deadline if game.reminded else low_time_from(game), now + SOONEST_RETRY)
    return None


def urgency(game: Game) -> datetime | None:
    """Deadlines come first, the nearest on top; then games with no running clock, the longest waiting."""
    if game.awaiting_id is None or game.turn_started_at is None:
        return None
    return game.deadline or game.turn_started_at + AFTER_EVERY_DEADLINE
