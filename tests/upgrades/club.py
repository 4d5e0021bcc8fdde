"""Having the service store what a club does, from queued turns to tournaments. `tools.freeze` runs this."""

import subprocess
from datetime import UTC, datetime

from games.engine import RECOMMENDED_ID
from tests.end_to_end.players import BOT, ME, submit
from tests.servers import Remote, Server, eventually
from tests.upgrades.readings import lasting
from tools.cluster import MANAGE
from tools.playing import play_until
from tools.push_sink import PushSink

MEMBERS = ("Ala", "Bolek", "Celina", "Darek")
TALK = ["Powodzenia! 🏔️", "<b>מזל טוב</b> & good luck", "An insult"]
DECIDE = """
from accounts.models import User
from games.moderation import cases, deciding, models
moderator = User.objects.create_superuser("Moderator")
for kind in ("remove_message", "silence"):
    case = cases.Case(models.Report.objects.get(pk={report}))
    offer = [offer for offer in case.offers(moderator) if offer.kind == kind][-1]
    deciding.decide(report_id={report}, moderator=moderator, offer_name=offer.name, stamp=case.stamp)
"""


def record(folder):
    """Leaves an SQLite database in the folder, and gives what its users were told."""
    server = Server(folder, standalone=True, FIVEPEAKS_THROTTLE="off", FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE="on")
    with server, PushSink(Remote(server.url).call("GET", "/push-key")["public_key"]) as pushes:
        return {**Club(server, pushes).gather(), "frozen_at": datetime.now(UTC).isoformat()}


class Club:
    def __init__(self, server, pushes):
        self.server, self.pushes = server, pushes
        self.people = {name: server.user(name) for name in ("Organiser", *MEMBERS)}
        self.readings, self.told = [], {"talk": TALK}

    def gather(self):
        self._choose_settings()
        self._enter_a_program()
        self._hold_tournaments()
        table = self._table("Ala", "Bolek", title="Wieczór „klubowy”", registered_only=True)
        self._talk(table)
        self._leave_a_plan(table)
        self._analyse()
        for name, person in self.people.items():
            self._read(name, "/me", f"/users/{person.username}/history")
        replies = [[name, path, self.people[name].call("GET", path)] for name, path in self.readings]
        tokens = {name: person.token for name, person in self.people.items()}
        return {**self.told, "tokens": tokens, "replies": lasting(replies)}

    def _choose_settings(self):
        organiser = self.people["Organiser"]
        organiser.call("PATCH", "/me", time_zone="Europe/Warsaw", invitations_from="played_with")
        organiser.call("PATCH", "/me/notifications", push={"message": True, "time_low": False})
        organiser.call("POST", "/me/push-subscriptions", **self.pushes.subscribe("phone"))
        device = self.pushes.devices["phone"]
        self.told["push"] = {
            "server_key": self.pushes.server_key,
            "device_key": device.key.private_numbers().private_value,
            "auth": device.auth.hex(),
        }
        self.people["Celina"].call("PUT", "/me/blocks/Darek")
        self._read("Organiser", "/me/notifications", "/push-key")
        self._read("Celina", "/me/blocks")

    def _enter_a_program(self):
        program = self.people["program"] = Remote(self.server.url)
        program.headers.update(self.people["Organiser"].headers)
        program.sign_in("/me/bots", username="Ryś-9000")
        game = program.call("POST", "/games", seats=[ME, BOT], shuffle_seats=False, edition=RECOMMENDED_ID)
        assert play_until([program], game)["rated"]
        self._read("Organiser", "/me/bots")
        self._read("program", f"/games/{game['id']}", f"/users/{program.username}")

    def _hold_tournaments(self):
        league = self._tournament("league", format="league", rounds=1, visibility="public")
        for table in self._start(league)["tables"]:
            self._resign(table)
        self._await(league, lambda now: now["status"] == "finished")
        swiss = self._tournament("swiss", format="swiss", rounds=2)
        self._resign(self._start(swiss)["tables"][0])
        self._await(swiss, lambda now: now["tables"][0]["status"] == "finished")
        self._tournament("waiting", format="swiss", rounds=1)

    def _tournament(self, name, **terms):
        made = self.people["Organiser"].call("POST", "/tournaments", name=name, table_size=2, **terms)
        path = self.told[name] = f"/tournaments/{made['id']}"
        for member in MEMBERS:
            self.people[member].call("POST", f"{path}/join", invite=made["invite"]["code"])
        self._read("Organiser", path)
        self._read("Ala", f"{path}/tables")
        return path

    def _start(self, path):
        self.people["Organiser"].call("POST", f"{path}/start")
        return self._await(path, lambda now: not now["dealing"])

    def _await(self, path, is_reached):
        return eventually(lambda: is_reached(now := self.people["Organiser"].call("GET", path)) and now)

    def _resign(self, table):
        self.people[table["usernames"][0]].call("POST", f"/games/{table['game']}/resign")

    def _table(self, host, guest, **terms):
        seats = [ME, {"kind": "user", "username": guest}]
        terms |= {"shuffle_seats": False, "edition": RECOMMENDED_ID}
        game = self.people[host].call("POST", "/games", seats=seats, **terms)
        return self.people[guest].call("POST", f"/games/{game['id']}/join")

    def _talk(self, game):
        ala, bolek, path = self.people["Ala"], self.people["Bolek"], f"/games/{game['id']}"
        written = [bolek.call("POST", f"{path}/messages", text=text) for text in TALK]
        ala.call("PUT", f"{path}/chat/seen", message=written[0]["id"])
        bolek.call("PUT", f"{path}/chat/mute")
        report = ala.call("POST", "/reports", username="Bolek", reason="Rude.", message=written[-1]["id"])
        ala.call("POST", "/reports", username="Darek", reason="A rude name.", about="name")
        deciding = [*MANAGE, "shell", "--command", DECIDE.format(report=report["id"])]
        subprocess.check_output(deciding, env=self.server.environment)
        for name in ("Ala", "Bolek"):
            self._read(name, path, f"{path}/messages", f"{path}/chat", "/me/moderation")

    def _leave_a_plan(self, game):
        """Bolek's next two turns, while Ala is to move."""
        bolek, path, turns = self.people["Bolek"], f"/games/{game['id']}", []

        def preview():
            return bolek.call("POST", f"{path}/plan/preview", version=game["version"], turns=turns)

        while (prompt := preview()["prompt"])["kind"] != "play_card" or not turns:
            turns = turns or [[]]
            turns[0].append(next(action["id"] for action in prompt["actions"] if not action["reveals"]))
        turns.append(["camp:rest"])
        bolek.call("PUT", f"{path}/plan", version=game["version"], turns=turns, stop_on_peak=True)
        self.told |= {"table": path, "planned": turns}
        self._read("Bolek", f"{path}/plan")

    def _analyse(self):
        ala, celina = seats = [self.people["Ala"], self.people["Celina"]]
        game = play_until(seats, self._table("Ala", "Celina"), lambda now: now["round"] > 4)
        path = f"/games/{game['id']}"
        submit(ala, game, "camp:rest")
        celina.call("POST", f"{path}/resign")
        ala.call("POST", f"{path}/analysis")
        eventually(lambda: ala.call("GET", f"{path}/analysis")["status"] == "done", seconds=120)
        self._read("Celina", f"{path}/analysis", f"{path}/events", f"{path}/scores")

    def _read(self, name, *paths):
        """Not yet, but once everything has happened."""
        self.readings += [(name, path) for path in paths]
