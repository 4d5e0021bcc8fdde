"""Finding the work that time has made due, whatever became of the messages about it."""

import logging
import time
from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.models import Game, Outage
from games.services import clocks

logger = logging.getLogger(__name__)

BATCH = 500
#: A sweep stops after this long, and the next one goes on, so that new work never waits behind a backlog.
BUDGET_SECONDS = 1.0
FAULTY_GAME_RETRY = timedelta(minutes=1)


def sweep() -> None:
    due = Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    _tend_each(due.values_list("pk", flat=True)[:BATCH])
    give_back_outages()


def give_back_outages() -> None:
    """Extend clocks, the nearest first. A clock that falls due before its turn here is extended then."""
    outage = Outage.objects.filter(given_back=False).order_by("-ended_at").first()
    if outage is None:
        return
    owed = Game.objects.filter(due_at__isnull=False, clock_since__lt=outage.ended_at).order_by("due_at")
    game_ids = list(owed.values_list("pk", flat=True)[:BATCH])
    if _tend_each(game_ids) and len(game_ids) < BATCH:
        Outage.objects.filter(given_back=False, ended_at__lte=outage.ended_at).update(given_back=True)


def _tend_each(game_ids: Iterable[UUID]) -> bool:
    """Whether there was time for all of them."""
    stop = time.monotonic() + BUDGET_SECONDS
    for game_id in game_ids:
        if time.monotonic() > stop:
            return False
        try:
            clocks.tend(game_id)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One faulty game must not hold up the others.
            logger.exception("Game %s could not be tended", game_id)
            Game.objects.filter(pk=game_id).update(due_at=timezone.now() + FAULTY_GAME_RETRY)
    return True
