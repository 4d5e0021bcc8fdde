"""Static files, straight from the apps' folders, so that there is no collectstatic step."""

import asyncio
import gzip
from functools import lru_cache
from pathlib import Path
from typing import Any

from django.apps import apps
from django.conf import settings
from servestatic import ServeStaticASGI

from fivepeaks.core.api import compression, etags
from fivepeaks.core.live.replies import Message, Receive, Send

_COMPRESSIBLE = (".js", ".css", ".svg")


class StaticFiles:
    def __init__(self, otherwise: Any) -> None:
        self._server = ServeStaticASGI(otherwise, max_age=0, add_headers_function=_vary)
        for app in apps.get_app_configs():
            if (folder := Path(app.path) / "static").is_dir():
                self._server.add_files(folder, settings.STATIC_URL)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        tag = getattr(self._server.files.get(scope["path"]), "etag", None)
        # ServeStatic knows a tag only as it sent it: not weakened, in a list, or as `*`.
        if tag and etags.matches(_header(scope, b"if-none-match"), tag):
            others = [header for header in scope["headers"] if header[0] != b"if-none-match"]
            scope = {**scope, "headers": [*others, (b"if-none-match", tag.encode())]}
        if tag and _wants_gzip(scope):
            await self._send_gzipped(scope, receive, send)
        else:
            await self._server(scope, receive, send)

    async def _send_gzipped(self, scope: Message, receive: Receive, send: Send) -> None:
        """ServeStatic only finds files compressed beforehand, and their folders may be read-only."""
        messages: list[Message] = []

        async def keep(message: Message) -> None:
            messages.append(message)

        # Always as GET, so that HEAD tells the same length; and with no extension that would bypass `keep`.
        await self._server({**scope, "method": "GET", "extensions": {}}, receive, keep)
        start, *parts = messages
        headers, body = dict(start["headers"]), b"".join(part["body"] for part in parts)
        headers[b"etag"] = b"W/" + headers[b"etag"]
        if start["status"] == 200:
            body = await asyncio.to_thread(_gzipped, body)
            headers |= {b"content-encoding": b"gzip", b"content-length": b"%d" % len(body)}
        await send({**start, "headers": list(headers.items())})
        await send({"type": "http.response.body", "body": body if scope["method"] == "GET" else b""})


def _header(scope: Message, wanted: bytes) -> str:
    return b",".join(value for name, value in scope["headers"] if name == wanted).decode("latin-1")


def _wants_gzip(scope: Message) -> bool:
    return (
        scope["method"] in ("GET", "HEAD")
        and scope["path"].endswith(_COMPRESSIBLE)
        and compression.is_accepted(_header(scope, b"accept-encoding"))
        and not _header(scope, b"range")
    )


def _vary(headers: Any, _path: str, url: str) -> None:
    if url.endswith(_COMPRESSIBLE):
        headers["Vary"] = "Accept-Encoding"


@lru_cache(maxsize=256)
def _gzipped(body: bytes) -> bytes:
    return gzip.compress(body, mtime=0)
