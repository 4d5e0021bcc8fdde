"""A fixed set of threads, and who gets the next free one. All but the work itself runs on the event loop."""

import asyncio
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, NamedTuple

#: How much of a queue's pace is taken from the latest job.
_PACE_WEIGHT = 0.03
#: A pace that was measured longer ago than this says nothing about the next burst.
_PACE_LASTS_SECONDS = 5


class Busy(Exception):
    """The work was refused, and none of it was done."""


class Caller(NamedTuple):
    address: str
    account: Hashable = None


@dataclass(slots=True, eq=False)
class Job:
    caller: Caller
    work: Callable[[], Any]
    done: "asyncio.Future[Any]"
    #: Where it waits, until it starts or is refused.
    queue: "Queue | None" = None

    def refuse(self) -> None:
        """Drop it, unless it has started."""
        if self.queue is not None:
            self.queue.remove(self)
            if not self.done.done():
                self.done.set_exception(Busy())


class Queue:
    """Addresses take turns, and within an address, accounts. When it is full, whoever has most loses one."""

    def __init__(self, *, seconds: float, least: int, most: int, threads: int = 0) -> None:
        """It holds what its recent pace would clear in `seconds`, but between `least` and `most` jobs.

        With `threads`, no more of its jobs than that run at once.
        """
        self.free_threads = threads or most
        self.seconds, self._least, self._most = seconds, least, most
        self._jobs: OrderedDict[str, OrderedDict[Hashable, OrderedDict[Job, None]]] = OrderedDict()
        self._sizes: dict[str, int] = {}
        self._size = 0
        self._seconds_each = seconds / most
        self._moved_at = 0.0

    def __len__(self) -> int:
        return self._size

    def make_room(self, newcomer: Caller) -> None:
        """Raises `Busy` if it is full and the newcomer has a fair part already. Otherwise another goes."""
        if not self._is_full():
            return
        accounts = self._jobs.get(newcomer.address) or OrderedDict()
        at_address = self._sizes.get(newcomer.address, 0)
        # One short of the mean counts as fair, so that equals are refused at once and not after a wait.
        if (at_address + 1) * len(self._jobs) < self._size:
            accounts = self._jobs[max(self._sizes, key=self._sizes.__getitem__)]
        elif (len(accounts.get(newcomer.account, ())) + 1) * len(accounts) >= at_address:
            raise Busy
        greediest = max(accounts.values(), key=len)
        next(reversed(greediest)).refuse()

    def add(self, job: Job) -> None:
        address, account = job.caller
        if not self._size:
            if time.monotonic() - self._moved_at > _PACE_LASTS_SECONDS:
                self._seconds_each = self.seconds / self._most
            self._moved_at = time.monotonic()
        self._jobs.setdefault(address, OrderedDict()).setdefault(account, OrderedDict())[job] = None
        self._sizes[address] = self._sizes.get(address, 0) + 1
        self._size += 1
        job.queue = self

    def take(self) -> Job:
        address, accounts = next(iter(self._jobs.items()))
        account, jobs = next(iter(accounts.items()))
        self._jobs.move_to_end(address)
        accounts.move_to_end(account)
        job = next(iter(jobs))
        self.remove(job)
        now = time.monotonic()
        # Capped, as one stall says little about the pace.
        taken = min(now - self._moved_at, self.seconds / self._least)
        self._seconds_each += (taken - self._seconds_each) * _PACE_WEIGHT
        self._moved_at = now
        return job

    def remove(self, job: Job) -> None:
        address, account = job.caller
        accounts = self._jobs[address]
        del accounts[account][job]
        job.queue = None
        self._size -= 1
        self._sizes[address] -= 1
        if not accounts[account]:
            del accounts[account]
        if not accounts:
            del self._jobs[address], self._sizes[address]

    def _is_full(self) -> bool:
        size = self._size
        return size >= self._most or (size >= self._least and size * self._seconds_each >= self.seconds)


class Threads:
    def __init__(self, name: str, count: int, turns: Sequence[Queue]) -> None:
        """Free threads go round `turns`, skipping empty queues. One may stand there several times."""
        self._pool = ThreadPoolExecutor(count, thread_name_prefix=name)
        self._free = count
        self._turns = turns
        self._turn = 0

    def submit(self, queue: Queue, caller: Caller, work: Callable[[], Any]) -> Job:
        """Raises `Busy`, or gives a job whose `done` may do so later."""
        queue.make_room(caller)
        job = Job(caller, work, asyncio.get_running_loop().create_future())
        if self._free and queue.free_threads:
            self._start(job, queue)
        else:
            queue.add(job)
        return job

    def _start(self, job: Job, queue: Queue) -> None:
        self._free -= 1
        queue.free_threads -= 1
        self._pool.submit(self._run, job, queue)

    def _run(self, job: Job, queue: Queue) -> None:
        result = error = None
        try:
            result = job.work()
        except BaseException as failure:
            error = failure
        with suppress(RuntimeError):  # The loop has closed.
            job.done.get_loop().call_soon_threadsafe(self._finish, job, queue, result, error)

    def _finish(self, job: Job, queue: Queue, result: Any, error: BaseException | None) -> None:
        self._free += 1
        queue.free_threads += 1
        if job.done.cancelled():
            pass
        elif error:
            job.done.set_exception(error)
        else:
            job.done.set_result(result)
        for step in range(len(self._turns)):
            queue = self._turns[(self._turn + step) % len(self._turns)]
            if queue and queue.free_threads:
                self._turn += step + 1
                self._start(queue.take(), queue)
                return
