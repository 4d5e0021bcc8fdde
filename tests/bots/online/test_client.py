"""The client, against a server on loopback that answers as it is told to."""

import json
import threading
from email.utils import formatdate
from http.server import BaseHTTPRequestHandler, HTTPServer
from time import time
from types import SimpleNamespace

import pytest

from bots.online import bell, client
from bots.online.client import CannotPlay, Client, Refused
from bots.online.player import Player

HANG_UP = None


@pytest.fixture
def far(monkeypatch):
    far = SimpleNamespace(answers=[], asked=[], pauses=[])

    class Handler(BaseHTTPRequestHandler):
        def answer(self):
            body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
            far.asked.append((self.path, self.headers["Authorization"], body))
            if (answer := far.answers.pop(0)) is not HANG_UP:
                status, headers, reply = answer
                self.send_response_only(status)
                for name, value in headers.items():
                    self.send_header(name, value)
                self.end_headers()
                self.wfile.write(json.dumps(reply).encode())

        do_GET = do_POST = answer

    monkeypatch.setenv("no_proxy", "127.0.0.1")
    monkeypatch.setattr(client, "time", SimpleNamespace(time=time, sleep=far.pauses.append))
    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        far.client = Client(f"http://127.0.0.1:{server.server_port}/api/v1/", "secret")
        yield far
        server.shutdown()


def test_a_move_is_sent_again_unchanged_and_never_before_retry_after(far):
    far.answers = [
        HANG_UP,
        (429, {"Retry-After": "17"}, {}),
        (503, {"Retry-After": formatdate(time() + 100, usegmt=True)}, {}),
        (502, {"Retry-After": "soon"}, "<html>"),
        (200, {}, {"version": 3}),
    ]
    assert far.client.post("/games/1/moves", version=2, actions=["camp:rest"]) == {"version": 3}
    sent = ("/api/v1/games/1/moves", "Bearer secret", b'{"version": 2, "actions": ["camp:rest"]}')
    assert far.asked == [sent] * 5
    assert [pause // 10 for pause in far.pauses[::3]] == [0, 0]
    assert 17 <= far.pauses[1] < 18 and 90 < far.pauses[2] < 102


def test_pauses_grow_but_stay_short(far):
    far.answers = [HANG_UP] * 9 + [(200, {}, {})]
    far.client.get("/me")
    assert far.pauses[0] <= 0.25 and 2 <= far.pauses[-1] <= 4


@pytest.mark.parametrize(
    ("answer", "error", "reason"),
    [
        ((401, {}, {"code": "invalid_token", "detail": "Dead."}), CannotPlay, "refuses the token: Dead"),
        ((308, {"Location": "/elsewhere"}, {}), CannotPlay, "redirects to /elsewhere"),
        ((409, {}, {"code": "stale_version", "detail": "Late."}), Refused, "stale_version"),
        ((404, {}, "<html>"), Refused, "no JSON object"),
    ],
)
def test_a_refusal_is_not_sent_again(far, answer, error, reason):
    far.answers = [answer]
    with pytest.raises(error, match=reason):
        far.client.get("/me")
    assert len(far.asked) == 1


def test_a_move_that_the_server_finds_illegal_is_replaced_by_a_plain_one(far):
    prompt = {"actions": [{"id": "walk:1,1"}, {"id": "camp:rest"}]}
    game = {"id": "g", "version": 2, "turn": 0, "edition": "e", "prompt": prompt}
    replies = [{"results": [game]}, game, {}, {"code": "illegal_action"}, {"version": 3}]
    far.answers = [(422 if "code" in reply else 200, {}, reply) for reply in replies]
    Player(far.client, SimpleNamespace(actions=lambda *question: ["walk:9,9"])).take_turns()
    assert [json.loads(body)["actions"] for *_head, body in far.asked[3:]] == [["walk:9,9"], ["camp:rest"]]


def test_the_stream_is_soon_tried_again_after_a_proxys_own_refusal(far, monkeypatch):
    monkeypatch.setattr(bell, "time", client.time)
    far.answers = [(404, {}, "<html>"), (403, {}, {"code": "forbidden"}), (401, {}, {})]
    bell.Bell(far.client).run()
    assert far.pauses == [4, 60]


def test_the_next_page_is_asked_of_the_same_server(far):
    far.answers = [(200, {}, {"results": [1], "next": "/other?a=b&cursor=c"}), (200, {}, {"results": [2]})]
    assert list(far.client.listed("/me/games?a=b")) == [1, 2]
    assert far.asked[1][0] == "/api/v1/me/games?a=b&cursor=c"
