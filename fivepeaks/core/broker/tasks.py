"""Sending Celery tasks without ever failing, or long delaying, the request that sends them."""

import threading
from typing import Any

from celery import Task
from django.conf import settings
from django.core.cache import cache
from django.db import transaction
from kombu import Producer

from fivepeaks.core.broker import link
from fivepeaks.core.monitoring import logs

#: A wake-up that has not begun after this long may be lost, so another can be sent.
WAKE_AGAIN_SECONDS = 3
#: While no worker takes them, they would otherwise pile up at that rate.
MOST_WAKE_UPS = 10

# Celery's own connections are patient, as a worker's must be.
_IMPATIENT = {
    "socket_timeout": link.TIMEOUT_SECONDS,
    "socket_connect_timeout": link.TIMEOUT_SECONDS,
    "max_retries": 0,
}


class _Sender(threading.local):
    producer: Producer | None = None

    def send(self, task: Task, args: tuple[Any, ...], expires: float | None) -> bool:
        producer, self.producer = self.producer, None  # One that fails is not used again.
        if producer is None and settings.REDIS_URL:
            connection = task.app.connection_for_write(transport_options=_IMPATIENT)
            producer = task.app.amqp.Producer(connection, auto_declare=False)
        headers = {"request_id": logs.request_id.get()}
        task.apply_async(args, retry=False, expires=expires, producer=producer, headers=headers)
        self.producer = producer
        return True


_sender = _Sender()


def send(task: Task, *args: Any, expires: float | None = None) -> bool:
    """Send a task now, and say whether the broker took it."""
    return bool(link.guarded(lambda: _sender.send(task, args, expires)))


def send_on_commit(task: Task, *args: Any) -> None:
    """Send a task once the transaction commits. A sweep must send it again if it is lost."""

    def send_now() -> None:
        send(task, *args)

    transaction.on_commit(send_now, robust=True)


def wake(task: Task, *args: Any) -> None:
    """Send a task that finds its own work in the database, unless one is already on its way.

    So the queue stays short however much work waits. The task calls `woken` before it looks, does one unit of
    work, and wakes another first if it saw more.
    """
    if link.guarded(lambda: cache.add(f"waking:{task.name}", 1, WAKE_AGAIN_SECONDS)):
        queue = settings.CELERY_TASK_ROUTES[task.name]["queue"]
        if not link.attempt(lambda redis: redis.llen(queue) >= MOST_WAKE_UPS):
            send(task, *args)


def woken(task: Task) -> None:
    link.guarded(lambda: cache.delete(f"waking:{task.name}"))
