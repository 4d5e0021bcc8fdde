import gc
import os
import sys
from importlib import import_module

import django
from django.conf import settings

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fivepeaks.settings")
django.setup(set_prefix=False)

from accounts import tokens
from fivepeaks import lifespan
from fivepeaks.core.db.postgres.base import limit_waits
from fivepeaks.core.live.gateway import Gateway
from fivepeaks.core.live.replies import Message, Receive, Send
from fivepeaks.static_files import StaticFiles

limit_waits(settings.DATABASE_TIMEOUT_SECONDS)
gateway = Gateway(live_tokens=tokens.live)
static_files = StaticFiles(gateway)

# A reply makes thousands of short-lived objects, and at the default of 700 each one would start collections.
gc.set_threshold(10_000)
# A full collection stops everything, and most of its time would go to code that is never freed.
import_module(settings.ROOT_URLCONF)
gc.freeze()
# The event loop needs the interpreter often and briefly, and by default waits 5 ms for a busy thread.
sys.setswitchinterval(0.001)


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "lifespan":
        await lifespan.run(gateway, receive, send)
    elif scope["path"].startswith(settings.STATIC_URL):
        await static_files(scope, receive, send)
    else:
        await gateway(scope, receive, send)
