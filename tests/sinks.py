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
import threading
from contextlib import suppress
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from aiosmtpd.smtp import SMTP
from standardwebhooks import Webhook, WebhookVerificationError


class _Sink:
    def __init__(self):
        self.received = []
        self._arrival = threading.Condition()

    def wait_for(self, matches=lambda item: True, timeout=15):
        """The first item, past or to come, that matches."""
        with self._arrival:
            found = self._arrival.wait_for(lambda: [item for item in self.received if matches(item)], timeout)
        assert found, f"Nothing that matches arrived in {timeout} s: {self._summary()}"
        return found[0]

    def _keep(self, item):
        with self._arrival:
            self.received.append(item)
            self._arrival.notify_all()


class MailSink(_Sink):
    """`received` holds `EmailMessage`s, each with its `raw` bytes and its envelope's `recipients`."""

    def __init__(self):
        super().__init__()
        #: SMTP replies, such as "451 Later", with which to refuse the next recipients.
        self.refusals = []

    def __enter__(self):
        loop = self._loop = asyncio.new_event_loop()
        opening = loop.create_server(lambda: SMTP(self, hostname="sink", loop=loop), "127.0.0.1", 0)
        self._server = loop.run_until_complete(opening)
        self.port = self._server.sockets[0].getsockname()[1]
        self.url = f"smtp://127.0.0.1:{self.port}"
        self._thread = threading.Thread(target=loop.run_forever, daemon=True)
        self._thread.start()
        return self

    def __exit__(self, *error):
        asyncio.run_coroutine_threadsafe(self._close(), self._loop).result(5)
        self._loop.call_soon_threadsafe(self._loop.stop)
        self._thread.join()
        self._loop.close()

    async def handle_RCPT(self, server, session, envelope, address, options):
        if self.refusals:
            return self.refusals.pop(0)
        envelope.rcpt_tos.append(address)
        return "250 OK"

    async def handle_DATA(self, server, session, envelope):
        message = email.message_from_bytes(envelope.content, policy=email.policy.default)
        message.raw, message.recipients = envelope.content, envelope.rcpt_tos
        self._keep(message)
        return "250 OK"

    async def _close(self):
        self._server.close()
        sessions = asyncio.all_tasks() - {asyncio.current_task()}
        for session in sessions:
            session.cancel()
        await asyncio.gather(*sessions, return_exceptions=True)

    def _summary(self):
        return [(message["To"], message["Subject"]) for message in self.received]


@dataclass
class Call:
    path: str
    headers: dict
    payload: dict


class WebhookSink(_Sink):
    """`received` holds the `Call`s signed with `secret`. Others get a 401 and go to `unsigned`."""

    def __init__(self, secret=None, tls=None):
        super().__init__()
        self.secret = secret
        self.unsigned = []
        #: Answers to the next calls: a status, (status, headers), or a function of the handler. Then 204.
        self.replies = []
        self._tls = tls

    def __enter__(self):
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Receiver)
        self._server.sink = self
        if self._tls:
            self._server.socket = self._tls.wrap_socket(self._server.socket, server_side=True)
        self.port = self._server.server_address[1]
        self.url = f"{'https' if self._tls else 'http'}://127.0.0.1:{self.port}/hook"
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *error):
        self._server.shutdown()
        self._server.server_close()

    def _take(self, path, headers, body):
        call = Call(path, headers, json.loads(body))
        try:
            Webhook(self.secret or b"unset").verify(body, headers)
        except WebhookVerificationError:
            self.unsigned.append(call)
            return 401
        reply = self.replies.pop(0) if self.replies else 204
        self._keep(call)
        return reply

    def _summary(self):
        return f"{[call.payload for call in self.received]}, and {len(self.unsigned)} with a bad signature"


class _Receiver(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        headers = {name.lower(): value for name, value in self.headers.items()}
        reply = self.server.sink._take(self.path, headers, body)
        if callable(reply):
            with suppress(OSError):  # The caller may hang up first.
                reply(self)
            return
        status, extra = reply if isinstance(reply, tuple) else (reply, {})
        self.send_response(status)
        for name, value in {"Content-Length": "0", **extra}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *args):
        pass
