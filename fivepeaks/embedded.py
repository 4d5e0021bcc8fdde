"""Celery's workers and beat as threads of the web process, for the service with no configuration."""

import os
import threading
from collections.abc import Callable

from celery.beat import Service

from fivepeaks.celery import app, make_app

# A worker for each queue, so that a sweep, a hint or a notice never waits behind thinking bots.
THREADS = {"sweeps": 2, "bots": min(4, os.cpu_count() or 1), "hints": 1, "deliveries": 8}


def start() -> None:
    """The threads end with the process. That loses nothing, since the database holds all that is due."""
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
    _in_background("celery-beat", Service(app).start)


def _in_background(name: str, work: Callable[[], None]) -> None:
    threading.Thread(target=work, name=name, daemon=True).start()
