from celery import shared_task

from accounts.notices.sending import courier
from fivepeaks.core.broker.tasks import send

#: A wake-up that waits longer than this is discarded, since the sweep has sent newer ones.
WAKE_UP_SECONDS = 30


@shared_task
def deliver(lane: str) -> None:
    """Make one attempt. The lane's next one joins the back of the queue, so lanes take turns."""
    if courier.attempt_next(lane) and courier.due().filter(lane=lane).exists():
        send(deliver, lane, expires=WAKE_UP_SECONDS)


@shared_task
def sweep() -> None:
    courier.release_lapsed_leases()
    for lane in courier.waiting_lanes():
        send(deliver, lane, expires=WAKE_UP_SECONDS)


@shared_task
def prune() -> None:
    courier.prune()
