"""Each release's database, migrated by today's code, shows what it showed and plays on."""

import re
import subprocess

import pytest

from tests.compat import releases
from tests.end_to_end.players import Listener, submit
from tests.servers import Remote, Server, eventually
from tools.cluster import MANAGE
from tools.playing import play_until

# Times are moved, links name the server, and wording may improve.
CHANGEABLE = re.compile(r"(.*_)?at|.*url|deadline|text|label|description|summary")


class Restored:
    def __init__(self, server, contents):
        self.server, self.contents = server, contents
        self.people = {name: Remote(server.url) for name in contents["tokens"]}
        for name, client in self.people.items():
            client.headers["Authorization"] = f"Bearer {contents['tokens'][name]}"

    def games(self, prefix=""):
        found = [game for label, game in self.contents["games"].items() if label.startswith(prefix)]
        assert found, prefix
        return found


@pytest.fixture(scope="module", params=releases.RELEASES, ids=lambda path: path.name)
def restored(request, tmp_path_factory):
    server = Server(tmp_path_factory.mktemp("release"), FIVEPEAKS_THROTTLE="off")
    releases.restore(request.param, server.environment)
    with server:
        yield Restored(server, releases.contents(request.param))
        check = subprocess.run([*MANAGE, "verify_games"], env=server.environment, capture_output=True)
        assert check.returncode == 0, check
        assert "ERROR" not in server.log


def assert_extends(now, then, where):
    if isinstance(then, dict):
        for key, value in then.items():
            assert key in now, f"{where}.{key} is gone"
            if not CHANGEABLE.fullmatch(key):
                assert_extends(now[key], value, f"{where}.{key}")
    elif isinstance(then, list):
        assert len(now) == len(then), where
        for index, pair in enumerate(zip(now, then, strict=True)):
            assert_extends(*pair, f"{where}[{index}]")
    else:
        assert now == then, where


def test_replies_read_as_they_did(restored):
    assert len(restored.contents["replies"]) > 10
    for name, path, then in restored.contents["replies"]:
        now = restored.people[name].call("GET", path)
        if "version" in then:  # A running clock has been given back the downtime, which is an event.
            added = restored.people[name].call("GET", f"/games/{then['id']}/events?after={then['version']}")
            assert {event["kind"] for event in added["events"]} <= {"clock_extended"}
            now["version"] -= len(added["events"])
        assert_extends(now, then, path)


def test_a_password_still_signs_in(restored):
    assert Remote(restored.server.url).sign_in("/tokens", **restored.contents["login"]).call("GET", "/me")


def test_a_stream_resumes_from_before_the_upgrade(restored):
    stream = restored.contents["stream"]
    listener = Listener(restored.people[stream["person"]])
    listener.drop()
    listener.events, listener.last_id = [], stream["cursor"]
    listener.connect()
    eventually(lambda: len(listener.events) >= len(stream["events"]))
    listener.drop()
    heard = [[event["game"], event["version"]] for event in listener.events]
    assert heard[: len(stream["events"])] == stream["events"]


def test_a_late_retry_changes_nothing_and_each_turn_goes_on(restored):
    for stored in restored.games("mid-turn"):
        seats = [restored.people[name] for name in stored["people"]]
        game = seats[0].call("GET", f"/games/{stored['id']}")
        last = stored["last_move"]
        again = submit(seats[last["seat"]], {**game, "version": last["version"]}, *last["actions"])
        assert again["version"] == game["version"]
        later = play_until(seats, game, lambda now, start=game["round"]: now["round"] > start)
        assert later["version"] > game["version"]


def test_a_game_left_on_a_bots_turn_is_played_to_its_end(restored):
    (stored,) = restored.games("bot to move")
    person = restored.people[stored["people"][0]]
    assert play_until([person], person.call("GET", f"/games/{stored['id']}"))["status"] == "finished"
    assert person.call("GET", f"/games/{stored['id']}/record")["actions"]


def test_a_waiting_game_starts(restored):
    (stored,) = restored.games("waiting")
    assert (
        restored.people[stored["people"][1]].call("POST", f"/games/{stored['id']}/join")["status"] == "active"
    )
