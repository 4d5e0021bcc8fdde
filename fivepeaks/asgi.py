import gc
import os
from pathlib import Path

import django
from django.apps import apps
from django.conf import settings
from servestatic import ServeStaticASGI

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")
django.setup(set_prefix=False)

from fivepeaks import lifespan
from fivepeaks.core.db.postgres.base import limit_waits
from fivepeaks.core.live.gateway import Gateway, Message, Receive, Send

limit_waits(settings.DATABASE_TIMEOUT_SECONDS)
gateway = Gateway()

# Straight from the apps' folders, so that there is no collectstatic step.
static_files = ServeStaticASGI(gateway, max_age=0)
for app in apps.get_app_configs():
    if (folder := Path(app.path) / "static").is_dir():
        static_files.add_files(folder, settings.STATIC_URL)

# A reply makes thousands of short-lived objects, and at the default of 700 each one would start collections.
gc.set_threshold(10_000)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await lifespan.run(gateway, receive, send)
    elif scope["path"].startswith(settings.STATIC_URL):
        await static_files(scope, receive, send)
    else:
        await gateway(scope, receive, send)
