"""The analysis of a finished game: asked for once, and worked out in short steps when no other work waits."""

import logging
import time
from collections.abc import Sequence
from datetime import timedelta
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import Min, QuerySet
from django.utils import timezone

from accounts.models import User
from bots.coach.budget import SEARCH_NODES
from bots.coach.review import Review
from bots.models import Analysis
from bots.service import hints, playing, pool
from fivepeaks.core import limits, shares
from games import engine
from games.models import Game, Seat, snapshots

logger = logging.getLogger(__name__)

#: A step ends with the decision that takes it past this, and the next is whoever's is then fairest.
STEP_SECONDS = 1.0
#: For one question, which takes up to a second on an idle core.
TIMEOUT_SECONDS = 15.0
#: No other worker takes an analysis for this long. That only spares it the same thinking.
CLAIM = timedelta(seconds=20)
RETRY = timedelta(seconds=5)
#: A decision whose search has failed this often is left unjudged.
TRIES = 3

_ledger = shares.Ledger("analyses")


def request(game: Game, user: User) -> Analysis:
    """The game's analysis. Only the caller who starts it is charged for it."""
    if found := Analysis.objects.filter(game=game).first():
        return found
    limits.spend("analyses", f"user:{user.person_id}")
    wanted = Analysis(game=game, share=shares.current(), due_at=timezone.now())
    Analysis.objects.bulk_create([wanted], ignore_conflicts=True)
    return wanted


def review_of(game: Game, seats: Sequence[Seat], findings: Sequence[dict[str, Any]]) -> Review:
    return Review(
        snapshots.as_dealt(game),
        snapshots.logged_actions(game),
        left_after={seat.number: seat.forfeit_after_actions or 0 for seat in seats if seat.forfeit},
        findings=findings,
        search_nodes=SEARCH_NODES,
    )


def is_due() -> bool:
    return _due().exists()


def others_wait() -> bool:
    return hints.is_any_waiting() or playing.is_any_waiting()


def claim_next() -> Analysis | None:
    """The oldest analysis of whoever has had least of this work."""
    by_share = _due().values_list("share").annotate(since=Min("due_at")).order_by("since")
    for share in _ledger.order(share for share, _since in by_share):
        for game_id in _due().filter(share=share).order_by("created_at").values_list("pk", flat=True)[:3]:
            if _due().filter(pk=game_id).update(due_at=timezone.now() + CLAIM):
                return Analysis.objects.filter(pk=game_id).first()
    return None


def step(analysis: Analysis) -> None:
    """Think, outside any transaction, and store what was found unless another worker has got further."""
    unchanged = Analysis.objects.filter(pk=analysis.pk, progress=analysis.progress)
    try:
        with _ledger.charging(analysis.share):
            unchanged.update(**_advanced(analysis))
    except (OperationalError, InterfaceError):
        raise
    except Exception:  # It stays claimed for a while, so that one faulty game doesn't hold up the others.
        logger.exception("The analysis of game %s could not go on", analysis.pk)


def asked_for_by(user: User) -> QuerySet[Analysis]:
    """Those still pending: a finished one doesn't say who asked."""
    return Analysis.objects.filter(due_at__isnull=False, share__endswith=shares.of_account(user.pk))


def forget(instance: User, **details: Any) -> None:
    """An analysis belongs to its game, and outlives the account that asked for it."""
    asked_for_by(instance).update(share="")


def _due() -> QuerySet[Analysis]:
    return Analysis.objects.filter(due_at__lte=timezone.now())


def _advanced(analysis: Analysis) -> dict[str, Any]:
    """The columns that a step changes."""
    game = Game.objects.defer("state").get(pk=analysis.pk)
    review = review_of(game, list(game.seats.all()), analysis.findings)
    stop, failures, pause = time.monotonic() + STEP_SECONDS, analysis.failures, timedelta(0)
    while not review.is_done:
        try:
            review.advance(_Adviser(is_last_try=failures + 1 >= TRIES))
        except pool.ThinkingFailed as failure:
            logger.error(
                "The analysis of game %s failed at decision %d: %s", game.pk, len(review.findings), failure
            )
            failures += 1
            pause = RETRY * min(failures, 60)
            break
        failures = 0
        if time.monotonic() > stop or others_wait():
            break
    found = {"findings": review.findings, "progress": review.progress, "failures": failures}
    return found | ({"due_at": None, "share": ""} if review.is_done else {"due_at": timezone.now() + pause})


class _Adviser:
    """The coach in this thread's thinking process.

    It never gives up on the chances. If even those fail, the fault is not the position's, and can be mended.
    """

    def __init__(self, *, is_last_try: bool) -> None:
        self._is_last_try = is_last_try

    def chances(self, edition: engine.Edition, view: dict[str, Any]) -> list[float]:
        return pool.consult("chances", edition, view, timeout=TIMEOUT_SECONDS)

    def verdict(self, edition: engine.Edition, view: dict[str, Any], **options: Any) -> dict[str, Any]:
        try:
            return pool.consult("verdict", edition, view, timeout=TIMEOUT_SECONDS, **options)
        except pool.ThinkingFailed as failure:
            if not self._is_last_try:
                raise
            logger.error("An analysis leaves a decision unjudged: %s", failure)
            return {}
