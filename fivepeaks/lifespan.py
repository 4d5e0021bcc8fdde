"""What a web process does besides answering: the pulse, a few polls, and listening to Redis."""

import asyncio
import logging
import multiprocessing
import signal
import threading
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from multiprocessing.process import BaseProcess
from typing import Any

from django.conf import settings
from django.db import Error as DatabaseError

from fivepeaks.core.live.gateway import Gateway, outside_request
from fivepeaks.core.live.hub import hub
from fivepeaks.core.live.replies import Receive, Send
from fivepeaks.core.live.threads import Busy
from fivepeaks.core.monitoring.traffic import request_log
from games.services import feed, presence, sweep, uptime

logger = logging.getLogger(__name__)

PULSE_SECONDS = 1
CATCH_UP_SECONDS = 2
TOKEN_CHECK_SECONDS = 5

Chore = Callable[[], Awaitable[None]]


async def run(gateway: Gateway, receive: Receive, send: Send) -> None:
    await receive()
    # A thread of its own: a late pulse would pass for an outage, and extend every clock.
    pulse_thread = ThreadPoolExecutor(1, "pulse")

    def on_pulse_thread(work: Callable[[], None]) -> Awaitable[None]:
        return asyncio.wrap_future(pulse_thread.submit(partial(outside_request, work)))

    catch_up = partial(gateway.do_chore, feed.CatchUp().poll)
    # Before the first request, so that nobody is shown a deadline that passed while the service was down.
    for first_chore in (uptime.mark, sweep.give_back_outages):
        await _do(partial(on_pulse_thread, first_chore))
    await _do(catch_up)
    chores = [
        _repeat(partial(on_pulse_thread, uptime.mark), PULSE_SECONDS),
        _repeat(partial(gateway.do_chore, sweep.free_stalled_games), PULSE_SECONDS),
        _repeat(catch_up, CATCH_UP_SECONDS),
        _repeat(partial(gateway.do_chore, presence.store), presence.STORE_SECONDS),
        _repeat(gateway.end_revoked_waits, TOKEN_CHECK_SECONDS),
    ]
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


async def _repeat(chore: Chore, seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        await _do(chore)


async def _do(chore: Chore) -> None:
    try:
        await chore()
    except DatabaseError as error:
        logger.warning("The database is unavailable: %s", error)
    except Busy:
        pass
    except Exception:
        logger.exception("A chore of the web process failed")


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
