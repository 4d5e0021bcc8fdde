"""A game's course: its start, the passing of turns, people leaving, and its end."""

from datetime import timedelta
from typing import Any

from fivepeaks.core.encoding import present
from games.models import Cause, Event, Game, Seat, snapshots
from games.services import announcements, results, schedule
from games.services.table import Table

CANCELLED = "cancelled"
EXPIRED = "expired"


def start(table: Table) -> None:
    game = table.game
    announcements.game_starting.send(Game, table=table)
    game.status, game.host_seen_at = Game.Status.ACTIVE, None
    table.state = snapshots.as_dealt(game)
    event = table.log(Event.Kind.STARTED)
    game.action_version = game.version
    begin_turn(table, event)


def begin_turn(table: Table, cause: dict[str, Any]) -> None:
    """Hand the turn to the seat that the engine names, and say so in the event that caused it."""
    game = table.game
    seat = table.seats[table.state.seat]
    stop_waiting(game)
    game.active_seat = seat.number
    game.turn_started_at = table.now
    if seat.is_person:
        game.awaiting_id = seat.user_id
        if game.turn_seconds:
            run_clock(table, game.turn_seconds)
            pause_clock_if_away(table)
    cause.update(present(active_seat=seat.number, deadline=game.deadline_text))
    announcements.turn_began.send(Game, table=table)


def stop_waiting(game: Game) -> None:
    """No person is awaited any more. While the game is active, that hands the turn to a bot."""
    game.awaiting_id = game.deadline = game.clock_since = game.paused_seconds = None
    game.reminded = False


def run_clock(table: Table, seconds: float) -> None:
    game = table.game
    game.deadline = table.now + timedelta(seconds=seconds)
    game.clock_since = table.now
    game.paused_seconds = None


def pause_clock_if_away(table: Table) -> None:
    game = table.game
    player = schedule.absent_player(game, table.seats, table.now)
    if not (player and player.vacation_since and game.deadline and game.clock_since):
        return
    left = game.deadline - max(player.vacation_since, game.clock_since)
    if left > timedelta(0):
        game.paused_seconds = left.total_seconds()
        game.deadline = game.clock_since = None
        table.log(Event.Kind.CLOCK_PAUSED, seat=game.active_seat)


def forfeit(table: Table, seat: Seat, reason: Seat.Forfeit, cause: Cause | None = None) -> None:
    game = table.game
    kind = Event.Kind.RESIGNED if reason == Seat.Forfeit.RESIGNED else Event.Kind.FORFEITED
    seat.forfeit, seat.forfeit_cause = reason, cause.value if cause else ""
    table.log(kind, seat=seat.number, **present(cause=seat.forfeit_cause or None))
    seat.forfeit_version = game.version
    seat.forfeit_after_actions = game.action_count
    announcements.seat_forfeited.send(Game, table=table, seat=seat)
    if sum(not other.forfeit for other in table.seats) == 1:
        finish(table, results.LAST_CONTENDER)
    elif not any(other.is_person for other in table.seats):
        finish(table, results.ABANDONED)
    elif game.active_seat == seat.number:
        hand_to_bot(table)


def hand_to_bot(table: Table) -> None:
    stop_waiting(table.game)
    table.game.turn_started_at = table.now


def finish(table: Table, ended: str) -> None:
    game = table.game
    result: dict[str, Any] = results.standings(table.state, table.seats, ended)
    game.status = Game.Status.FINISHED
    game.result = result
    game.active_seat = game.turn_started_at = None
    stop_waiting(game)
    for seat, score in zip(table.seats, result["scores"], strict=True):
        seat.rank, seat.finished_at = score["rank"], table.now
    table.log(Event.Kind.FINISHED, result=result)
    announcements.game_finished.send(Game, table=table)


def abort(table: Table, reason: str, cause: Cause | None = None) -> None:
    """`reason` is one of the two that release 1.0.0 and its clients know, and `cause` says more."""
    game = table.game
    game.status = Game.Status.ABORTED
    game.active_seat = game.turn_started_at = game.host_seen_at = None
    stop_waiting(game)
    table.log(Event.Kind.ABORTED, reason=reason, **present(cause=cause and cause.value))
    announcements.game_aborted.send(Game, table=table, reason=reason, cause=cause)
