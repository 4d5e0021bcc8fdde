"""Every counted cap holds when requests come at the same moment."""

import threading
import time
from functools import partial

import pytest
from django.db.models import QuerySet

from accounts import services, tokens
from accounts.models import User
from accounts.notices.api.push import EXAMPLE
from accounts.notices.services import endpoints, subscriptions
from accounts.oauth import registry
from accounts.services import blocks, bot_accounts
from tests.accounts.support import PASSWORD, REDIRECT, anyone, guest, log_in, registered
from tests.races import together

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def slow_counts(monkeypatch):
    count = QuerySet.count
    # Time for every rival to count too, unless a lock stops it.
    monkeypatch.setattr(QuerySet, "count", lambda rows: [count(rows), time.sleep(0.03)][0])


@pytest.mark.parametrize(
    ("module", "cap", "method", "path", "body"),
    [
        (registry, "MAX_APPS", "POST", "/apps", {"name": "App", "redirect_uris": [REDIRECT]}),
        (tokens.bearer, "MAX_PERSONAL", "POST", "/me/tokens", {"name": "script", "scopes": ["read"]}),
        (endpoints, "MAX_PER_USER", "POST", "/me/webhooks", {"url": "https://hook.test/"}),
        (blocks, "MAX_BLOCKS", "PUT", "/me/blocks/{}", None),
    ],
    ids=["apps", "tokens", "webhooks", "blocks"],
)
def test_a_cap_holds(lucja, monkeypatch, slow_counts, module, cap, method, path, body):
    monkeypatch.setattr(module, cap, 2)
    paths = [path.format(services.create_guest().username) for _ in range(6)]
    replies = together(*[partial(lucja, method, each, body) for each in paths])
    assert sorted(reply.status_code // 100 for reply in replies) == [2, 2, 4, 4, 4, 4]
    assert {reply.json()["code"][:8] for reply in replies if reply.status_code >= 400} == {"too_many"}


def test_a_right_guess_among_too_many_at_once_is_not_told(lucja, settings, monkeypatch):
    settings.RATES = {**settings.RATES, "failed_logins": "2/hour"}
    check, begun, others_done = User.check_password, threading.Event(), threading.Event()

    def slow_if_right(user, password):
        if is_right := check(user, password):
            begun.set()
            assert others_done.wait(30)
        return is_right

    def guess_wrong():
        assert begun.wait(30)
        statuses = [log_in(password="not this one").status_code for _ in range(3)]
        others_done.set()
        return statuses

    monkeypatch.setattr(User, "check_password", slow_if_right)
    assert together(lambda: log_in().status_code, guess_wrong) == [429, [401, 401, 429]]


@pytest.mark.parametrize("path", ["/me/bots", "/me/push-subscriptions"])
def test_the_caps_of_bots_and_devices_hold(lucja, monkeypatch, slow_counts, path):
    monkeypatch.setattr(bot_accounts, "MAX_PER_OWNER", 2)
    monkeypatch.setattr(subscriptions, "MAX_PER_USER", 2)
    bodies = [{**EXAMPLE, "username": f"Robo{n}", "endpoint": f"https://push.test/{n}"} for n in range(5)]
    replies = together(*[partial(lucja, "POST", path, body) for body in bodies])
    assert sorted(reply.status_code for reply in replies) == [201, 201, 409, 409, 409]


def test_of_lookalikes_that_come_at_once_one_gets_its_name(service, monkeypatch):
    look = User.objects.lookalike
    monkeypatch.setattr(User.objects, "lookalike", lambda *a, **k: [look(*a, **k), time.sleep(0.1)][0])
    bodies = [{"username": name, "password": PASSWORD} for name in ("Ala", "AIa", "A1a")]
    replies = together(*[partial(anyone, "POST", "/users", body) for body in bodies])
    assert sorted(reply.status_code for reply in replies) == [201, 409, 409]


def test_a_guest_goes_to_one_account(lucja):
    body, other = {"guest_token": guest().token}, registered("Other")
    replies = together(*[partial(account, "POST", "/me/merge", body) for account in (lucja, other)])
    assert sorted(reply.status_code for reply in replies) == [200, 403]
