"""What a club had under way in each release reads as it did, and goes on, under today's code."""

import subprocess
from types import SimpleNamespace

import pytest
from cryptography.hazmat.primitives.asymmetric import ec

from tests.compat import releases
from tests.compat.test_database import assert_extends
from tests.end_to_end.players import submit
from tests.servers import Server, eventually
from tests.upgrades import restoring
from tests.upgrades.clients import holder
from tools.cluster import MANAGE
from tools.push_sink import Device, PushSink

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=restoring.having("club"), ids=lambda path: path.name)
def club(request, tmp_path_factory):
    told = releases.contents(request.param / "club")
    server = Server(tmp_path_factory.mktemp("club"), FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE="on")
    restoring.restore(request.param / "club", server.environment, webhook_urls={})
    with PushSink(told["push"]["server_key"]) as pushes:
        device_key = ec.derive_private_key(told["push"]["device_key"], ec.SECP256R1())
        pushes.devices["phone"] = Device(device_key, bytes.fromhex(told["push"]["auth"]))
        with restoring.opened(server.environment) as (database, mark):
            move = f"UPDATE notices_pushsubscription SET endpoint = {mark}, service = {mark}"
            database.execute(move, [f"{pushes.origin}/push/phone", pushes.origin])
        with server:
            people = {name: holder(server.url, token) for name, token in told["tokens"].items()}
            # Before any test has changed something.
            replies = [people[name].call("GET", path) for name, path, _then in told["replies"]]
            yield SimpleNamespace(told=told, people=people, pushes=pushes, replies=replies)
            check = subprocess.run([*MANAGE, "verify_games"], env=server.environment, capture_output=True)
            assert check.returncode == 0, check
            assert "ERROR" not in server.log


def test_replies_read_as_they_did(club):
    for now, (_name, path, then) in zip(club.replies, club.told["replies"], strict=True):
        if "deadline" in then:  # Giving a running clock back the downtime is an event.
            assert now["version"] >= then.pop("version")
        assert_extends(now, then, path)


def test_a_waiting_plan_is_played(club):
    ala, bolek, path = club.people["Ala"], club.people["Bolek"], club.told["table"]
    for _turn in club.told["planned"]:
        submit(ala, eventually(lambda: (game := ala.call("GET", path))["your_turn"] and game), "camp:rest")
    ended = eventually(lambda: (plan := bolek.call("GET", f"{path}/plan"))["status"] != "waiting" and plan)
    assert (ended["status"], ended["played"]) == ("done", len(club.told["planned"]))


def test_messages_stay_as_written_and_decisions_hold(club):
    path = f"{club.told['table']}/messages"
    assert club.people["Bolek"].post(path, json={"text": "Again"}).json()["code"] == "silenced"
    club.people["Ala"].call("POST", path, text="Thanks")
    *standing, _removed = club.told["talk"]
    assert [one["text"] for one in club.people["Bolek"].call("GET", path)["results"]] == [*standing, "Thanks"]


@pytest.mark.parametrize(("name", "rounds"), [("swiss", 2), ("waiting", 1)])
def test_a_tournament_runs_to_its_end_and_a_device_is_told(club, name, rounds):
    organiser, path = club.people["Organiser"], club.told[name]
    organiser.call("POST", f"{path}/start")

    def resign_all():
        now = organiser.call("GET", path)
        for table in now["tables"]:
            club.people[table["usernames"][0]].call("POST", f"/games/{table['game']}/resign")
        return now["status"] == "finished" and now

    ended = eventually(resign_all)
    assert [standing["games"] for standing in ended["standings"]] == [rounds] * 4
    assert sum(standing["points"] for standing in ended["standings"]) == 12 * len(ended["tables"])
    told = ("tournament_over", ended["id"])
    club.pushes.wait_for(lambda push: (push.payload["type"], push.payload["data"]["tournament"]) == told)
