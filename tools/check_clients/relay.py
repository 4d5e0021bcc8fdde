"""Stands between a client and the server. It notes what passes, and adds fields as a later release may."""

import gzip
import http.client
import json
import threading
from contextlib import closing
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self
from urllib.parse import urlsplit

_FRAMING = {"connection", "content-length", "transfer-encoding"}


@dataclass
class Exchange:
    method: str
    target: str
    sent: bytes
    status: int
    #: The server's own JSON, or None.
    reply: Any
    gzipped: bool


class Relay(ThreadingHTTPServer):
    def __init__(self, server_url: str) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.upstream = urlsplit(server_url).netloc
        self.exchanges: list[Exchange] = []

    def __enter__(self) -> Self:
        threading.Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self.shutdown()
        self.server_close()

    def take(self) -> list[Exchange]:
        taken, self.exchanges = self.exchanges, []
        return taken


def _with_new_field(members: dict[str, Any]) -> dict[str, Any]:
    return members | {"added_in_a_later_release": {"list": [1, "two"]}}


class _Handler(BaseHTTPRequestHandler):
    server: Relay
    protocol_version = "HTTP/1.1"
    disable_nagle_algorithm = True

    def relay(self) -> None:
        sent = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        headers = {name.lower(): value for name, value in self.headers.items()}
        if "gzip" in headers.get("accept-encoding", ""):
            headers["accept-encoding"] = "gzip"
        with closing(http.client.HTTPConnection(self.server.upstream, timeout=90)) as connection:
            connection.request(self.command, self.path, sent or None, headers)
            reply = connection.getresponse()
            media_type = reply.headers.get_content_type()
            # Generated code waits for the end of a reply, which a stream never reaches.
            body = reply.readline() if media_type == "text/event-stream" else reply.read()
        gzipped, data = reply.getheader("Content-Encoding") == "gzip", None
        if media_type.endswith(("/json", "+json")) and body:
            text = gzip.decompress(body) if gzipped else body
            data = json.loads(text)
            body = json.dumps(json.loads(text, object_hook=_with_new_field)).encode()
            body = gzip.compress(body, 1) if gzipped else body
        self.server.exchanges.append(Exchange(self.command, self.path, sent, reply.status, data, gzipped))
        self.send_response_only(reply.status)
        for name, value in reply.getheaders():
            if name.lower() not in _FRAMING:
                self.send_header(name, value)
        if reply.status != 204:
            self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_GET = do_POST = do_PUT = do_PATCH = do_DELETE = relay
