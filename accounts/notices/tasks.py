from typing import Any

from celery import shared_task, signals

from accounts.notices.sending import courier, leases
from accounts.notices.sending.threads import threads
from fivepeaks.core.broker.tasks import wake, woken

QUEUE = "deliveries"


@signals.worker_init.connect
def _count_threads(sender: Any, **details: Any) -> None:
    if QUEUE in sender.app.amqp.queues.consume_from:
        threads.count = sender.concurrency


@shared_task
def deliver(lane: str) -> None:
    """Make one attempt, for whoever is next. `lane` has work too, and a worker of 1.0.0 takes that."""
    woken(deliver)
    if courier.attempt_next(call_another=wake_worker):
        _wake_if_needed()


def wake_worker(lane: str) -> None:
    wake(deliver, lane)


def _wake_if_needed() -> None:
    if lane := courier.next_lane():
        wake_worker(lane)


@shared_task
def sweep() -> None:
    leases.free_abandoned_lanes()
    _wake_if_needed()


@shared_task
def prune() -> None:
    courier.prune()
