"""Release 1.0.0's own code, on a database in which today's has used all that it added to games."""

import subprocess
from contextlib import ExitStack
from types import SimpleNamespace

import pytest

from tests.end_to_end.players import submit
from tests.games.support import BOT, ME, OPEN
from tests.servers import PRODUCTION, Server, eventually
from tests.upgrades.clients import holder
from tools import cluster

pytestmark = pytest.mark.slow

PASSWORD = "a long walk uphill"


def named(name):
    return {"kind": "user", "username": name}


def create(host, *seats, **terms):
    return "/games/" + host.call("POST", "/games", seats=[ME, *seats], shuffle_seats=False, **terms)["id"]


def rest(client, path):
    return submit(client, client.call("GET", path), "camp:rest")


def organise(organiser, entrants):
    terms = {"name": "Cup", "format": "swiss", "table_size": 2, "rounds": 2, "visibility": "public"}
    path = "/tournaments/" + organiser.call("POST", "/tournaments", **terms)["id"]
    for entrant in entrants:
        entrant.call("POST", f"{path}/join")
    organiser.call("POST", f"{path}/start")
    return path


def use_everything(server):
    people = {name: server.user(name, PASSWORD) for name in ("Ala", "Bartek", "Celina", "Darek", "Ewa")}
    ala, bartek, celina, darek, ewa = people.values()
    people["Robo"] = holder(
        server.url, ala.call("POST", "/me/bots", username="Robo", password=PASSWORD)["token"]
    )
    changed = create(ala, named("Bartek"), OPEN, OPEN, title="Friday", registered_only=True, turn_seconds=900)
    for seat, wanted in ((1, OPEN), (1, named("Celina")), (2, BOT)):
        ala.call("PUT", f"{changed}/seats/{seat}", **wanted)
    with_program = create(bartek, named("Robo"), title="Man and machine", edition="bieszczady-2")
    people["Robo"].call("POST", f"{with_program}/join")
    rest(bartek, with_program)
    version = bartek.call("GET", with_program)["version"]
    bartek.call("PUT", f"{with_program}/plan", version=version, turns=[["camp:rest"]])
    guest = server.guest()
    merged = create(bartek, named(guest.username))
    guest.call("POST", f"{merged}/join")
    bartek.call("POST", "/me/merge", guest_token=guest.token)
    left = create(bartek, named("Celina"))
    celina.call("POST", f"{left}/join"), celina.call("POST", f"{left}/resign")
    celina.call("POST", f"/games/{bartek.call('POST', f'{left}/rematch')['id']}/leave")
    called_off = organise(ala, [bartek, celina, darek, ewa])
    ala.call("POST", f"{called_off}/cancel")
    eventually(lambda: all(table["status"] != "active" for table in ala.call("GET", called_off)["tables"]))
    cup = organise(ala, [bartek, celina, darek, ewa])
    return SimpleNamespace(people=people, changed=changed, with_program=with_program, left=left, cup=cup)


def read_everything(client):
    """Gives the kinds and causes of the events that it was shown."""
    for path in ("/me", "/me/invitations", "/games", "/leaderboard", "/editions"):
        client.call("GET", path)
    shown = set()
    for game in client.call("GET", "/me/games")["results"]:
        path = f"/games/{game['id']}"
        for part in ("", f"?at={max(1, game['version'] - 1)}", *["/record"] * (game["status"] == "finished")):
            client.call("GET", path + part)
        assert client.get(f"{path}/board.svg").status_code < 500
        shown |= {
            (event["kind"], event.get("cause")) for event in client.call("GET", f"{path}/events")["events"]
        }
    return shown


def test_it_reads_plays_and_deletes_and_todays_code_goes_on_after_it(tmp_path, release_1):
    with ExitStack() as exits:
        new = exits.enter_context(Server(tmp_path, FIVEPEAKS_THROTTLE="off"))
        made = use_everything(new)
        tokens = {name: one.headers["Authorization"].split()[1] for name, one in made.people.items()}
        tables = made.people["Ala"].call("GET", made.cup)["tables"]
        if not PRODUCTION:
            new.kill()

        with cluster.Web(tmp_path, new.environment, program=release_1) as web:
            old = {name: holder(web.url, token) for name, token in tokens.items()}
            assert old["Ala"].get(made.cup).status_code == 404
            assert set().union(*map(read_everything, old.values())) >= {
                ("left", "seat_changed"),
                ("rematch", "rematch_ended"),
                ("resigned", "same_person"),
                ("aborted", "rematch_declined"),
                ("aborted", "organiser"),
            }
            old["Bartek"].call("GET", "/me/export")
            rest(old["Robo"], made.with_program)
            old["Celina"].call("POST", f"{made.changed}/join")
            assert old["Ala"].call("POST", f"{made.changed}/fill")["status"] == "active"
            for name in ("Bartek", "Celina"):
                again = old[name].call("POST", f"{made.left}/rematch")
            assert again["status"] == "active"
            for name in ("Ala", "Ewa"):
                old[name].call("POST", "/me/delete", password=PASSWORD)
            (other,) = (table for table in tables if "Ewa" not in table["usernames"])
            old[other["usernames"][0]].call("POST", f"/games/{other['game']}/resign")
            assert "ERROR" not in web.log

        if not PRODUCTION:
            new.start()
        bartek = made.people["Bartek"]
        read_everything(bartek)
        bartek.call("POST", f"{made.cup}/leave")  # Any change calls the director.
        eventually(lambda: bartek.call("GET", made.cup)["round"] == 2)
        check = subprocess.run([*cluster.MANAGE, "verify_games"], env=new.environment, capture_output=True)
        assert check.returncode == 0, check
        assert "ERROR" not in new.log
