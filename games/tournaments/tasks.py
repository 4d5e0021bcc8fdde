from celery import shared_task

from fivepeaks.core.broker.tasks import wake, woken
from games.tournaments.services import director


@shared_task
def direct() -> None:
    woken(direct)
    if director.direct_due():
        wake(direct)
