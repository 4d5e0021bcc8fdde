from typing import Any
from uuid import UUID

from celery import shared_task

from bots.service import hints, playing
from fivepeaks.core.broker.tasks import send_on_commit
from games.services.table import Table


@shared_task
def play_turn(game_id: str, version: int) -> None:
    playing.play(UUID(game_id), version)


@shared_task
def work_out_hint(game_id: str, version: int, actions: list[str], wanted_by: float) -> None:
    hints.work_out(UUID(game_id), version, actions, wanted_by)


def wake_bot(table: Table, **details: Any) -> None:
    send_on_commit(play_turn, str(table.game.pk), table.game.version)
