"""People and apps that use the service over HTTP."""

import base64
import hashlib
import re
from urllib.parse import parse_qsl, urlencode, urlsplit

from django.core import mail
from django.test import Client

from accounts.notices import tasks
from accounts.notices.models import Delivery
from tests import api

PASSWORD = "up the green trail"
REDIRECT = "https://app.example.org/done"
VERIFIER = "v" * 50
CHALLENGE = base64.urlsafe_b64encode(hashlib.sha256(VERIFIER.encode()).digest()).decode().rstrip("=")


class Bearer:
    """Whoever holds a token, however they came by it. Keyword arguments go into the request's environment."""

    def __init__(self, token=None):
        self.token = token

    def __call__(self, method, path, body=None, **extra):
        caller = api.Caller(Authorization=f"Bearer {self.token}") if self.token else api.Caller()
        caller.client.defaults.update(extra)
        return caller.request(method, path, body)

    def ok(self, method, path, body=None, **extra):
        return api.ok(self(method, path, body, **extra))

    def refused(self, method, path, body=None, **extra):
        return api.refusal(self(method, path, body, **extra))

    def works(self):
        return self("GET", "/me").status_code == 200

    def personal(self, *scopes):
        return Bearer(self.ok("POST", "/me/tokens", {"name": "script", "scopes": scopes})["token"])


anyone = Bearer()


def guest():
    return Bearer(anyone.ok("POST", "/guests")["token"])


def registered(username="Łucja"):
    return Bearer(anyone.ok("POST", "/users", {"username": username, "password": PASSWORD})["token"])


def log_in(username="Łucja", password=PASSWORD, **extra):
    return anyone("POST", "/tokens", {"username": username, "password": password}, **extra)


def new_mail():
    """Deliver what waits in the outbox."""
    mail.outbox.clear()
    for _row in Delivery.objects.exclude(due_at=None):
        tasks.deliver("account")
    return list(mail.outbox)


def link_in(letter):
    return re.search(r"http://\S+", letter.body)[0]


def verify_address(person, address="lucja@example.org"):
    new_mail()
    person.ok("PUT", "/me/email", {"email": address, "password": PASSWORD})
    [letter] = new_mail()
    assert Client().post(link_in(letter)).status_code == 200


def query_of(uri):
    return dict(parse_qsl(urlsplit(uri).query))


def post_form(path, fields, **extra):
    body = urlencode({name: value for name, value in fields.items() if value is not None})
    return Client().post(path, body, "application/x-www-form-urlencoded", **extra)


class App:
    def __init__(self, owner, **fields):
        made = owner.ok("POST", "/apps", {"name": "Pocket Peaks", "redirect_uris": [REDIRECT], **fields})
        self.id, self.secret = made["id"], made.get("client_secret")
        self.redirect_uri = made["redirect_uris"][0]

    def url(self, **changes):
        query = {
            "response_type": "code",
            "client_id": self.id,
            "redirect_uri": self.redirect_uri,
            "scope": "read play",
            "state": "a b&c",
            "code_challenge": CHALLENGE,
            "code_challenge_method": "S256",
            **changes,
        }
        return "/oauth/authorize?" + urlencode({name: value for name, value in query.items() if value})

    def consent(self, username="Łucja", **changes):
        """Where the browser is sent once the user has signed in and allowed the app."""
        browser, url = Client(), self.url(**changes)
        page = browser.post(url, {"step": "sign_in", "username": username, "password": PASSWORD}, follow=True)
        return press(browser, url, page, "allow")["Location"]

    def code(self, username="Łucja", **changes):
        return query_of(self.consent(username, **changes))["code"]

    def exchange(self, code, **changes):
        fields = {"code": code, "code_verifier": VERIFIER, "redirect_uri": self.redirect_uri}
        return self.post("/oauth/token", **{"grant_type": "authorization_code", **fields, **changes})

    def refresh(self, pair, **changes):
        return self.post(
            "/oauth/token", grant_type="refresh_token", refresh_token=pair["refresh_token"], **changes
        )

    def post(self, path, **fields):
        return post_form(path, {"client_id": self.id, "client_secret": self.secret, **fields})

    def pair(self, username="Łucja", **changes):
        reply = self.exchange(self.code(username, **changes))
        assert reply.status_code == 200, reply.content
        return reply.json()


def holder(pair):
    return Bearer(pair["access_token"])


def press(browser, url, page, step, **typed):
    """Submit the page's form, with its hidden fields."""
    hidden = dict(re.findall(r'type="hidden" name="(\w+)" value="([^"]*)"', page.text))
    return browser.post(url, {**hidden, "step": step, **typed})
