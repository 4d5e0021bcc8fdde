"""`/metrics`, for Prometheus: this server's traffic, and the whole service's backlogs."""

import os
from collections.abc import Iterator
from datetime import datetime
from pathlib import Path

from django.conf import settings
from django.db import InterfaceError, OperationalError
from django.db.models import Count, Min, QuerySet
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.crypto import constant_time_compare
from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, CollectorRegistry, generate_latest, multiprocess
from prometheus_client.core import GaugeMetricFamily as Gauge
from prometheus_client.registry import Collector

from accounts.notices.sending import courier
from fivepeaks.core.broker import link
from fivepeaks.core.errors import (
    NotFound,
    Unauthenticated,
)
from fivepeaks.core.monitoring import traffic, workers
from games.models import Game
from games.services import sweep


def view(request: HttpRequest) -> HttpResponse:
    if not settings.METRICS_TOKEN:
        raise NotFound()
    if not constant_time_compare(
        request.headers.get("Authorization", ""), f"Bearer {settings.METRICS_TOKEN}"
    ):
        raise Unauthenticated()
    text = generate_latest(_traffic_of_all_workers()) + generate_latest(Backlogs())
    return HttpResponse(text, content_type=CONTENT_TYPE_PLAIN_0_0_4)


def _traffic_of_all_workers() -> Collector:
    folder = os.environ.get("PROMETHEUS_MULTIPROC_DIR")
    if not folder:
        return traffic.registry
    workers.forget_the_dead(Path(folder))
    return multiprocess.MultiProcessCollector(CollectorRegistry(), folder)


class Backlogs(Collector):
    """Read at each scrape, through indexes of what is due. What can't be read is left out."""

    def collect(self) -> Iterator[Gauge]:
        try:
            stored = list(_stored_backlogs())
        except (OperationalError, InterfaceError):
            stored = []
        yield Gauge("fivepeaks_database_up", "Whether the database answers.", value=bool(stored))
        yield from stored
        if settings.REDIS_URL:
            yield from _queues()


def _stored_backlogs() -> Iterator[Gauge]:
    now = timezone.now()
    # The sweep never puts off a game that needs it for longer than this.
    soon = Game.objects.filter(due_at__lte=now + sweep.FAULTY_GAME_RETRY)
    bot_turns = soon.filter(status=Game.Status.ACTIVE, awaiting=None)
    yield from _backlog("waiting_bot_turn", "Games where a bot must move", bot_turns, "turn_started_at", now)
    clocks = soon.filter(deadline__lt=now)
    yield from _backlog(
        "overdue_clock", "Turns past their deadline, not yet timed out", clocks, "deadline", now
    )
    yield from _backlog("waiting_notice", "Notices that are due and unsent", courier.due(), "due_at", now)


def _backlog(name: str, meaning: str, rows: QuerySet, since: str, now: datetime) -> Iterator[Gauge]:
    found = rows.aggregate(count=Count("*"), oldest=Min(since))
    age = max(0.0, (now - (found["oldest"] or now)).total_seconds())
    yield Gauge(f"fivepeaks_{name}s", f"{meaning}.", value=found["count"])
    yield Gauge(f"fivepeaks_oldest_{name}_seconds", f"{meaning}: the age of the oldest, or 0.", value=age)


def _queues() -> Iterator[Gauge]:
    lengths = link.attempt(lambda redis: {queue: redis.llen(queue) for queue in settings.CELERY_TASK_QUEUES})
    yield Gauge("fivepeaks_redis_up", "Whether Redis answers.", value=lengths is not None)
    queued = Gauge("fivepeaks_queued_tasks", "Tasks that wait for a worker.", labels=["queue"])
    for queue, length in (lengths or {}).items():
        queued.add_metric([queue], length)
    yield queued
