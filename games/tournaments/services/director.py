"""Running tournaments. Any process may take any step at any time: each finds its work in the rows."""

import logging
import time
from collections.abc import Iterator
from datetime import datetime, timedelta
from itertools import islice
from uuid import UUID

from django.core.cache import cache
from django.db import InterfaceError, OperationalError, connection, transaction
from django.utils import timezone

from fivepeaks.core import shares
from fivepeaks.core.broker import link
from fivepeaks.core.errors import Conflict
from games.models import Cause, Game
from games.services import interventions
from games.tournaments.models import Match, Tournament
from games.tournaments.services import accounts, counting, course, entries, holding, news, rounds

logger = logging.getLogger(__name__)

#: One tournament's turn, after which other tournaments and the games' sweep get the worker.
SLICE_SECONDS = 0.3
#: Keeps a second worker from doing the same sums. Nothing is doubled if it lapses or is lost.
LEASE_SECONDS = 10
FAULTY_RETRY_SECONDS = 60
#: A running tournament is looked at this often, in case a game ended without calling.
RECHECK = timedelta(minutes=10)
MOST_CONSIDERED = 200
#: A request sees its own decision through if the field is this small, for this many steps.
HURRIED_FIELD = 100
HURRIED_STEPS = 45

_ledger = shares.Ledger("tournaments")


def direct_due() -> bool:
    """Work for a moment on the tournaments that are due, the fairest first. Says whether work is left."""
    stop = time.monotonic() + SLICE_SECONDS
    for tournament_id, share in _due():
        lease = f"directing:{tournament_id}"
        if not _take(lease):
            continue
        rest = 0
        try:
            with _ledger.charging(share):
                _work(tournament_id, stop)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            # One faulty tournament must not hold up the others.
            logger.exception("Tournament %s could not be run", tournament_id)
            rest = FAULTY_RETRY_SECONDS
        finally:
            _release(lease, rest)
        if time.monotonic() > stop:
            return True
    return False


def hurry(tournament_id: UUID) -> None:
    """So that the reply to a club's organiser already shows the tables. A worker does whatever is left."""
    if Tournament.objects.filter(pk=tournament_id, field_size__lte=HURRIED_FIELD).exists():
        for _done in islice(steps(tournament_id), HURRIED_STEPS):
            pass


def steps(tournament_id: UUID) -> Iterator[None]:
    """Does all that is due, and yields after each short piece of it."""
    accounts.forget_deleted(tournament_id)
    while True:
        read = Tournament.objects.defer("tallies").get(pk=tournament_id)
        try:
            if not _step(read):
                # A change since the reading has made it due again, and must leave it so.
                same = Tournament.objects.filter(pk=read.pk, version=read.version)
                # The hash of the organiser's address is kept no longer than there is work to share out.
                same.update(due_at=_next_due(read), share="" if read.is_over else read.share)
                return
        except holding.Overtaken:
            pass
        yield


def _step(read: Tournament) -> bool:
    """Do the most urgent thing, and say whether there was one."""
    if read.status == Tournament.Status.WAITING and course.waits_until(read) <= timezone.now():
        with holding.changing_as_read(read) as tournament:
            course.end_waiting(tournament)
        return True
    if _void_next(read) or _forfeit_next(read) or news.tell_next(read) or _retitle_next(read):
        return True
    if read.dealing:
        rounds.deal_next(read.pk)
        return True
    if counting.count(read):
        return True
    if read.status == Tournament.Status.ACTIVE and not read.matches.filter(outcome="").exists():
        rounds.draw_or_finish(read)
        return True
    return False


def _void_next(read: Tournament) -> bool:
    if read.status != Tournament.Status.CANCELLED:
        return False
    running = read.matches.filter(outcome="", game__status=Game.Status.ACTIVE)
    cause = Cause.MODERATOR if read.reason == Tournament.Reason.MODERATOR else Cause.ORGANISER
    game_ids = running.values_list("game", flat=True)[:1]
    for game_id in game_ids:
        try:
            interventions.void(game_id=game_id, cause=cause)
        except Conflict:
            logger.info("Game %s finished before it could be voided.", game_id)
    return bool(game_ids)


def _forfeit_next(read: Tournament) -> bool:
    if entrant := read.entrants.filter(owes_forfeits=True).first():
        entries.forfeit_games(entrant)
    return entrant is not None


def _retitle_next(read: Tournament) -> bool:
    if not read.retitling:
        return False
    outdated = read.matches.exclude(game=None).exclude(game__title=read.name)
    game_ids = outdated.values_list("game", flat=True)[:10]
    for game_id in game_ids:
        interventions.set_title(game_id=game_id, title=read.name)
    if not game_ids:
        with holding.changing_as_read(read) as tournament:
            tournament.retitling = False
    return True


def _next_due(tournament: Tournament) -> datetime | None:
    if tournament.status == Tournament.Status.WAITING:
        return course.waits_until(tournament)
    return None if tournament.is_over else timezone.now() + RECHECK


def _due() -> list[tuple[UUID, str]]:
    timed = (
        Tournament.objects.filter(due_at__lte=timezone.now()).order_by("due_at").values_list("pk", "share")
    )
    calling = (
        Match.objects.filter(awaits_count=True).values_list("tournament", "tournament__share").distinct()
    )
    due = dict([*calling[:MOST_CONSIDERED], *timed[:MOST_CONSIDERED]])
    turn = {share: place for place, share in enumerate(_ledger.order(due.values()))}
    return sorted(due.items(), key=lambda found: turn[found[1]])


def _work(tournament_id: UUID, stop: float) -> None:
    if _is_locked(tournament_id):
        return
    began = time.monotonic()
    for _done in steps(tournament_id):
        if connection.vendor == "sqlite":
            # Its writers don't queue but try again, so each would find the one lock taken every time.
            time.sleep(min(time.monotonic() - began, SLICE_SECONDS) / 2)
        if (began := time.monotonic()) > stop:
            return


def _is_locked(tournament_id: UUID) -> bool:
    """A process may have frozen with the lock, and clocks need the thread that would wait for it."""
    if connection.vendor == "sqlite":
        return False
    with transaction.atomic():
        return (
            not Tournament.objects.select_for_update(no_key=True, skip_locked=True)
            .filter(pk=tournament_id)
            .exists()
        )


def _take(lease: str) -> bool:
    return link.guarded(lambda: cache.add(lease, 1, LEASE_SECONDS)) is not False


def _release(lease: str, after_seconds: int) -> None:
    link.guarded(lambda: cache.set(lease, 1, after_seconds) if after_seconds else cache.delete(lease))
