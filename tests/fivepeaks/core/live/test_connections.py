import json
from contextlib import suppress

import pytest

from fivepeaks.core.live import connections
from fivepeaks.core.live.hub import hub
from fivepeaks.core.live.quota import Quota
from tests.servers import eventually

CHUNKED = b"POST /api/v1/work HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n"


def problem(line):
    reply = line.reply()
    return reply.status, json.load(reply)["code"]


@pytest.mark.parametrize(
    "sent",
    [
        b"GET /" + b"a" * 40_000,
        b"GET / HTTP/1.1\r\nA: " + b"a" * 40_000 + b"\r\n\r\n",
        b"GET / HTTP/1.1\r\n" + b"A: a\r\n" * 100_000,
        b"GET / HTTP/1.1\r\n" + b"A: a\r\n" * 201 + b"\r\n",
        CHUNKED + b"0\r\nA: " + b"a" * 600_000,
    ],
    ids=["address", "one header", "endless headers", "many headers", "trailers"],
)
def test_a_large_head_is_refused(live, sent):
    line = live.connect()
    line.socket.sendall(sent)
    assert (problem(line), live.begun) == ((431, "headers_too_large"), [])


def test_a_large_body_and_many_requests_on_one_connection_are_no_large_head(live):
    line = live.connect()
    for _ in range(3):
        line.ask("/api/v1/work", "POST", f"A: {'a' * 30_000}\r\nContent-Length: 200000\r\n")
        line.socket.sendall(b"b" * 200_000)
        assert len(line.reply().read()) == 200_000


@pytest.mark.parametrize("sent", [b"\r\n", b"GET / HTTP/1.1\r\nA", CHUNKED + b"1\r\na\r\n"])
def test_a_request_that_never_ends_is_refused(live, monkeypatch, sent):
    monkeypatch.setattr(connections, "REQUEST_SECONDS", 0.1)
    line = live.connect()
    line.socket.sendall(sent)
    assert problem(line) == (408, "request_timeout")


def test_what_is_not_http_gets_a_problem(live):
    line = live.connect()
    line.socket.sendall(b"hello there\r\n\r\n")
    assert problem(line) == (400, "invalid_request")


def test_a_client_that_does_not_read_or_pipelines_without_end_is_dropped(live, monkeypatch):
    monkeypatch.setattr(connections, "STALLED_SECONDS", 0.1)
    assert live.connect().ask("/api/v1/work?bytes=30000000").reply().status == 200
    with suppress(ConnectionError):
        live.connect().socket.sendall(b"GET /api/v1/work?slow HTTP/1.1\r\nHost: localhost\r\n\r\n" * 1000)
    eventually(lambda: connections._quota()._used == 0)
    assert len(live.begun) <= 2


def test_one_address_cannot_take_every_connection(live):
    for _ in range(150):
        live.connect()
    assert problem(live.connect().ask("/healthz")) == (503, "service_unavailable")
    assert live.connect("127.0.0.2").ask("/healthz").reply().status == 200


def test_a_stream_with_a_request_behind_it_ends_when_its_client_goes(live):
    line = live.connect()
    line.socket.sendall(b"GET /api/v1/stream HTTP/1.1\r\nHost: localhost\r\n\r\n" * 2)
    eventually(lambda: hub.listeners("topic"))
    line.socket.close()
    eventually(lambda: not hub.listeners("topic"), seconds=10)


def test_one_address_cannot_fill_the_memory_with_large_heads(live, monkeypatch):
    monkeypatch.setattr(connections, "_large_heads", Quota(100_000))
    large = f"A: {'a' * 30_000}\r\n"
    assert [live.connect().ask("/healthz", headers=large).reply().status for _ in range(3)] == [200, 200, 503]
    assert live.connect().ask("/healthz").reply().status == 200
    live.lines[0].socket.close()
    eventually(lambda: live.connect().ask("/healthz", headers=large).reply().status == 200)


def test_an_offer_to_upgrade_is_ignored_and_the_body_is_kept(live):
    line, body = live.connect(), b"\r\nUpgrade: in the body"
    line.ask(
        "/api/v1/work", "POST", f"Connection: Upgrade\r\nUpgrade: h2c\r\nContent-Length: {len(body)}\r\n"
    )
    line.socket.sendall(body)
    assert line.reply().read() == body
