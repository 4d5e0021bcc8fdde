"""What happens to plans when something happens in their game, or to their owner."""

from typing import Any

from django.db import transaction

from accounts import signals
from accounts.models import User
from fivepeaks.core.broker.tasks import wake
from games.models import Move, Seat
from games.plans import reasons, running, services, tasks
from games.services import announcements
from games.services.table import Table


def connect() -> None:
    announcements.move_played.connect(_after_move)
    announcements.plan_overdue.connect(_play_before_the_clock)
    announcements.seat_forfeited.connect(_after_leaving)
    announcements.game_finished.connect(_after_the_game)
    announcements.game_aborted.connect(_after_the_game)
    signals.guest_merging.connect(_after_merging)  # After `games`, which moves the seats.


def _after_move(table: Table, seat: Seat, played_by: Move.PlayedBy, **details: Any) -> None:
    """The next seat's plan is only judged here. A worker plays it, so that no chain runs in a request."""
    _cancel(table, seat, reasons.MOVED_BY_HAND if played_by == Move.PlayedBy.PERSON else reasons.TIMED_OUT)
    following = table.seats[table.state.seat]
    if (plan := running.waiting_plan(following)) and running.turn_comes(table, following, plan):
        transaction.on_commit(_wake_worker, robust=True)


def _wake_worker() -> None:
    wake(tasks.play_due)


def _play_before_the_clock(table: Table, **details: Any) -> None:
    seat = table.seats[table.state.seat]
    if plan := running.waiting_plan(seat):
        running.tend(table, seat, plan)


def _after_leaving(table: Table, seat: Seat, **details: Any) -> None:
    _cancel(table, seat, reasons.LEFT_GAME)


def _after_the_game(table: Table, **details: Any) -> None:
    for seat in table.seats:
        _cancel(table, seat, reasons.GAME_OVER)


def _after_merging(guest: User, user: User, **details: Any) -> None:
    services.take_along(guest=guest, user=user)


def _cancel(table: Table, seat: Seat, reason: str) -> None:
    if plan := running.waiting_plan(seat):
        running.cancel(table, seat, plan, reasons.Stop(reason))
