"""Inflicting a schedule's faults, each in a thread of its own, and mending what they break."""

import threading
import time
from collections import defaultdict
from collections.abc import Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager, suppress

import psutil
import redis

from tools.drill.seeded import disk, trap
from tools.drill.seeded.schedule import Inflicted, Planned, clock
from tools.drill.seeded.site import Site

#: What the command line of each part holds.
MARKS = {"worker": "--multiprocessing-fork", "thinker": "bots.thinker", "backend": "postgres: fivepeaks "}
SEARCH_SECONDS = 4


class Saboteur:
    """It signals only the processes of the site, and their descendants."""

    def __init__(self, site: Site) -> None:
        self.site = site
        self.inflicted: list[Inflicted] = []
        self.complaints: list[str] = []
        self._abandoned = threading.Event()
        self._turns = {name: threading.Lock() for name in [*site.processes, "disk"]}
        self._starts: dict[str, threading.Lock] = defaultdict(threading.Lock)

    def run(self, plans: Sequence[Planned]) -> None:
        """Returns once everything is whole again."""
        started = time.monotonic()
        with ThreadPoolExecutor(32) as threads:
            try:
                faults = []
                for plan in plans:
                    time.sleep(max(0, started + plan.at - time.monotonic()))
                    faults.append(threads.submit(self._inflict, plan))
                for fault in faults:
                    fault.result()
            except BaseException:
                self._abandoned.set()
                raise
        for name in self.site.processes:
            self._expect_running(name)

    def _inflict(self, plan: Planned) -> None:
        # A slow start can keep a target from its next fault, which then comes late.
        with self._turns[plan.kind.target]:
            if self._abandoned.is_set():
                return
            self._expect_running(plan.kind.target)
            with ExitStack() as mending:
                hit = getattr(self, f"_{plan.kind.action}")(plan, mending)
                record = Inflicted(plan, time.time(), hit=hit)
                self.inflicted.append(record)
                print(f"{clock(record.began)} {plan}{'' if hit else ': found no victim'}", flush=True)
                if hit and plan.kind.action != "empty":
                    self._abandoned.wait(plan.seconds)
            record.ended = time.time()

    def _kill(self, plan: Planned, mending: ExitStack) -> bool:
        process = self.site.processes[plan.kind.target]
        with self._victims(plan) as victims:
            if process.popen and any(victim.pid == process.popen.pid for victim in victims):
                process.kill()
                mending.callback(self._start, plan.kind.target)
            elif victims:
                with suppress(psutil.NoSuchProcess):
                    victims[0].kill()
                mending.callback(self._await_recovery, plan.kind.target)
        return bool(victims)

    def _freeze(self, plan: Planned, mending: ExitStack) -> bool:
        with self._victims(plan) as victims:
            for victim in victims:
                mending.callback(_resume, victim)
                with suppress(psutil.NoSuchProcess):
                    victim.suspend()
        return bool(victims)

    def _empty(self, plan: Planned, mending: ExitStack) -> bool:
        with redis.Redis.from_url(self.site.environment["REDIS_URL"]) as client:
            return bool(client.flushall())

    def _fill(self, plan: Planned, mending: ExitStack) -> bool:
        assert self.site.disk
        if "postgres" in self.site.processes:
            mending.callback(self._start, "postgres")  # It has stopped, or may be just about to.
        mending.enter_context(disk.filled(self.site.disk))
        return True

    @contextmanager
    def _victims(self, plan: Planned) -> Iterator[list[psutil.Process]]:
        process = self.site.processes[plan.kind.target]
        if not plan.kind.part:
            yield process.family()
        elif plan.kind.part == "lock holder":
            family = process.family()

            def identify(backend: int, client_port: int) -> psutil.Process | None:
                if plan.kind.target == "postgres":
                    return next((child for child in process.family() if child.pid == backend), None)
                return trap.owner_of_port(family, client_port)

            with trap.lock_holder(self.site.environment["DATABASE_URL"], identify) as victim:
                yield [victim] if victim else []
        else:
            yield self._one_child(plan)

    def _one_child(self, plan: Planned) -> list[psutil.Process]:
        """For a thinker, one that is thinking if any does in time."""
        process, stop = self.site.processes[plan.kind.target], time.monotonic() + SEARCH_SECONDS
        while True:
            children, busy = [], []
            for child in process.family()[1:]:
                with suppress(psutil.Error):
                    if MARKS[plan.kind.part] in " ".join(child.cmdline()):
                        children.append(child)
                        if plan.kind.part != "thinker" or child.status() == psutil.STATUS_RUNNING:
                            busy.append(child)
            if busy or time.monotonic() > stop:
                found = busy or children
                return [found[int(plan.pick * len(found))]] if found else []
            time.sleep(0.2)

    def _await_recovery(self, name: str) -> None:
        if name == "postgres":  # It starts afresh when a backend is killed.
            self._start(name)

    def _expect_running(self, name: str) -> None:
        process = self.site.processes.get(name)
        if process is None or process.running:
            return
        if name != "postgres":  # Which is meant to stop when it cannot write its log.
            self.complaints.append(
                f"{name} had ended by itself at {clock(time.time())}:\n{process.log[-800:]}"
            )
        self._start(name)

    def _start(self, name: str) -> None:
        """As a supervisor would: again and again, since another fault may make a start fail."""
        process, stop = self.site.processes[name], time.monotonic() + 120
        with self._starts[name]:
            while not self._abandoned.is_set():
                try:
                    process.wait_until_ready() if process.running else process.start()
                    return
                except RuntimeError:
                    if time.monotonic() > stop:
                        raise
                    time.sleep(1)


def _resume(process: psutil.Process) -> None:
    with suppress(psutil.NoSuchProcess):
        process.resume()
