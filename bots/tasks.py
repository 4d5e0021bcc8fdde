from typing import Any
from uuid import UUID

from celery import shared_task
from django.db import transaction

from bots.service import analyses, hints, playing
from fivepeaks.core.broker.tasks import wake, woken


@shared_task
def play_turn(game_id: str, version: int) -> None:
    """Play whichever bot's move is fairest. Only workers of release 1.0.0 play the game that is named."""
    woken(play_turn)
    if turn := playing.claim_next():
        if turn.others_wait:
            wake(play_turn, game_id, version)
        playing.play(turn)


@shared_task
def work_out_hint(game_id: str, version: int, actions: list[str], wanted_by: float) -> None:
    hints.work_out_next(UUID(game_id), version, actions, wanted_by)


@shared_task
def analyse() -> None:
    """Take one step of the fairest analysis, unless a bot's move or a hint waits."""
    woken(analyse)
    if not analyses.others_wait() and (analysis := analyses.claim_next()):
        sweep_analyses()  # Another worker may take another.
        analyses.step(analysis)
        sweep_analyses()


@shared_task
def sweep_analyses() -> None:
    """Each second: an analysis may have given way to other work, or lost its worker or its message."""
    if analyses.is_due():
        wake(analyse)


def wake_bot(game_id: UUID, version: int, **details: Any) -> None:
    def wake_now() -> None:
        wake(play_turn, str(game_id), version)

    transaction.on_commit(wake_now, robust=True)
