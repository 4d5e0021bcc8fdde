"""A plan's life at a locked table: its turn comes, and it is played or cancelled."""

import logging
from datetime import timedelta

from accounts.tokens import origins
from games.engine.things import PLAY_CARD
from games.models import Event, Game, Seat
from games.plans import reasons, rehearsal
from games.plans.models import Plan
from games.plans.reasons import Stop
from games.services import announcements, course, moves
from games.services.table import Table

logger = logging.getLogger(__name__)

#: The kind of the entries in its owner's feed.
NEWS = "plan"
#: If a turn was kept from its owner for longer, the service was failing, and the clock starts again.
TOLERATED_DELAY = timedelta(seconds=2)


def waiting_plan(seat: Seat) -> Plan | None:
    """It costs no query for a seat that has none."""
    plan = Plan.objects.filter(pk=seat.pk, status=Plan.Status.WAITING).first() if seat.has_plan else None
    seat.has_plan = plan is not None
    return plan


def has_lost_access(seat: Seat, plan: Plan) -> bool:
    """Whether it waits, though whatever left it may not act for this seat any more."""
    is_owners = seat.user_id == plan.user_id and seat.user is not None and seat.user.is_active
    return plan.status == Plan.Status.WAITING and not (is_owners and origins.is_live(plan.origin))


def turn_comes(table: Table, seat: Seat, plan: Plan) -> bool:
    """Make the plan due, and say so; or cancel it, so that the turn begins as if there had been none."""
    if stop := _objection(table, seat, plan):
        cancel(table, seat, plan, stop)
        return False
    plan.due_at = table.now
    plan.save(update_fields=["due_at"])
    return True


def tend(table: Table, seat: Seat, plan: Plan) -> None:
    """Play the plan's next turn if that has come and may be played. It is safe to call at any moment."""
    game = table.game
    if game.status != Game.Status.ACTIVE:
        cancel(table, seat, plan, Stop(reasons.GAME_OVER))
    elif seat.forfeit:
        cancel(table, seat, plan, Stop(reasons.LEFT_GAME))
    elif table.state.turn < plan.turns[0]["number"]:
        plan.due_at = None
        plan.save(update_fields=["due_at"])
    elif table.state.seat == seat.number and game.bot_must_move:
        cancel(table, seat, plan, Stop(reasons.TIMED_OUT))
    elif stop := _objection(table, seat, plan):
        hand_back(table, seat, plan, stop)
    else:
        play(table, seat, plan)


def play(table: Table, seat: Seat, plan: Plan) -> None:
    game, due_at = table.game, plan.due_at
    turn, *plan.turns = plan.turns
    plan.played += 1
    seat.has_plan = False  # So that this move is not taken for one made by hand.
    moves.play_own(table, seat, game.version, turn["actions"])
    if game.bot_must_move:
        game.share = plan.share
    if not plan.turns:
        plan.status = Plan.Status.DONE
    elif game.status != Game.Status.ACTIVE:
        plan.status, plan.reason = Plan.Status.CANCELLED, reasons.GAME_OVER
    store(table, seat, plan)
    if due_at:  # A reveal may have left the turn open.
        _tell_if_awaited(table, seat, table.now - due_at)


def cancel(table: Table, seat: Seat, plan: Plan, stop: Stop) -> None:
    plan.status, plan.reason, plan.about = Plan.Status.CANCELLED, stop.reason, stop.about
    store(table, seat, plan)


def hand_back(table: Table, seat: Seat, plan: Plan, stop: Stop) -> None:
    """Cancel a plan whose turn may have begun already."""
    due_at = plan.due_at
    cancel(table, seat, plan, stop)
    if due_at:
        _tell_if_awaited(table, seat, table.now - due_at)


def store(table: Table, seat: Seat, plan: Plan) -> None:
    """Save a plan that is not due, and tell its owner's devices."""
    seat.has_plan = plan.status == Plan.Status.WAITING
    plan.share = plan.share if seat.has_plan else ""
    plan.due_at, plan.updated_at = None, table.now
    plan.save()
    if seat.user_id == plan.user_id:
        table.news.append((plan.user_id, NEWS, {}))


def _objection(table: Table, seat: Seat, plan: Plan) -> Stop | None:
    state, turn = table.state, plan.turns[0]
    # Release 1.0.0, which serves during an upgrade, takes a move without cancelling the plan.
    if (state.turn, state.step) != (turn["number"], PLAY_CARD):
        return Stop(reasons.TIMED_OUT if seat.misses else reasons.MOVED_BY_HAND)
    if has_lost_access(seat, plan):
        return Stop(reasons.ACCESS_ENDED)
    try:
        return rehearsal.objection(state, turn, stop_on_peak=plan.stop_on_peak, stop_on_end=plan.stop_on_end)
    except Exception:  # It must not fail a rival's move.
        logger.exception("A plan in game %s could not be judged", table.game.pk)
        return Stop(reasons.FAILED)


def _tell_if_awaited(table: Table, seat: Seat, delay: timedelta) -> None:
    game = table.game
    if game.awaiting_id is None or game.awaiting_id != seat.user_id:
        return
    if game.deadline and game.turn_seconds and delay > TOLERATED_DELAY:
        course.run_clock(table, max(game.turn_seconds, (game.deadline - table.now).total_seconds()))
        game.reminded = False
        table.log(Event.Kind.CLOCK_EXTENDED, seat=seat.number, deadline=game.deadline_text)
    announcements.turn_handed_back.send(Game, table=table)
