"""Sending Celery tasks without ever failing, or long delaying, the request that sends them."""

from typing import Any

from celery import Task
from django.db import transaction

from fivepeaks.messaging import link


def send(task: Task, *args: Any, expires: float | None = None) -> bool:
    """Send a task now, and say whether the broker took it."""
    return link.guarded(lambda: task.apply_async(args, retry=False, expires=expires)) is not None


def send_on_commit(task: Task, *args: Any) -> None:
    """Send a task once the transaction commits. A sweep must send it again if it is lost."""

    def send_now() -> None:
        send(task, *args)

    transaction.on_commit(send_now, robust=True)
