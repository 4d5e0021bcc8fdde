from celery import shared_task

from games.moderation import keeping


@shared_task
def prune() -> None:
    keeping.prune()
