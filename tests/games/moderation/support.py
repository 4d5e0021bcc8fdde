"""Reporting, and a moderator who presses the buttons that the admin shows."""

import re
from io import StringIO

from django.core.management import call_command
from django.test import Client

from tests.api import Caller, ok

QUEUE = "/admin/moderation/report/"


def report(caller, username="Bartek", key=None, **fields):
    body = {"username": username, "reason": "Rude to me", **fields}
    return caller.request("POST", "/reports", body, key and {"Idempotency-Key": key})


def told(caller):
    """The oldest first."""
    return ok(caller.get("/me/moderation"))["results"][::-1]


def kinds_told(caller):
    return [decision["kind"] for decision in told(caller)]


class Moderator:
    def __init__(self, username):
        self.user = Caller.named(username).user
        call_command("moderator", username, stdout=StringIO())
        self.browser = Client()
        self.browser.force_login(self.user)

    def page(self, path=""):
        reply = self.browser.get(f"{QUEUE}{path}")
        assert reply.status_code == 200
        return reply.text

    def buttons(self, case):
        """Their values, by the offers' names."""
        values = re.findall(r'name="action" value="([^"]+)"', self.page(f"{case}/change/"))
        return {value.split()[1]: value for value in values}

    def button(self, case, name):
        buttons = self.buttons(case).items()
        (value,) = [value for offer, value in buttons if name in (offer, offer.split(":")[0])]
        return value

    def send(self, case, value, **fields):
        return self.browser.post(f"{QUEUE}{case}/decide/", {"action": value, **fields})

    def press(self, case, name, **fields):
        """A double click. Gives what the page then says of the first."""
        value = self.button(case, name)
        for _ in range(2):
            assert self.send(case, value, **fields).status_code == 302
        return re.search(r"Report \d+</a>\. (.*?)</li>", self.page(f"{case}/change/"))[1]
