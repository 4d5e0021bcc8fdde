"""Sharing out one worker's threads. A send may hang, so those who hold threads leave some to the others."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager

from accounts.notices import kinds
from accounts.notices.sending.backlog import Job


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
        alike = [other for other in busy if other.traffic == job.traffic]
        half = max(2, self.count // 2)
        if any(other.share == job.share for other in alike):
            # A person's own webhooks and push subscriptions are free to make, and serve nobody else.
            return max(2, self.count * 3 // 4) if job.channel in (kinds.WEBHOOKS, kinds.PUSH) else half
        if any(
            other.address == job.address or (job.service and other.service == job.service) for other in alike
        ):
            return half if job.is_failing else 2
        return 1 if alike else 0


#: This process's. A worker sets the count as it starts.
threads = Threads(8)
