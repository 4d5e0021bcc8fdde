import os
from argparse import ArgumentParser
from typing import Any

import uvicorn
from django.conf import settings
from django.core.management import BaseCommand, CommandError, call_command
from django.db import connection

from fivepeaks import embedded


class Command(BaseCommand):
    help = "Migrate the database and serve. With no configuration, the bots and the clocks run here too."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on")
        parser.add_argument("--port", type=int, default=8000)
        parser.add_argument(
            "--workers", type=int, default=1, help="web processes (needs PostgreSQL and Redis)"
        )

    def handle(self, *args: Any, host: str, port: int, workers: int, **options: Any) -> None:
        if not 0 < port < 65536:
            raise CommandError("--port must be from 1 to 65535.")
        if workers < 1:
            raise CommandError("--workers must be at least 1.")
        if workers > 1 and settings.STANDALONE:
            raise CommandError(
                "--workers needs DATABASE_URL and REDIS_URL: alone, the service is one process."
            )
        if not os.environ.get("FIVEPEAKS_PUBLIC_URL"):
            shown_host = {"0.0.0.0": "127.0.0.1", "::": "::1"}.get(host, host)
            settings.PUBLIC_URL = f"http://{f'[{shown_host}]' if ':' in shown_host else shown_host}:{port}"
        call_command("migrate", verbosity=0, interactive=False)
        connection.close()
        if settings.STANDALONE:
            embedded.start()
        self.stdout.write(
            f"Five Peaks: play at {settings.PUBLIC_URL}/, API at {settings.PUBLIC_URL}/api/v1/docs"
        )
        self.stdout.flush()
        uvicorn.run(
            "fivepeaks.asgi:application",
            host=host,
            port=port,
            workers=workers,
            lifespan="on",
            ws="none",
            log_config=None,
            access_log=False,
            server_header=False,
            proxy_headers=bool(settings.TRUSTED_PROXIES),
            forwarded_allow_ips=settings.TRUSTED_PROXIES,
            timeout_keep_alive=75,
            timeout_graceful_shutdown=10,
        )
