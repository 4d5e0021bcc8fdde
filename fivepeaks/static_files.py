"""Static files, straight from the apps' folders, so that there is no collectstatic step."""

from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from servestatic import ServeStaticASGI

from fivepeaks.core.api import etags
from fivepeaks.core.live.replies import Message, Receive, Send


class StaticFiles:
    def __init__(self, otherwise: Any) -> None:
        self._server = ServeStaticASGI(otherwise, max_age=0)
        for app in apps.get_app_configs():
            if (folder := Path(app.path) / "static").is_dir():
                self._server.add_files(folder, settings.STATIC_URL)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # ServeStatic knows a tag only as it sent it: not weakened by a proxy, in a list, or as `*`.
        tag = getattr(self._server.files.get(scope["path"]), "etag", None)
        known = b",".join(value for name, value in scope["headers"] if name == b"if-none-match")
        if tag and etags.matches(known.decode("latin-1"), tag):
            others = [header for header in scope["headers"] if header[0] != b"if-none-match"]
            scope = {**scope, "headers": [*others, (b"if-none-match", tag.encode())]}
        await self._server(scope, receive, send)
