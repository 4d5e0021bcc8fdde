"""What a player does with plans."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

import orjson
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core import shares
from fivepeaks.core.errors import NotFound, Unprocessable
from games import engine
from games.models import Game, Seat, snapshots
from games.plans import reasons, rehearsal, running
from games.plans.models import Plan
from games.services import moves, refusals, selectors
from games.services.table import Table, open_table


def preview(*, game: Game, seat: Seat, version: int, turns: list[list[str]]) -> engine.State:
    _check_may_plan(game, seat, version)
    with _refusing_unplayable():
        return rehearsal.preview(snapshots.read(game), seat.number, turns)


def leave(
    *,
    game_id: UUID,
    user: User,
    origin: str,
    version: int,
    turns: list[list[str]],
    stop_on_peak: bool = False,
    stop_on_end: bool = False,
) -> Plan:
    """Replace the user's plan, unless this is a retry. In their own turn, its first turn is played now."""
    digest = hashlib.sha256(orjson.dumps([version, turns, stop_on_peak, stop_on_end])).hexdigest()
    with open_table(game_id) as table:
        game = table.game
        seat = selectors.own_seat(game, table.seats, user)
        if version < game.action_version and (same := _plan_of(seat, request_digest=digest)):
            return _as_it_stands(table, seat, same)
        _check_may_plan(game, seat, version)
        with _refusing_unplayable():
            rehearsed = rehearsal.rehearse(table.state, seat.number, turns)
        plan = Plan(
            seat_id=seat.pk,
            game_id=game.pk,
            user_id=user.pk,
            version=version,
            request_digest=digest,
            turns=rehearsed,
            stop_on_peak=stop_on_peak,
            stop_on_end=stop_on_end,
            origin=origin,
            share=shares.current() or shares.of_account(user.person_id),
            created_at=table.now,
        )
        if game.awaiting_id == user.pk:
            running.play(table, seat, plan)
        else:
            running.store(table, seat, plan)
    return plan


def read(*, game_id: UUID, user: User) -> Plan:
    seat = selectors.own_seat(*selectors.game_with_seats(game_id), user)
    plan = _existing_plan(seat)
    if running.has_lost_access(seat, plan):
        with open_table(game_id) as table:
            seat = selectors.own_seat(table.game, table.seats, user)
            plan = _as_it_stands(table, seat, _existing_plan(seat))
    return plan


def withdraw(*, game_id: UUID, user: User) -> Plan:
    """A plan that has ended stays as it is, so the result tells what was played first."""
    with open_table(game_id) as table:
        seat = selectors.own_seat(table.game, table.seats, user)
        plan = _existing_plan(seat)
        if plan.status == Plan.Status.WAITING:
            running.hand_back(table, seat, plan, reasons.Stop(reasons.WITHDRAWN))
    return plan


def take_along(*, guest: User, user: User) -> None:
    """Plans follow the seats that the account took over. They end with the guest's tokens, and say so."""
    Plan.objects.filter(user=guest, seat__user=user).update(user=user)


def _as_it_stands(table: Table, seat: Seat, plan: Plan) -> Plan:
    """Nothing announces the end of a token, so its plan is cancelled before anyone is told that it waits."""
    if running.has_lost_access(seat, plan):
        running.hand_back(table, seat, plan, reasons.Stop(reasons.ACCESS_ENDED))
    return plan


def _plan_of(seat: Seat, **conditions: str) -> Plan | None:
    return Plan.objects.filter(pk=seat.pk, user=seat.user_id, **conditions).first()


def _existing_plan(seat: Seat) -> Plan:
    if plan := _plan_of(seat):
        return plan
    raise NotFound(_("You have left no plan in this game."))


def _check_may_plan(game: Game, seat: Seat, version: int) -> None:
    moves.check_version(game, version)
    # While a stand-in finishes their turn, its next action would outdate any plan.
    if seat.forfeit or (game.active_seat == seat.number and game.bot_must_move):
        raise refusals.not_your_turn(game, seat)


@contextmanager
def _refusing_unplayable() -> Iterator[None]:
    try:
        yield
    except rehearsal.Unplayable as fault:
        raise Unprocessable(fault.code, refusals.reason_of(fault.why), **fault.place) from None
