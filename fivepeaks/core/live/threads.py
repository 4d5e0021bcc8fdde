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
_PACE_WEIGHT = 0.02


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

    def __init__(self, *, seconds: float, least: int, most: int) -> None:
        """It holds what its recent pace would clear in `seconds`, but between `least` and `most` jobs."""
        self.seconds, self._least, self._most = seconds, least, most
        self._jobs: OrderedDict[str, OrderedDict[Hashable, OrderedDict[Job, None]]] = OrderedDict()
        self._sizes: dict[str, int] = {}
        self._size = 0
        self._seconds_each = seconds / most
        self._moved_at = 0.0

    def __len__(self) -> int:
        return self._size

    def add(self, job: Job) -> None:
        address, account = job.caller
        if not self._size:
            self._moved_at = time.monotonic()
        self._jobs.setdefault(address, OrderedDict()).setdefault(account, OrderedDict())[job] = None
        self._sizes[address] = self._sizes.get(address, 0) + 1
        self._size += 1
        job.queue = self
        # Two at most, so that a queue that has slowed down shrinks while jobs keep coming.
        for _ in range(2):
            if self._size > self._most or (
                self._size > self._least and self._size * self._seconds_each > self.seconds
            ):
                self._newest_of_greediest(job.caller).refuse()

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

    def _newest_of_greediest(self, newcomer: Caller) -> Job:
        """Among equals that is the newcomer's, so that a refusal comes at once and not after a wait."""
        address = max(self._sizes, key=self._sizes.__getitem__)
        if self._sizes.get(newcomer.address) == self._sizes[address]:
            address = newcomer.address
        accounts = self._jobs[address]
        jobs = max(accounts.values(), key=len)
        if address == newcomer.address and len(accounts.get(newcomer.account, ())) == len(jobs):
            jobs = accounts[newcomer.account]
        return next(reversed(jobs))


class Threads:
    def __init__(self, name: str, count: int, turns: Sequence[Queue]) -> None:
        """Free threads go round `turns`, skipping empty queues. One may stand there several times."""
        self._pool = ThreadPoolExecutor(count, thread_name_prefix=name)
        self._free = count
        self._turns = turns
        self._turn = 0

    def submit(self, queue: Queue, caller: Caller, work: Callable[[], Any]) -> Job:
        job = Job(caller, work, asyncio.get_running_loop().create_future())
        if self._free:
            self._start(job)
        else:
            queue.add(job)
        return job

    def _start(self, job: Job) -> None:
        self._free -= 1
        self._pool.submit(self._run, job)

    def _run(self, job: Job) -> None:
        result = error = None
        try:
            result = job.work()
        except BaseException as failure:
            error = failure
        with suppress(RuntimeError):  # The loop has closed.
            job.done.get_loop().call_soon_threadsafe(self._finish, job, result, error)

    def _finish(self, job: Job, result: Any, error: BaseException | None) -> None:
        self._free += 1
        if job.done.cancelled():
            pass
        elif error:
            job.done.set_exception(error)
        else:
            job.done.set_result(result)
        if any(self._turns):
            while not (queue := self._turns[self._turn % len(self._turns)]):
                self._turn += 1
            self._turn += 1
            self._start(queue.take())
