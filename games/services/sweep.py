"""Finding the work that time has made due, whatever became of the messages about it."""

import logging
import time
from collections.abc import Iterable
from datetime import timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from fivepeaks.core.db import locks
from fivepeaks.core.errors import NotFound
from games.models import BOT_MUST_MOVE, Game, Outage
from games.services import announcements, clocks

logger = logging.getLogger(__name__)

BATCH = 500
#: A sweep stops after this long, and the next one goes on, so that new work never waits behind a backlog.
BUDGET_SECONDS = 1.0
STALLED_SECONDS = 2
FAULTY_GAME_RETRY = timedelta(minutes=1)


def sweep() -> None:
    due = Game.objects.filter(due_at__lte=timezone.now()).order_by("due_at")
    # Bots find all their turns themselves, so it is enough to wake them for one.
    for game_id, version in due.filter(BOT_MUST_MOVE).values_list("pk", "version")[:1]:
        announcements.bot_must_move.send(Game, game_id=game_id, version=version)
    _tend_each(due.exclude(BOT_MUST_MOVE).values_list("pk", flat=True)[:BATCH])
    give_back_outages()


def free_stalled_games() -> None:
    """Give back the time for which a game's transaction hangs, and end it if its process has frozen."""
    for stalled in locks.stalled(STALLED_SECONDS):
        logger.warning("A transaction has stalled with the lock of game %s.", stalled.subject)
        # First, so that the game is never found unlocked and overdue without it.
        Outage.objects.create(
            game_id=stalled.subject, started_at=stalled.since, ended_at=timezone.now(), given_back=True
        )
        if stalled.is_abandoned:
            stalled.end()
        _tend_each([UUID(stalled.subject)])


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
            clocks.tend(game_id, skip_locked=True)
        except NotFound:
            pass  # It is locked, and stays due for the next sweep.
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One faulty game must not hold up the others.
            logger.exception("Game %s could not be tended", game_id)
            Game.objects.filter(pk=game_id).update(due_at=timezone.now() + FAULTY_GAME_RETRY)
    return True
