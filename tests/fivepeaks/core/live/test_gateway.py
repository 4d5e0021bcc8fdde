import asyncio
import json

from fivepeaks.core.live import gateway, waiting
from fivepeaks.core.live.hub import announce_here, hub
from tests.servers import eventually


def occupy(live, target="/api/v1/work?slow", method="GET"):
    live.connect().ask(target, method)
    eventually(lambda: live.begun)
    live.begun.clear()


def test_the_excess_is_refused_at_once_and_the_probe_does_not_wait(live):
    occupy(live)
    live.gateway._reads._most = 2
    waiting = [live.connect().ask("/api/v1/work") for _ in range(2)]
    eventually(lambda: len(live.gateway._reads) == 2)
    refused = live.connect().ask("/api/v1/work", headers="Accept-Language: pl\r\n").reply()
    assert (refused.status, refused.headers["Retry-After"]) == (503, "1")
    assert refused.headers["Access-Control-Allow-Origin"] == "*"
    assert "przeciążony" in json.load(refused)["detail"]
    assert live.connect().ask("/healthz").reply().status == 200
    live.release.set()
    assert [line.reply().status for line in waiting] == [200, 200]


def test_those_who_mean_to_wait_have_a_queue_of_their_own(live):
    occupy(live)
    live.gateway._reads._most = 0
    lines = [live.connect().ask(f"/api/v1/work?wait={seconds}") for seconds in ("30", "0")]
    assert lines[1].reply().status == 503
    live.release.set()
    assert lines[0].reply().status == 200


def test_a_request_that_has_waited_too_long_is_refused(live, monkeypatch):
    monkeypatch.setattr(gateway, "PATIENCE", 0.05)
    occupy(live)
    assert (live.connect().ask("/api/v1/work").reply().status, live.begun) == (503, [])


def test_writes_go_before_reads_and_work_whose_client_has_gone_is_dropped(live, monkeypatch):
    monkeypatch.setattr(gateway, "PATIENCE", 30)
    occupy(live)
    gone, read = live.connect().ask("/api/v1/work?name=gone"), live.connect().ask("/api/v1/work?name=read")
    live.connect().ask("/api/v1/work?name=write", "POST")
    eventually(lambda: (len(live.gateway._reads), len(live.gateway._writes)) == (2, 1))
    gone.socket.close()
    eventually(lambda: len(live.gateway._reads) == 1)
    live.release.set()
    assert (read.reply().status, live.begun) == (200, ["write", "read"])


def test_costly_requests_hold_up_no_others_and_take_addresses_in_turn(live):
    occupy(live, "/api/v1/costly?slow", "POST")
    lines = [live.connect().ask("/api/v1/costly?name=hog", "POST") for _ in range(3)]
    eventually(lambda: len(live.gateway._costly) == 3)
    lines.append(live.connect("127.0.0.2").ask("/api/v1/costly?name=other", "POST"))
    eventually(lambda: len(live.gateway._costly) == 4)
    assert live.connect().ask("/api/v1/costly?name=read").reply().status == 200
    live.release.set()
    assert {line.reply().status for line in lines} == {200}
    assert live.begun == ["read", "hog", "other", "hog", "hog"]


def settled(live, count):
    """Wait until this many clients have made their first attempt."""
    eventually(lambda: hub.listeners("topic") == count)
    eventually(lambda: all(listener._future for listener in list(hub._listeners["topic"])))
    live.attempts.clear()


def test_a_change_is_worked_out_once_for_all_who_ask_the_same_and_told_to_no_revoked_token(live, monkeypatch):
    monkeypatch.setattr(waiting, "ANSWERS_PER_TURN", 3)
    lines = [live.connect().ask(f"/api/v1/poll?question={n % 2}&token={n + 1}") for n in range(20)]
    settled(live, 20)
    live.news, live.revoked = "moved", {20}
    announce_here([("asked", ["topic"])])
    assert [json.load(line.reply())["for"] for line in lines[:-1]] == [str(n % 2) for n in range(19)]
    assert lines[-1].reply().status == 401
    assert sorted(live.attempts) == ["0", "1"]


def test_a_crowd_is_not_held_up_by_a_member_who_has_many_other_questions(live):
    for question in [*range(1, 11), 0]:
        live.connect().ask(f"/api/v1/poll?question={question}")
    watcher = live.connect("127.0.0.2").ask("/api/v1/poll?question=0")
    settled(live, 12)
    live.news = "moved"
    announce_here([("crowded", ["topic"])])
    assert watcher.reply().status == 200
    assert live.attempts.index("0") <= 2


def test_streams_share_a_read_keep_to_their_cap_and_end_with_their_token_while_idle(live):
    lines = [live.connect().ask(f"/api/v1/stream?token={n + 1}") for n in range(20)]
    replies = {n + 1: reply for n, line in enumerate(lines) if (reply := line.reply()).status == 200}
    assert len(replies) == 5
    settled(live, 5)
    live.news = "moved"
    announce_here([("streamed", ["topic"])])
    assert {reply.readline() + reply.readline() for reply in replies.values()} == {b"open\nmoved\n"}
    assert live.attempts == [None]
    token, ended = replies.popitem()
    live.revoked = {token}
    asyncio.run_coroutine_threadsafe(live.gateway.end_revoked_waits(), live.loop).result()
    assert (ended.read(), hub.listeners("topic")) == (b"", 4)


def test_one_address_cannot_take_every_place_to_wait_and_a_hold_learns_that_its_client_has_gone(live):
    for number in range(120):
        live.connect().ask("/api/v1/poll?question=1")
        if number % 30 == 29:
            eventually(lambda number=number: hub.listeners("topic") == number + 1)
    assert live.connect().ask("/api/v1/poll?question=1").reply().status == 503
    newcomer = live.connect("127.0.0.2").ask("/api/v1/poll?question=1")
    settled(live, 121)
    newcomer.socket.close()
    assert live.abandoned.wait(30)
