"""`serve` as a process, with real Celery workers, over HTTP."""

import random
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import requests

from tests.end_to_end.players import BOT, ME, Listener, analysis_of_one_round, next_prompt, submit
from tests.servers import ROOT, Remote, eventually


def new_game(client, *others, **options):
    return client.call("POST", "/games", seats=[ME, *others], shuffle_seats=False, **options)


def test_a_guest_plays_a_bot_to_the_final_score(server, tmp_path):
    guest, rng = server.guest(), random.Random(5)
    game = new_game(guest, BOT)
    while (game := next_prompt(guest, game))["status"] == "active":
        game = submit(guest, game, rng.choice(game["prompt"]["actions"])["id"])
    assert game["result"]["winners"] == [1]
    (tmp_path / "game.json").write_bytes(guest.get(f"/games/{game['id']}/record").content)
    replay = [sys.executable, ROOT / "manage.py", "replay", tmp_path / "game.json"]
    assert game["setup_hash"] in subprocess.run(replay, capture_output=True, text=True, check=True).stdout
    assert "ERROR" not in server.log


def test_a_hint_comes_in_the_same_reply(server):
    guest = server.guest()
    game = new_game(guest, BOT)
    reply = guest.post(f"/games/{game['id']}/hint", headers={"Origin": "https://app.example"})
    assert (reply.status_code, reply.headers["Access-Control-Allow-Origin"]) == (200, "*")
    assert "Retry-After" not in reply.headers
    assert all(action in game["prompt"]["actions"] for action in reply.json()["actions"])
    assert len(reply.json()["plans"]) == 3


def test_a_worker_analyses_a_finished_game(server):
    guest = server.guest()
    turns = analysis_of_one_round(guest, new_game(guest, BOT))["turns"]
    assert [(turn["seat"], "unjudged" in turn) for turn in turns] == [(0, False), (1, False)]


def test_a_long_poll_ends_empty_or_with_the_next_event(server):
    guest, watcher = server.guest(), Remote(server.url)
    game = new_game(guest, BOT, visibility="public")
    url = f"/games/{game['id']}/events?after={game['version']}&wait="
    assert watcher.call("GET", f"{url}0.2") == {"events": [], "version": game["version"], "has_more": False}
    threading.Timer(0.3, submit, (guest, game, "walk:1,1")).start()
    assert [event["action"] for event in watcher.call("GET", f"{url}40")["events"]] == ["walk:1,1"]


@pytest.mark.skipif(not Path("/proc/self/task").exists(), reason="counts threads through /proc")
def test_waiting_clients_hold_no_thread(server):
    guests = [server.guest() for _ in range(4)]
    games = [new_game(guest, BOT) for guest in guests]
    threads = Path(f"/proc/{server.process.pid}/task")
    before = len(list(threads.iterdir()))
    listeners = [Listener(guest) for guest in guests for _ in range(15)]
    poll = f"{guests[0].base}/games/{games[0]['id']}/events?after=2&wait=40"
    with ThreadPoolExecutor(30) as pollers:
        polls = [pollers.submit(requests.get, poll, headers=guests[0].headers, timeout=60) for _ in range(30)]
        guests[1].call("GET", f"/games/{games[1]['id']}/events?after=2&wait=0.5")
        # Far fewer than the 90 who wait: only the fixed pools may fill up.
        assert len(list(threads.iterdir())) - before <= 20
        for guest, game in zip(guests, games, strict=True):
            submit(guest, game, "walk:1,1")
        assert all(poll.result().json()["events"] for poll in polls)
    eventually(lambda: all(listener.events for listener in listeners))
    for listener in listeners:
        listener.drop()


def test_bodies_are_limited_and_read_however_they_are_sent(server):
    guest = server.guest()
    assert guest.post("/games", data=b" " * 5_000_000).json()["code"] == "body_too_large"
    assert guest.post("/games", data=iter([b" " * 100_000] * 3)).status_code == 413
    chunks = iter([b'{"seats": [{"kind": "me"},', b'{"kind": "open"}]}'])
    assert guest.post("/games", data=chunks).status_code == 201
    assert guest.get(f"{server.url}/static/drf_spectacular_sidecar/swagger-ui-dist/swagger-ui.css").ok


def test_beat_keeps_no_file_that_a_crash_could_damage(server):
    assert not list(server.log_path.parent.glob("celerybeat*"))


def test_a_wait_for_my_turn_ends_with_it_or_with_the_game_as_it_then_is(server):
    ala, bartek = server.guest(), server.guest()
    seats = [ME, BOT, {"kind": "user", "username": bartek.username}]
    path = f"/games/{ala.call('POST', '/games', seats=seats, shuffle_seats=False)['id']}"
    game = bartek.call("POST", f"{path}/join")
    lean = f"{path}?since={game['version']}&until=my_turn&wait="
    unchanged = bartek.get(f"{lean}0.2")
    assert (unchanged.headers["Content-Encoding"], unchanged.json()["events"]) == ("gzip", [])
    with ThreadPoolExecutor() as threads:
        waiting = threads.submit(bartek.call, "GET", f"{lean}50")
        submit(ala, game, "camp:rest")
        turn = waiting.result()
    assert (turn["your_turn"], {event["seat"] for event in turn["events"]}) == (True, {0, 1})
