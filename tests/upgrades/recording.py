"""Having a release's own code store OAuth apps, webhooks and waiting notices. `tools.freeze` runs this."""

import re
import secrets
import sqlite3
import sys
from contextlib import ExitStack, closing
from datetime import UTC, datetime
from urllib.parse import urlsplit

from tests.end_to_end.players import ME
from tests.servers import Remote, eventually
from tests.sinks import MailSink, WebhookSink
from tests.upgrades.clients import REDIRECT, ask_for_tokens, consent, holder, press
from tools.bench import revisions
from tools.cluster import Web, clean_environment

PASSWORD = "a long walk uphill"
LOGIN = {"username": "Łucja", "password": PASSWORD}
ADDRESS, UNVERIFIED_ADDRESS = "lucja@example.org", "maker@example.org"
WEBHOOKS = ("sign-in", "personal", "app")


def record(tree, folder):
    """Leaves an SQLite database in the folder, and gives what its users were told."""
    with ExitStack() as exits:
        mail = exits.enter_context(MailSink())
        sinks = {name: exits.enter_context(WebhookSink()) for name in WEBHOOKS}
        key = secrets.token_urlsafe(50)
        environment = clean_environment() | {
            "FIVEPEAKS_DATA_DIR": str(folder),
            "FIVEPEAKS_SECRET_KEY": key,
            "FIVEPEAKS_EMAIL_URL": mail.url,
            "FIVEPEAKS_TURN_MAIL_DELAY_SECONDS": "0",
            "FIVEPEAKS_WEBHOOK_ALLOW_PRIVATE": "on",
        }
        web = Web(folder, environment, program=revisions.manage(tree))
        recording = Recording(web.url, folder / "fivepeaks.sqlite3", mail, sinks)
        with web:
            recording.sign_up()
            recording.connect_apps()
            recording.add_webhooks()
            recording.deliver_an_invitation()
            recording.fail_an_invitation()
        # The bare application has no workers, so whatever it posts stays in the outbox.
        bare = ["uvicorn", "--app-dir", str(tree), "--port", str(web.port), "fivepeaks.asgi:application"]
        web.command = [sys.executable, "-m", *bare]
        with web:
            recording.leave_work_waiting()
        return {**recording.told, "secret_key": key, "frozen_at": datetime.now(UTC).isoformat()}


class Recording:
    def __init__(self, url, database, mail, sinks):
        self.url, self.database, self.mail, self.sinks = url, database, mail, sinks
        self.told = {"login": LOGIN, "address": ADDRESS, "unverified_address": UNVERIFIED_ADDRESS}

    def sign_up(self):
        self.player = Remote(self.url).sign_in("/users", **LOGIN)
        self.maker = Remote(self.url).sign_in("/users", username="Maker", password=PASSWORD)
        self.player.call("PUT", "/me/email", email=ADDRESS, password=PASSWORD)
        link = re.search(r"http://\S+", self.mail.wait_for().get_content())[0]
        assert press(self.player, self.player.get(link)).ok
        muted = {"email": {"game_over": False}, "webhooks": {"time_low": False}, "apps": {"game_over": False}}
        self.told["preferences"] = self.player.call("PATCH", "/me/notifications", **muted)
        personal = self.player.call("POST", "/me/tokens", name="My script", scopes=["read", "account"])
        tokens = {"player": self.player.token, "maker": self.maker.token, "personal": personal["token"]}
        self.told["tokens"] = tokens

    def connect_apps(self):
        self.told["apps"] = {}
        for kind in ("public", "confidential"):
            form = {"name": f"A {kind} app", "redirect_uris": [REDIRECT], "confidential": kind != "public"}
            app = self.told["apps"][kind] = self.maker.call("POST", "/apps", **form)
            app["tokens"] = ask_for_tokens(self.url, app, **consent(self.url, app, LOGIN)).json()

    def add_webhooks(self):
        script = holder(self.url, self.told["tokens"]["personal"])
        app = self.told["apps"]["confidential"]["client_id"]
        self.told["webhooks"] = {
            "sign-in": self.player.call("POST", "/me/webhooks", url=self.sinks["sign-in"].url),
            "personal": script.call("POST", "/me/webhooks", url=self.sinks["personal"].url),
            "app": self.maker.call("PUT", f"/apps/{app}/webhook", url=self.sinks["app"].url),
        }
        for name, webhook in self.told["webhooks"].items():
            self.sinks[name].secret = webhook["secret"]

    def deliver_an_invitation(self):
        self._invite()
        letter = self.mail.wait_for(lambda message: message["List-Unsubscribe"])
        self.told["unsubscribe"] = urlsplit(letter["List-Unsubscribe"].strip("<>")).path
        eventually(lambda: not self._waiting())

    def fail_an_invitation(self):
        """The mail and one webhook fail, and the other webhooks get it."""
        self.mail.refusals.append("451 Later")
        self.sinks["sign-in"].replies.append(503)
        game = self._invite()
        eventually(lambda: self._waiting() == [("pending", 1)] * 2)
        refused = self.sinks["sign-in"].received[-1]
        self.told["failed_invitation"] = {"game": game["id"], "webhook_id": refused.headers["webhook-id"]}

    def leave_work_waiting(self):
        seats = [ME, {"kind": "user", "username": self.maker.username}]
        game = self.player.call("POST", "/games", seats=seats, shuffle_seats=False)
        self.told["waiting_turn"] = {"game": self.maker.call("POST", f"/games/{game['id']}/join")["id"]}
        self.maker.call("PUT", "/me/email", email=UNVERIFIED_ADDRESS, password=PASSWORD)
        # Last, since a code lives for a minute.
        for app in self.told["apps"].values():
            app["unused_code"] = consent(self.url, app, LOGIN)
        untried = len(WEBHOOKS) + 2
        assert self._waiting() == [("pending", 1)] * 2 + [("pending", 0)] * untried, self._waiting()

    def _invite(self):
        return self.maker.call("POST", "/games", seats=[ME, {"kind": "user", "username": LOGIN["username"]}])

    def _waiting(self):
        with closing(sqlite3.connect(self.database)) as database:
            query = "SELECT status, attempts FROM notices_delivery WHERE due_at IS NOT NULL ORDER BY id"
            return database.execute(query).fetchall()
