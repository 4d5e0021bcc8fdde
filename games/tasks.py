from celery import shared_task

from games.services import feed, leaving
from games.services import sweep as sweeping


@shared_task
def sweep() -> None:
    sweeping.sweep()


@shared_task
def prune_feeds() -> None:
    feed.prune()
    leaving.remove_orphaned_titles()
