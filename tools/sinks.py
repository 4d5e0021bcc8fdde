"""Loopback servers that stand in for a mail server and for a webhook endpoint.

with MailSink() as mail, WebhookSink() as hooks:
    ...  # FIVEPEAKS_EMAIL_URL=mail.url, FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE=on
    hooks.secret = register(hooks.url)["secret"]
    hooks.wait_for(lambda call: call.payload["type"] == "your_turn")
    mail.wait_for(lambda message: message["To"] == "ada@example.org")
"""

import asyncio
import email
import email.policy
import json
import ssl
import threading
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import Any, Self

from aiosmtpd.smtp import SMTP, Envelope, Session
from standardwebhooks import Webhook, WebhookVerificationError


class _Sink:
    def __init__(self) -> None:
        self.received: list[Any] = []
        self._arrival = threading.Condition()

    def wait_for(self, matches: Callable[[Any], object] = lambda item: True, timeout: float = 15) -> Any:
        """The first item, past or to come, that matches."""
        with self._arrival:
            found = self._arrival.wait_for(lambda: [item for item in self.received if matches(item)], timeout)
        assert found, f"Nothing that matches arrived in {timeout} s: {self._summary()}"
        return found[0]

    def _summary(self) -> object:
        raise NotImplementedError

    def _keep(self, item: object) -> None:
        with self._arrival:
            self.received.append(item)
            self._arrival.notify_all()


class MailSink(_Sink):
    """`received` holds `EmailMessage`s, each with its `raw` bytes and its envelope's `recipients`."""

    def __init__(self) -> None:
        super().__init__()
        #: SMTP replies, such as "451 Later", with which to refuse the next recipients.
        self.refusals: list[str] = []

    def __enter__(self) -> Self:
        loop = self._loop = asyncio.new_event_loop()
        opening = loop.create_server(lambda: SMTP(self, hostname="sink", loop=loop), "127.0.0.1", 0)
        self._server = loop.run_until_complete(opening)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *error: object) -> None:
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result(5)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def handle_RCPT(
        self, server: SMTP, session: Session, envelope: Envelope, address: str, options: list[str]
    ) -> str:
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server: SMTP, session: Session, envelope: Envelope) -> str:
        assert isinstance(envelope.content, bytes)
        message: Any = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.raw, message.recipients = envelope.content, envelope.rcpt_tos
        self._keep(message)
        return "250 OK"

    async def _close(self) -> None:
        self._server.close()
        sessions = [task for task in asyncio.all_tasks() if task is not asyncio.current_task()]
        for session in sessions:
            session.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    def _summary(self) -> object:
        return [(message["To"], message["Subject"]) for message in self.received]


@dataclass
class Call:
    path: str
    headers: dict[str, str]
    payload: dict[str, Any]


class HttpSink(_Sink):
    def __init__(self, tls: ssl.SSLContext | None = None) -> None:
        super().__init__()
        #: Answers to the next calls: a status, (status, headers), or a function of the handler. Then success.
        self.replies: list[Any] = []
        self._tls = tls

    def __enter__(self) -> Self:
        self._server = _Server(("127.0.0.1", 0), _Receiver)
        self._server.sink = self
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_address[1]
        self.origin = f"{'https' if self._tls else 'http'}://127.0.0.1:{self.port}"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error: object) -> None:
        self._server.shutdown()
        self._server.server_close()

    def take(self, path: str, headers: dict[str, str], body: bytes) -> Any:
        """Keep a call, and give the reply to it."""
        raise NotImplementedError


class WebhookSink(HttpSink):
    """`received` holds the `Call`s signed with `secret`. Others get a 401 and go to `unsigned`."""

    def __init__(self, secret: str | None = None, tls: ssl.SSLContext | None = None) -> None:
        super().__init__(tls)
        self.secret = secret
        #: Secrets by path, for one sink that serves many webhooks.
        self.secrets: dict[str, str] = {}
        self.unsigned: list[Call] = []

    @property
    def url(self) -> str:
        return f"{self.origin}/hook"

    def take(self, path: str, headers: dict[str, str], body: bytes) -> Any:
        call = Call(path, headers, json.loads(body))
        try:
            Webhook(self.secrets.get(path, self.secret) or b"unset").verify(body, headers)
        except WebhookVerificationError:
            self.unsigned.append(call)
            return 401
        reply = self.replies.pop(0) if self.replies else 204
        self._keep(call)
        return reply

    def _summary(self) -> object:
        return f"{[call.payload for call in self.received]}, and {len(self.unsigned)} with a bad signature"


class _Server(ThreadingHTTPServer):
    request_queue_size = 64
    sink: HttpSink


class _Receiver(BaseHTTPRequestHandler):
    server: _Server

    def handle(self) -> None:
        with suppress(ConnectionError):  # The caller may be killed in mid-call.
            super().handle()

    def do_POST(self) -> None:
        length = int(self.headers["Content-Length"])
        body = self.rfile.read(length)
        if len(body) < length:
            return
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.sink.take(self.path, headers, body)
        if callable(reply):
            with suppress(OSError):  # The caller may hang up first.
                reply(self)
            return
        status, extra = reply if isinstance(reply, tuple) else (reply, {})
        self.send_response(status)
        for name, value in {"Content-Length": "0", **extra}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *args: object) -> None:
        pass
