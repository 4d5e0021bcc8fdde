"""The production shape on loopback, in a scratch folder: PostgreSQL, Redis, web processes, workers and beat.

    with Cluster(FIVEPEAKS_THROTTLE="off") as cluster:  # PostgreSQL and Redis are up.
        web = cluster.serve(workers=2)                  # Migrated, and ready at web.url.
        cluster.start_background()                      # A worker for each queue, and beat.

`python -m tools.cluster` runs one until Ctrl-C. `python -m tools.cluster COMMAND...` runs a command with
TEST_DATABASE_URL and TEST_REDIS_URL naming a scratch PostgreSQL and Redis.
"""

import os
import secrets
import shutil
import signal
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Any, Self, TypeVar

import psutil
import psycopg
import redis

ROOT = Path(__file__).resolve().parent.parent
MANAGE = [sys.executable, str(ROOT / "manage.py")]
CELERY = [sys.executable, "-m", "celery", "--quiet", "--app", "fivepeaks"]
WORKER_THREADS = {"sweeps": 2, "bots": 2, "hints": 1, "deliveries": 8}

Started = TypeVar("Started", bound="Process")


def free_port() -> int:
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def clean_environment() -> dict[str, str]:
    """This process's environment, less whatever would point the service at somebody's real data."""
    ours: tuple[str, ...] = ("FIVEPEAKS_", "CELERY_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "PG")
    ours += ("PYTHONDONTWRITEBYTECODE",)  # Or each of many processes would compile the source anew.
    return {name: value for name, value in os.environ.items() if not name.startswith(ours)}


def postgres_program(name: str) -> str:
    # Debian keeps the server's programs off the PATH.
    folders = sorted(Path("/usr/lib/postgresql").glob("*/bin"), key=lambda path: -float(path.parent.name))
    search_path = os.pathsep.join([*map(str, folders), os.environ.get("PATH", "")])
    return shutil.which(name, path=search_path) or sys.exit(f"{name} was not found: install PostgreSQL.")


class Process:
    """A program that can be started again after it has been stopped or killed."""

    stop_signal = signal.SIGTERM

    def __init__(
        self, command: Sequence[str], log_path: Path, environment: Mapping[str, str], **options: Any
    ) -> None:
        self.command = list(command)
        self.log_path = log_path
        self.environment = dict(environment)
        self.popen: subprocess.Popen[bytes] | None = None
        self._options = {"cwd": ROOT, **options}

    def __enter__(self) -> Self:
        return self.start()

    def __exit__(self, *error: object) -> None:
        self.close()

    @property
    def running(self) -> bool:
        return self.popen is not None and self.popen.poll() is None

    @property
    def log(self) -> str:
        return self.log_path.read_text(errors="replace")

    def family(self) -> list[psutil.Process]:
        """The process and all its descendants."""
        if self.popen is None or not self.running:
            return []
        parent = psutil.Process(self.popen.pid)
        return [parent, *parent.children(recursive=True)]

    def start(self, wait: bool = True) -> Self:
        with self.log_path.open("ab") as log:
            self.popen = subprocess.Popen(
                self.command,
                env=self.environment,
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                **self._options,
            )
        return self.wait_until_ready() if wait else self

    def is_ready(self) -> bool:
        return True

    def wait_until_ready(self, seconds: float = 120) -> Self:
        stop = time.monotonic() + seconds
        try:
            while not self.is_ready():
                if not self.running or time.monotonic() > stop:
                    raise RuntimeError(f"{' '.join(self.command)} did not start:\n{self.log[-4000:]}")
                time.sleep(0.1)
        except BaseException:
            self.kill()
            raise
        return self

    def stop(self, seconds: float = 30) -> int | None:
        """Ask it to end, and give its exit status. If it takes too long, it is killed."""
        if self.popen is None:
            return None
        self.popen.send_signal(self.stop_signal)
        with suppress(subprocess.TimeoutExpired):
            self.popen.wait(seconds)
        self.kill()
        return self.popen.returncode

    def kill(self) -> None:
        """SIGKILL it and its descendants, as a power cut would."""
        _signal(self.family(), signal.SIGKILL)
        if self.popen:
            self.popen.wait()

    def close(self) -> None:
        self.kill()

    @contextmanager
    def silenced(self) -> Iterator[None]:
        """Freeze it: connections stay open, and nothing answers."""
        family = self.family()
        _signal(family, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal(family, signal.SIGCONT)


def _signal(processes: list[psutil.Process], number: signal.Signals) -> None:
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


class Postgres(Process):
    """A new server with PostgreSQL's own durable defaults. Keyword arguments are more of its settings.

    Its data, but not its log, goes in the folder `disk` if one is given.
    """

    stop_signal = signal.SIGINT  # A fast shutdown, which does not wait for clients to leave.

    def __init__(self, disk: Path | None = None, /, **server_settings: str) -> None:
        # A folder of its own, since as root the server runs as a user who can't enter ours.
        self._folder = Path(tempfile.mkdtemp(prefix="fivepeaks-postgres-"))
        self.port = free_port()
        options: dict[str, Any] = {"cwd": self._folder}
        if os.geteuid() == 0:
            options["user"] = "nobody"
            shutil.chown(self._folder, "nobody")
        data = ["-D", str((disk or self._folder) / "data")]
        create = [postgres_program("initdb"), *data, "-U", "fivepeaks", "-A", "trust", "-E", "UTF8"]
        subprocess.run(
            [*create, "--no-locale", "--no-sync"], check=True, stdout=subprocess.DEVNULL, **options
        )
        chosen = {"listen_addresses": "127.0.0.1", "port": self.port, "unix_socket_directories": ""}
        chosen |= {"max_connections": 200, **server_settings}
        command = [postgres_program("postgres"), *data, *(f"--{name}={to}" for name, to in chosen.items())]
        super().__init__(command, self._folder / "log", clean_environment(), **options)

    def url(self, database: str = "postgres") -> str:
        return f"postgres://fivepeaks@127.0.0.1:{self.port}/{database}"

    def create_database(self, name: str) -> str:
        with psycopg.connect(self.url(), autocommit=True) as connection:
            connection.execute(f'CREATE DATABASE "{name}"')
        return self.url(name)

    def is_ready(self) -> bool:
        with suppress(psycopg.OperationalError), psycopg.connect(self.url(), connect_timeout=2):
            return True
        return False

    def close(self) -> None:
        self.stop()  # Killed, it would leave its shared memory behind.
        shutil.rmtree(self._folder, ignore_errors=True)


class Redis(Process):
    """A server that stores nothing, so that it restarts empty."""

    def __init__(self, folder: Path) -> None:
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"
        program = shutil.which("redis-server") or sys.exit("redis-server was not found: install Redis.")
        command = [program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        super().__init__(command, folder / "redis.log", clean_environment(), cwd=folder)

    def is_ready(self) -> bool:
        with suppress(redis.RedisError), redis.Redis.from_url(self.url, socket_timeout=1) as client:
            return bool(client.ping())
        return False


class Web(Process):
    """`serve`, in whichever shape the environment gives it."""

    def __init__(
        self, folder: Path, environment: Mapping[str, str], workers: int = 1, program: Sequence[str] = MANAGE
    ) -> None:
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        command = [*program, "serve", "--port", str(self.port), "--workers", str(workers)]
        super().__init__(command, folder / f"web-{self.port}.log", environment, cwd=folder)

    def is_ready(self) -> bool:
        with suppress(OSError), socket.create_connection(("127.0.0.1", self.port), timeout=5) as connection:
            connection.sendall(b"GET /readyz HTTP/1.0\r\n\r\n")
            return b" 200 " in connection.recv(16)
        return False


class Worker(Process):
    """A Celery worker with the given options. It needs a migrated database."""

    def __init__(self, log_path: Path, environment: Mapping[str, str], *options: str) -> None:
        super().__init__([*CELERY, "worker", "--without-mingle", *options], log_path, environment)
        self._earlier_starts = 0

    def start(self, wait: bool = True) -> Self:
        self._earlier_starts = self._starts() if self.log_path.exists() else 0
        return super().start(wait)

    def is_ready(self) -> bool:
        return self._starts() > self._earlier_starts

    def _starts(self) -> int:
        return self.log.count("is ready for tasks")


class Cluster:
    """PostgreSQL and Redis, and whatever is started on them. Keyword arguments are environment variables.

    `disk` is a folder, which any user may write to, for PostgreSQL's data.
    """

    def __init__(self, disk: Path | None = None, /, **variables: str) -> None:
        self._disk = disk
        self._variables = variables
        self._exits = ExitStack()
        self.processes: list[Process] = []

    def __enter__(self) -> Self:
        with ExitStack() as exits:
            self.folder = Path(exits.enter_context(tempfile.TemporaryDirectory(prefix="fivepeaks-cluster-")))
            self.postgres = exits.enter_context(Postgres(self._disk))
            self.redis = exits.enter_context(Redis(self.folder))
            #: All that a process needs to be part of this service.
            self.variables = {
                "DATABASE_URL": self.postgres.create_database("fivepeaks"),
                "REDIS_URL": self.redis.url,
                "FIVEPEAKS_SECRET_KEY": secrets.token_urlsafe(50),
                "FIVEPEAKS_PUBLIC_URL": "http://127.0.0.1",
                "FIVEPEAKS_DATA_DIR": str(self.folder),
                **self._variables,
            }
            self.environment = clean_environment() | self.variables | {"TMPDIR": str(self.folder)}
            self._exits = exits.pop_all()
        return self

    def __exit__(self, *error: object) -> None:
        self._exits.close()

    def serve(self, workers: int = 1, wait: bool = True, **variables: str) -> Web:
        return self.start(Web(self.folder, self.environment | variables, workers), wait)

    def worker(self, queues: str = "", threads: int = 2, pool: str = "threads", wait: bool = True) -> Worker:
        """A Celery worker for the named queues, or for all."""
        name = f"{queues or 'all'}-{len(self.processes)}"
        options = ["--hostname", name, "--pool", pool, "--concurrency", str(threads)]
        options += ["--queues", queues] if queues else []
        return self.start(Worker(self.folder / f"worker-{name}.log", self.environment, *options), wait)

    def beat(self) -> Process:
        return self.start(Process([*CELERY, "beat"], self.folder / "beat.log", self.environment))

    def start_background(self) -> dict[str, Process]:
        """A worker for each queue, by the queue's name, and "beat"."""
        workers = {queue: self.worker(queue, count, wait=False) for queue, count in WORKER_THREADS.items()}
        return {
            "beat": self.beat(),
            **{queue: worker.wait_until_ready() for queue, worker in workers.items()},
        }

    def manage(self, *arguments: str) -> str:
        """What a management command prints."""
        return subprocess.check_output([*MANAGE, *arguments], env=self.environment, text=True)

    def start(self, process: Started, wait: bool = True) -> Started:
        """Start a process that ends with the cluster."""
        self._exits.callback(process.close)
        self.processes.append(process)
        return process.start(wait)


def run_tool(main: Callable[[], int | None]) -> None:
    """Run a tool so that SIGTERM and Ctrl-C unwind it, which ends the processes that it started."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        sys.exit(main())
    except KeyboardInterrupt:
        sys.exit(130)


def main() -> int | None:
    with Cluster() as cluster:
        if command := sys.argv[1:]:
            servers = {"TEST_DATABASE_URL": cluster.postgres.url(), "TEST_REDIS_URL": cluster.redis.url}
            return subprocess.call(command, env=os.environ | servers)
        web = cluster.serve(workers=2)
        cluster.start_background()
        print(*(f"export {name}={value}" for name, value in cluster.variables.items()), sep="\n")
        print(f"Serving at {web.url}, with logs in {cluster.folder}", flush=True)
        while True:
            time.sleep(60)


if __name__ == "__main__":
    run_tool(main)
