"""Wakes waiting clients, in this process and, through Redis, in the others."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress

from django.conf import settings
from redis import RedisError
from redis import asyncio as aioredis

from fivepeaks.core.broker import link

logger = logging.getLogger(__name__)

CHANNEL = "fivepeaks:wake"
REMEMBERED_CHANGES = 20_000
PING_SECONDS = 10


class Listener:
    """One client's wait. Lighter than an `asyncio.Event` under `wait_for`, as there are thousands."""

    __slots__ = ("_future", "_woken", "closed")

    def __init__(self) -> None:
        self._woken = False
        self._future: asyncio.Future[None] | None = None
        self.closed = False

    def wake(self) -> None:
        self._woken = True
        self._release()

    def close(self) -> None:
        self.closed = True
        self._release()

    async def wait(self, seconds: float) -> bool:
        """Whether it was woken since the last wait, waiting up to `seconds` for that."""
        if not self._woken and not self.closed:
            loop = asyncio.get_running_loop()
            self._future = loop.create_future()
            timer = loop.call_later(seconds, self._release)
            try:
                await self._future
            finally:
                timer.cancel()
        woken, self._woken = self._woken, False
        return woken

    def _release(self) -> None:
        if self._future and not self._future.done():
            self._future.set_result(None)


class Hub:
    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self.closing = False
        self._listeners: dict[str, set[Listener]] = {}
        self._heard: OrderedDict[str, None] = OrderedDict()

    def listeners(self, topic: str | None = None) -> int:
        if topic is None:
            return sum(map(len, list(self._listeners.values())))
        return len(self._listeners.get(topic, ()))

    @contextmanager
    def listen(self, topic: str) -> Iterator[Listener]:
        self.loop = asyncio.get_running_loop()
        listener = Listener()
        if self.closing:
            listener.close()
        self._listeners.setdefault(topic, set()).add(listener)
        try:
            yield listener
        finally:
            self._listeners[topic].discard(listener)
            if not self._listeners[topic]:
                del self._listeners[topic]

    def wake(self, change: str, topics: Sequence[str]) -> None:
        """Wake each topic's listeners, once for a change however many ways it arrives. Runs on the loop."""
        for topic in topics:
            key = f"{change} {topic}"
            if topic in self._listeners and key not in self._heard:
                self._heard[key] = None
                if len(self._heard) > REMEMBERED_CHANGES:
                    self._heard.popitem(last=False)
                for listener in self._listeners[topic]:
                    listener.wake()

    def close(self) -> None:
        """End every wait, so that the server can stop. Clients reconnect."""
        self.closing = True
        for listeners in self._listeners.values():
            for listener in listeners:
                listener.close()

    async def relay_from_redis(self) -> None:
        """The process's one subscription. While it is down, the catch-up poll wakes clients instead."""
        while True:
            try:
                async with (
                    aioredis.from_url(
                        settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=5
                    ) as redis,
                    redis.pubsub() as subscription,
                ):
                    await subscription.subscribe(CHANNEL)
                    await self._relay(subscription)
            except (RedisError, OSError) as error:
                logger.warning("Redis is unavailable: %s", error)
                await asyncio.sleep(1)

    async def _relay(self, subscription: aioredis.client.PubSub) -> None:
        pinged = False
        while True:
            message = await subscription.get_message(timeout=PING_SECONDS)
            if message is None and pinged:
                raise TimeoutError("the subscription has gone silent")
            if pinged := message is None:
                await subscription.ping()
            if message and message["type"] == "message":
                change, *topics = message["data"].decode().split()
                self.wake(change, topics)


hub = Hub()


def announce(change: str, topics: Sequence[str]) -> None:
    """Wake whoever waits on `topics`, from any thread, after a commit. `change` names it, with no spaces."""
    announce_here([(change, topics)])
    link.attempt(lambda redis: redis.publish(CHANNEL, " ".join([change, *topics])))


def announce_here(changes: Sequence[tuple[str, Sequence[str]]]) -> None:
    awaited = [(change, topics) for change, topics in changes if any(map(hub.listeners, topics))]

    def wake_all() -> None:
        for change, topics in awaited:
            hub.wake(change, topics)

    if hub.loop and awaited:
        with suppress(RuntimeError):  # The loop has closed.
            hub.loop.call_soon_threadsafe(wake_all)
