"""Celery's workers and beat as threads of the web process, for the service with no configuration."""

import logging
import os
import sys
import threading
import time
from collections.abc import Callable
from contextlib import suppress
from typing import NoReturn

from celery.beat import Service
from celery.worker import state
from django.db import DatabaseError, connection

from fivepeaks.celery import app, make_app

logger = logging.getLogger(__name__)

# A worker for each queue, so that a sweep, a hint or a notice never waits behind thinking bots.
# The bots leave one core to the requests.
THREADS = {"sweeps": 2, "bots": max(1, min(4, (os.cpu_count() or 1) - 1)), "hints": 1, "deliveries": 8}
DELIVERY_GRACE_SECONDS = 5


def start() -> None:
    for queue, threads in THREADS.items():
        # An app consumes one set of queues, so each worker has its own.
        worker = make_app().WorkController(
            hostname=f"{queue}@embedded",
            queues=[queue],
            pool_cls="threads",
            concurrency=threads,
            without_mingle=True,
            without_gossip=True,
            without_heartbeat=True,
        )
        _in_background(f"celery-{queue}", worker.start)
    # Unless it is told, this class ignores the setting and keeps a file in the working directory.
    _in_background("celery-beat", Service(app, scheduler_cls=app.conf.beat_scheduler).start)


def exit_process(status: int) -> NoReturn:
    """End without working off the queues, as Python would. The database holds all that is due."""
    with suppress(KeyboardInterrupt, DatabaseError):
        # A notice that is cut off would be sent again.
        stop = time.monotonic() + DELIVERY_GRACE_SECONDS
        while _is_delivering() and time.monotonic() < stop:
            time.sleep(0.05)
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")  # So that the one file holds everything.
    logging.shutdown()
    sys.stdout.flush()
    os._exit(status)


def _is_delivering() -> bool:
    running = [task for task in list(state.requests.values()) if task in state.active_requests]
    return any(task.delivery_info.get("routing_key") == "deliveries" for task in running)


def _in_background(name: str, work: Callable[[], None]) -> None:
    def run() -> None:
        try:
            work()
        finally:
            # Serving on would look healthy while games stood still.
            logger.critical("%s has stopped, so the service stops too", name, exc_info=sys.exc_info()[1])
            exit_process(1)

    threading.Thread(target=run, name=name, daemon=True).start()
