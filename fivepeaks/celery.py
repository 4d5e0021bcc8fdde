"""The Celery app, and how its workers and beat behave as processes of their own."""

import logging
import sys
import threading
from typing import Any

from celery import Celery, Task, signals
from django.conf import settings
from django.db import close_old_connections

from fivepeaks import environment

logger = logging.getLogger(__name__)

#: Nobody waits on a worker's query, and clearing out old rows takes a while.
WORKER_DATABASE_TIMEOUT_SECONDS = 30

environment.load_settings()


def make_app() -> Celery:
    made = Celery("fivepeaks", set_as_current=False)
    made.config_from_object("django.conf:settings", namespace="CELERY")
    made.autodiscover_tasks()
    return made


app = make_app()
# The current app is per thread; this makes every thread fall back on ours.
app.set_default()


@signals.celeryd_init.connect
@signals.beat_init.connect
def _start_process(**details: Any) -> None:
    if threading.current_thread() is not threading.main_thread():
        return  # The beat inside `serve`.
    if settings.STANDALONE:
        sys.exit(
            "Configuration error: separate workers and beat need DATABASE_URL and REDIS_URL. "
            "Without those, `serve` runs its own."
        )
    from fivepeaks.core.db.postgres.base import limit_waits

    limit_waits(max(WORKER_DATABASE_TIMEOUT_SECONDS, settings.DATABASE_TIMEOUT_SECONDS))


@signals.worker_ready.connect
def _say_ready(sender: Any, **details: Any) -> None:
    if not settings.STANDALONE:
        logger.info("%s is ready for tasks", sender.hostname)


@signals.setup_logging.connect
def _keep_our_logging(loglevel: int, **details: Any) -> None:
    """With a receiver here, Celery leaves the handlers alone."""
    logging.getLogger("celery").setLevel(loglevel)
    logging.captureWarnings(True)


@signals.task_prerun.connect
def _begin_task(task: Task, **details: Any) -> None:
    from fivepeaks.core.monitoring import logs

    if not task.request.is_eager:
        close_old_connections()
        logs.request_id.set(task.request.get("request_id") or "")
