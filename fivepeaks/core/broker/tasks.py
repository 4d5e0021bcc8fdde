"""Sending Celery tasks without ever failing, or long delaying, the request that sends them."""

import threading
from typing import Any

from celery import Task
from django.conf import settings
from django.db import transaction
from kombu import Producer

from fivepeaks.core.broker import link
from fivepeaks.core.monitoring import logs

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
