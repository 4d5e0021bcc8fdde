from typing import Any
from uuid import UUID

from celery import shared_task

from bots import hints, turns
from fivepeaks.messaging.tasks import send_on_commit


@shared_task
def play_turn(game_id: str, version: int) -> None:
    turns.play(UUID(game_id), version)


@shared_task
def work_out_hint(game_id: str, version: int, actions: list[str], wanted_by: float) -> None:
    hints.work_out(UUID(game_id), version, actions, wanted_by)


def wake_bot(game_id: UUID, version: int, **details: Any) -> None:
    send_on_commit(play_turn, str(game_id), version)
