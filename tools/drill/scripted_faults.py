"""The scripted drill's faults. Each breaks something, times the answers meanwhile, and mends it."""

import random
import signal
import time
from collections.abc import Callable

from tools.cluster import Cluster, Process, Web
from tools.drill import checks
from tools.drill.clients import DrillFailure, Table

#: Limits on an answer. They are wide, since the drill's own clients compete with the service for the CPU.
PROMPT_SECONDS = 3
#: Silence takes a query's time limit (5 s) and a connection's (2 s) to notice.
NOTICING_SECONDS = 10


class Faults:
    """`probe` is a game between two people that is played only to time the service."""

    def __init__(
        self, cluster: Cluster, webs: list[Web], background: dict[str, Process], probe: Table, seconds: float
    ) -> None:
        self.cluster = cluster
        self.webs = webs
        self.background = background
        self.probe = probe
        self.seconds = seconds
        self.complaints: list[str] = []
        self.slowest: dict[str, float] = {}

    def all(self) -> list[Callable[[], None]]:
        return [
            self.kill_a_web_worker,
            self.kill_the_task_workers,
            self.restart_redis_empty,
            self.stop_postgres,
            self.kill_every_web_server,
            self.freeze_redis,
            self.crash_postgres,
            self.freeze_postgres,
        ]

    def kill_a_web_worker(self) -> None:
        children = self.webs[0].family()[1:]
        workers = [child for child in children if "--multiprocessing-fork" in child.cmdline()]
        random.choice(workers).kill()

    def kill_the_task_workers(self) -> None:
        self._kill_and_start(list(self.background.values()))

    def kill_every_web_server(self) -> None:
        self._kill_and_start(list(self.webs))

    def restart_redis_empty(self) -> None:
        self.cluster.redis.kill()
        self._expect_moves("a move with Redis down")
        self.cluster.redis.start()

    def freeze_redis(self) -> None:
        with self.cluster.redis.silenced():
            self._expect_moves("a move with Redis frozen")

    def stop_postgres(self) -> None:
        self.cluster.postgres.stop()
        self._expect_refusals("a 503 with PostgreSQL down", PROMPT_SECONDS)
        self.cluster.postgres.start()

    def crash_postgres(self) -> None:
        postgres = self.cluster.postgres
        assert postgres.popen
        # It ends with no checkpoint, and must recover from its log.
        postgres.popen.send_signal(signal.SIGQUIT)
        postgres.popen.wait()
        self._expect_refusals("a 503 with PostgreSQL down", PROMPT_SECONDS)
        postgres.start()

    def freeze_postgres(self) -> None:
        with self.cluster.postgres.silenced():
            noticed_by = time.monotonic() + NOTICING_SECONDS
            self._expect_refusals("a 503 as PostgreSQL freezes", NOTICING_SECONDS)
            time.sleep(max(0, noticed_by - time.monotonic()))
            self._expect_refusals("a 503 with PostgreSQL frozen", PROMPT_SECONDS)

    def _kill_and_start(self, processes: list[Process]) -> None:
        for process in processes:
            process.kill()
        for process in processes:
            process.start(wait=False)
        for process in processes:
            process.wait_until_ready()

    def _expect_moves(self, what: str) -> None:
        stop = time.monotonic() + self.seconds
        if not self.probe.in_play:
            raise DrillFailure("the probe's game ended too soon")
        while time.monotonic() < stop and self.probe.in_play:
            self._change_servers()
            move = self.probe.next_move()
            started = time.monotonic()
            self.probe.submit(move)
            self._note(what, started, PROMPT_SECONDS)
            time.sleep(0.5)

    def _expect_refusals(self, what: str, limit: float) -> None:
        stop = time.monotonic() + self.seconds
        while time.monotonic() < stop:
            self._change_servers()
            started = time.monotonic()
            # A version that no game reaches, so that this changes nothing if it does get through.
            body = {"version": 1_000_000, "actions": ["end_turn"]}
            reply = self.probe.people[0].attempt("POST", f"{self.probe.path}/moves", body)
            self._note(what, started, limit)
            self.complaints += checks.is_unavailable(reply)
            time.sleep(0.3)

    def _change_servers(self) -> None:
        for person in self.probe.people:
            person.port = person.network.other_port(person.port)

    def _note(self, what: str, started: float, limit: float) -> None:
        seconds = time.monotonic() - started
        self.slowest[what] = max(seconds, self.slowest.get(what, 0))
        self.complaints += checks.prompt(what, seconds, limit)
