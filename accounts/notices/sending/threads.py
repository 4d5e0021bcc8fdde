"""Sharing out one worker's threads. A send may hang, so those who hold threads leave some to the others."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from fivepeaks.core import shares


class Job(NamedTuple):
    """The deliveries of one share that wait in one lane."""

    share: str
    lane: str
    #: Account mail, notice mail or webhooks.
    traffic: str


class Threads:
    def __init__(self, count: int) -> None:
        self.count = count
        self._busy: list[Job] = []
        self._lock = threading.Lock()

    def admits(self, job: Job) -> bool:
        busy = list(self._busy)
        return not busy or self.count - len(busy) > self._to_leave(job, busy)

    @contextmanager
    def taken_for(self, job: Job) -> Iterator[bool]:
        """Whether the job may have the calling thread."""
        with self._lock:
            if admitted := self.admits(job):
                self._busy.append(job)
        try:
            yield admitted
        finally:
            if admitted:
                with self._lock:
                    self._busy.remove(job)

    def _to_leave(self, job: Job, busy: list[Job]) -> int:
        alike = [other.share for other in busy if other.traffic == job.traffic]
        if job.share in alike:
            return max(2, self.count // 2)
        if shares.split(job.share)[0] in [shares.split(share)[0] for share in alike]:
            return 2
        return 1 if alike else 0


#: This process's. A worker sets the count as it starts.
threads = Threads(8)
