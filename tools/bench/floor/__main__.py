"""Serve the floor: `python -m tools.bench.floor PORT TOKEN BOARDS`."""

import os
import sys

import django
import uvicorn
from django.core.handlers.asgi import ASGIHandler
from django.core.management import call_command

os.environ["DJANGO_SETTINGS_MODULE"] = "tools.bench.floor.settings"
django.setup()


def main(port: str, token: str, boards: str) -> None:
    from django.contrib.auth import get_user_model
    from rest_framework.authtoken.models import Token

    from fivepeaks.core.live.gateway import Gateway
    from tools.bench.floor.models import Board

    call_command("migrate", run_syncdb=True, verbosity=0)
    user = get_user_model().objects.create(username="floor")
    Token.objects.create(user=user, key=token)
    for _ in range(int(boards)):
        Board._default_manager.create()
    application = ASGIHandler() if os.environ.get("FLOOR_HANDLER") == "django" else Gateway()
    uvicorn.run(
        application,
        port=int(port),
        lifespan="off",
        access_log=False,
        log_level="error",
        timeout_keep_alive=600,
    )


main(*sys.argv[1:])
