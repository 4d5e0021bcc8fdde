from celery import shared_task

from games.chat import authors


@shared_task
def clean_up() -> None:
    authors.clean_up()
