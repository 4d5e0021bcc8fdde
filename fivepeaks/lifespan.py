"""What a web process does besides answering: the uptime mark, the catch-up poll and listening to Redis."""

import asyncio
import logging
import multiprocessing
import signal
import threading
from collections.abc import Callable
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError

from fivepeaks.core.live.gateway import Gateway, Receive, Send
from fivepeaks.core.live.hub import hub
from fivepeaks.core.monitoring.traffic import request_log
from games.services import feed, sweep, uptime

logger = logging.getLogger(__name__)

MARK_SECONDS = 1
CATCH_UP_SECONDS = 2


async def run(gateway: Gateway, receive: Receive, send: Send) -> None:
    await receive()
    catch_up = feed.CatchUp()
    # Before the first request, so that nobody is shown a deadline that passed while the service was down.
    for first_chore in (uptime.mark, sweep.give_back_outages, catch_up.poll):
        await _do(gateway, first_chore)
    chores = [_repeat(gateway, uptime.mark, MARK_SECONDS), _repeat(gateway, catch_up.poll, CATCH_UP_SECONDS)]
    if settings.REDIS_URL:
        chores.append(hub.relay_from_redis())
    if supervisor := multiprocessing.parent_process():
        chores.append(_end_with(supervisor))
    running = [asyncio.create_task(chore) for chore in chores]
    _end_waits_on_shutdown()
    await send({"type": "lifespan.startup.complete"})
    await receive()
    for task in running:
        task.cancel()
    await asyncio.gather(*running, return_exceptions=True)
    request_log.flush()
    await send({"type": "lifespan.shutdown.complete"})


async def _repeat(gateway: Gateway, chore: Callable[[], None], seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _do(gateway, chore)


async def _do(gateway: Gateway, chore: Callable[[], None]) -> None:
    try:
        await gateway.on_thread(chore)
    except DatabaseError as error:
        logger.warning("The database is unavailable: %s", error)
    except Exception:
        logger.exception("%s failed", chore.__qualname__)


async def _end_with(supervisor: BaseProcess) -> None:
    """A worker that outlived its `serve` would keep the port from the next one."""
    while supervisor.is_alive():
        await asyncio.sleep(1)
    signal.raise_signal(signal.SIGTERM)


def _end_waits_on_shutdown() -> None:
    """The server waits for open replies before it tells us of a shutdown, so hear the signal ourselves."""
    if threading.current_thread() is not threading.main_thread():
        return
    loop = asyncio.get_running_loop()

    def on_signal(server_handler: Callable[..., Any], *args: Any) -> None:
        loop.call_soon_threadsafe(hub.close)
        server_handler(*args)

    for number in (signal.SIGINT, signal.SIGTERM):
        if callable(server_handler := signal.getsignal(number)):
            signal.signal(number, partial(on_signal, server_handler))
