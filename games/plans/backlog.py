"""Finding the plans that are due, whatever became of the messages about them, and clearing out old ones."""

import logging
import time
from collections.abc import Callable, Collection
from datetime import timedelta
from functools import partial

from django.db import InterfaceError, OperationalError
from django.db.models import Exists, F, Min, OuterRef, Q
from django.utils import timezone

from accounts.models import User
from fivepeaks.core import shares
from fivepeaks.core.errors import NotFound
from games.models import Game, Seat
from games.plans import reasons, running
from games.plans.models import Plan
from games.services.table import Outrun, Table, open_table

logger = logging.getLogger(__name__)

#: Clocks are swept on the same queue, so after this long the rest waits its turn behind them.
BUDGET_SECONDS = 0.25
KEPT_AFTER_THE_GAME = timedelta(days=30)
PRUNE_BATCH = 900

_ledger = shares.Ledger("plans")
_give_up = partial(running.hand_back, stop=reasons.Stop(reasons.FAILED))


def play_due() -> bool:
    """Play turns, each in a transaction of its own and the fairest first. Says whether time ran out."""
    stop = time.monotonic() + BUDGET_SECONDS
    passed_over: set[int] = set()
    while plan := _fairest(passed_over):
        with _ledger.charging(plan.share):
            try:
                if not (_at_its_table(plan, running.tend) or _at_its_table(plan, _give_up)):
                    passed_over.add(plan.pk)
            except (NotFound, Outrun):  # Its game is locked, and it stays due for the next sweep.
                passed_over.add(plan.pk)
        if time.monotonic() > stop:
            return plan.pk not in passed_over
    return False


def tidy() -> None:
    """Delete old plans, and see to those whose game or owner was changed by release 1.0.0."""
    now = timezone.now()
    is_over = ~Q(game__status=Game.Status.ACTIVE)
    overlooked = Plan.objects.filter(
        is_over | Q(game__awaiting=F("user")) | ~Q(seat__forfeit=""), status=Plan.Status.WAITING, due_at=None
    )
    for plan in overlooked[:PRUNE_BATCH]:
        Plan.objects.filter(pk=plan.pk, updated_at=plan.updated_at, due_at=None).update(due_at=now)
    ownerless = ~Exists(User.objects.filter(pk=OuterRef("user")))
    for stale in (ownerless, is_over & Q(game__updated_at__lt=now - KEPT_AFTER_THE_GAME)):
        batch = Plan.objects.filter(stale).values_list("pk", flat=True)[:PRUNE_BATCH]
        Plan.objects.filter(pk__in=list(batch)).delete()


def _fairest(passed_over: Collection[int]) -> Plan | None:
    """The longest due of whoever has had least of this work."""
    due = Plan.objects.filter(due_at__isnull=False).exclude(pk__in=passed_over).only("game", "share")
    by_share = due.values_list("share").annotate(since=Min("due_at")).order_by("since")
    for share in _ledger.order(share for share, _since in by_share):
        if plan := due.filter(share=share).order_by("due_at").first():
            return plan
    return None


def _at_its_table(due: Plan, work: Callable[[Table, Seat, Plan], None]) -> bool:
    """Whether it went without a fault."""
    try:
        with open_table(due.game_id, skip_locked=True) as table:
            if plan := Plan.objects.filter(pk=due.pk, due_at__isnull=False).first():
                work(table, next(seat for seat in table.seats if seat.pk == plan.pk), plan)
    except (NotFound, Outrun, OperationalError, InterfaceError):
        raise
    except Exception:  # One faulty plan must not hold up the others.
        logger.exception("A plan in game %s could not be played", due.game_id)
        return False
    return True
