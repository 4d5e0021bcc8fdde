import ipaddress
import logging
import os
import signal
import socket
import sys
import tempfile
from argparse import ArgumentParser
from contextlib import suppress
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import DatabaseError, connection
from uvicorn.supervisors import Multiprocess

from fivepeaks import embedded, environment
from games.models import editions

logger = logging.getLogger(__name__)

GRACE_SECONDS = 10
#: Longer than the minute for which proxies commonly keep an idle connection.
KEEP_ALIVE_SECONDS = 75
WANTED_OPEN_FILES = 65_536
ACCEPTS_PER_TURN = 16
#: For the database, Redis, static files, bots' pipes, and connections that are being refused.
SPARE_OPEN_FILES = 200
FEW_OPEN_FILES = 10_000


class Command(BaseCommand):
    help = "Migrate the database and serve. With no configuration, the bots and the clocks run here too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--workers", type=int, default=1, help="web processes (needs PostgreSQL and Redis)"
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        _check(port, workers)
        # The server passes on the signal that stopped it, and that must unwind this, not kill it.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt), _bind(host, port) as listener:
            _settle_public_url(host, port)
            _allow_many_connections()
            try:
                call_command("migrate", verbosity=0, interactive=False)
            except DatabaseError as error:
                raise CommandError(f"Cannot migrate the database: {error}") from error
            connection.close()
            config = _server_config(workers)
            if workers == 1:
                config.load()
            try:
                listener.listen(config.backlog)
            except OSError as error:  # Another server took the port while this one migrated.
                raise _cannot_listen(host, port, error) from None
            self._announce(workers)
            if workers == 1:
                _serve_here(config, listener)
            else:
                _serve_in_workers(config, listener)

    def _announce(self, workers: int) -> None:
        url = settings.PUBLIC_URL
        if settings.LOG_FORMAT == "json":
            logger.info("Serving %s/ with --workers %d", url, workers)
        else:
            self.stdout.write(f"Five Peaks: play at {url}/, API at {url}/api/v1/docs")
            self.stdout.flush()


def _check(port: int, workers: int) -> None:
    if not 0 < port < 65536:
        raise CommandError("--port must be from 1 to 65535.")
    if workers < 1:
        raise CommandError("--workers must be at least 1.")
    if workers > 1 and settings.STANDALONE:
        raise CommandError("--workers needs DATABASE_URL and REDIS_URL: alone, the service is one process.")
    if settings.SECURE_SSL_REDIRECT and not settings.TRUSTED_PROXIES:
        raise CommandError(
            "FIVEPEAKS_PUBLIC_URL is https, so FIVEPEAKS_TRUSTED_PROXIES must hold the address of the proxy "
            "that handles TLS."
        )
    if settings.DEFAULT_EDITION not in (known := editions.on_file()):
        raise CommandError(
            f"FIVEPEAKS_DEFAULT_EDITION: there is no edition {settings.DEFAULT_EDITION!r}. "
            f"Choose one of: {', '.join(sorted(known))}."
        )
    for complaint in environment.misspellings():
        logger.warning(complaint)


def _bind(host: str, port: int) -> socket.socket:
    try:
        # The least family is IPv4, which is what people mean by "localhost".
        family, kind, protocol, _, address = min(socket.getaddrinfo(host, port, type=socket.SOCK_STREAM))
        listener = socket.socket(family, kind, protocol)
        if os.name == "posix":  # On Windows it would let two servers share a port.
            listener.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        listener.bind(address)
    except (OSError, UnicodeError) as error:
        raise _cannot_listen(host, port, error) from None
    return listener


def _many_of(listener: socket.socket) -> list[socket.socket]:
    """libuv accepts one connection for each socket in a turn of the loop, and a busy loop turns slowly."""
    return [listener, *(listener.dup() for _ in range(ACCEPTS_PER_TURN - 1 if os.name == "posix" else 0))]


def _cannot_listen(host: str, port: int, error: Exception) -> CommandError:
    reason = getattr(error, "strerror", error)
    return CommandError(f"Cannot listen on {host}, port {port}: {reason}. Choose another --port or --host.")


def _settle_public_url(host: str, port: int) -> None:
    if environment.text("FIVEPEAKS_PUBLIC_URL"):
        return
    shown = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
    shown = f"[{shown}]" if ":" in shown else shown
    settings.PUBLIC_URL = f"http://{shown}:{port}"
    if not settings.STANDALONE:
        settings.ALLOWED_HOSTS.append(shown)
        os.environ["FIVEPEAKS_PUBLIC_URL"] = settings.PUBLIC_URL  # For the web workers.
        logger.warning("FIVEPEAKS_PUBLIC_URL is not set, so links will work on this machine only.")


def _allow_many_connections() -> None:
    """Each connection is an open file, and the usual soft limit is 1,024."""
    if sys.platform == "win32":
        return
    import resource

    soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
    wanted = max(WANTED_OPEN_FILES, settings.MAX_CONNECTIONS + SPARE_OPEN_FILES)
    wanted = wanted if hard == resource.RLIM_INFINITY else min(wanted, hard)
    if 0 <= soft < wanted:
        with suppress(ValueError, OSError):
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))
            soft = wanted
    if 0 <= soft < settings.MAX_CONNECTIONS + SPARE_OPEN_FILES:
        settings.MAX_CONNECTIONS = max(100, soft - SPARE_OPEN_FILES)
        os.environ["FIVEPEAKS_MAX_CONNECTIONS"] = str(settings.MAX_CONNECTIONS)  # For the web workers.
        if soft < FEW_OPEN_FILES:
            logger.warning("The limit on open files allows only %d connections.", settings.MAX_CONNECTIONS)


def _server_config(workers: int) -> uvicorn.Config:
    proxies = [str(network) for network in settings.TRUSTED_PROXIES]
    # On an IPv6 socket, this is how an IPv4 proxy appears.
    proxies += [
        f"::ffff:{network.network_address}/{96 + network.prefixlen}"
        for network in settings.TRUSTED_PROXIES
        if isinstance(network, ipaddress.IPv4Network)
    ]
    return uvicorn.Config(
        "fivepeaks.asgi:application",
        workers=workers,
        lifespan="on",
        http="fivepeaks.core.live.connections:BoundedProtocol",
        ws="none",
        log_config=None,
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        timeout_keep_alive=KEEP_ALIVE_SECONDS,
        timeout_graceful_shutdown=GRACE_SECONDS,
        timeout_worker_healthcheck=10,  # A worker that is merely short of CPU must not be killed.
    )


def _serve_here(config: uvicorn.Config, listener: socket.socket) -> None:
    if settings.STANDALONE:
        embedded.start()
    server = uvicorn.Server(config)
    status = 1
    try:
        with suppress(KeyboardInterrupt):
            server.run(_many_of(listener))
        status = 0 if server.started else 1
    except Exception:
        logger.exception("The server failed")
    if settings.STANDALONE:
        embedded.exit_process(status)
    sys.exit(status)


def _serve_in_workers(config: uvicorn.Config, listener: socket.socket) -> None:
    # Workers count in files there, so that whichever answers a scrape reports for all.
    with tempfile.TemporaryDirectory(prefix="fivepeaks-metrics-") as folder:
        os.environ["PROMETHEUS_MULTIPROC_DIR"] = folder
        supervisor = Multiprocess(config, sockets=_many_of(listener))
        supervisor.run()
    if any(worker.exitcode == uvicorn.config.STARTUP_FAILURE for worker in supervisor.processes):
        raise CommandError("A web worker could not start.")
