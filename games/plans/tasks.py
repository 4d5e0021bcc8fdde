from celery import shared_task

from fivepeaks.core.broker.tasks import wake, woken
from games.plans import backlog


@shared_task
def play_due() -> None:
    """Woken by the commit that makes a plan due, and each second in case that message is lost."""
    woken(play_due)
    if backlog.play_due():
        wake(play_due)


@shared_task
def tidy() -> None:
    backlog.tidy()
