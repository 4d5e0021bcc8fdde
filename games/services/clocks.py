"""Bringing one game up to the present: outages, vacations, reminders, timeouts and expiry."""

from datetime import timedelta
from uuid import UUID

from django.db.models import Max, Q

from games.models import Cause, Event, Game, Outage, Seat
from games.services import announcements, course, schedule, uptime
from games.services.table import Table, open_table

MISSES_TO_FORFEIT = 2
#: After a process has stalled in the middle of a move, its sender has this long to give up and send it again.
RETRY_SECONDS = 30


def tend(game_id: UUID, *, skip_locked: bool = False) -> None:
    """Do whatever time has made due. It is safe to call at any moment, and any number of times."""
    with open_table(game_id, skip_locked=skip_locked) as table:
        game = table.game
        table.reschedule = game.due_at is not None and game.due_at <= table.now
        if game.awaiting_id and game.active_seat is not None and table.seats[game.active_seat].has_plan:
            announcements.plan_overdue.send(Game, table=table)
        if game.status == Game.Status.WAITING and schedule.expiry(game) <= table.now:
            course.abort(table, course.EXPIRED)
        elif game.status == Game.Status.WAITING:
            _close_if_deserted(table)
        elif game.awaiting_id and game.turn_seconds:
            _tend_clock(table)


def next_miss_forfeits(seat: Seat) -> bool:
    return seat.misses == MISSES_TO_FORFEIT - 1 and not seat.forfeit


def _close_if_deserted(table: Table) -> None:
    """As with a clock, only time in which the service was up counts against the host."""
    game = table.game
    if game.host_seen_at is None:
        return
    last_up = uptime.last_up()
    outages = Outage.objects.filter(game=None, ended_at__gt=game.host_seen_at)
    game.host_seen_at = outages.aggregate(last=Max("ended_at"))["last"] or game.host_seen_at
    closes = schedule.closing(game)
    if last_up and closes and closes <= last_up:
        course.abort(table, course.EXPIRED, Cause.HOST_GONE)


def _tend_clock(table: Table) -> None:
    game = table.game
    # Read before the outages: an outage is stored before the mark that ends it.
    last_up = uptime.last_up()
    _give_back_outages(table)
    course.pause_clock_if_away(table)
    if game.paused_seconds is not None and not schedule.absent_player(game, table.seats, table.now):
        course.run_clock(table, game.paused_seconds)
        table.log(Event.Kind.CLOCK_RESUMED, seat=game.active_seat, deadline=game.deadline_text)
    if game.deadline is None:
        return
    seat = table.seats[table.state.seat]
    # Time runs out only once the service is known to have been up until then.
    if last_up and game.deadline <= last_up:
        _time_out(table, seat)
    elif not game.reminded and schedule.low_time_from(game) <= table.now:
        game.reminded = True
        announcements.time_ran_low.send(Game, table=table)


def _give_back_outages(table: Table) -> None:
    game = table.game
    if game.deadline is None or game.clock_since is None:
        return
    lost = timedelta(0)
    outages = Outage.objects.filter(Q(game=None) | Q(game=game), ended_at__gt=game.clock_since)
    for outage in outages.order_by("ended_at"):
        if outage.started_at < game.deadline + lost:
            lost += outage.ended_at - max(outage.started_at, game.clock_since)
            if outage.game_id:
                retry_by = outage.ended_at + timedelta(seconds=min(RETRY_SECONDS, game.turn_seconds or 0))
                lost = max(lost, retry_by - game.deadline)
        game.clock_since = outage.ended_at
    if lost:
        game.deadline += lost
        game.reminded = game.reminded and schedule.low_time_from(game) <= table.now
        table.log(Event.Kind.CLOCK_EXTENDED, seat=game.active_seat, deadline=game.deadline_text)


def _time_out(table: Table, seat: Seat) -> None:
    seat.misses += 1
    event = table.log(Event.Kind.TIMED_OUT, seat=seat.number)
    if seat.misses >= MISSES_TO_FORFEIT:
        course.forfeit(table, seat, Seat.Forfeit.TIMEOUT)
    else:
        event["next_miss_forfeits"] = next_miss_forfeits(seat)
        course.hand_to_bot(table)
        announcements.turn_missed.send(Game, table=table, seat=seat)
