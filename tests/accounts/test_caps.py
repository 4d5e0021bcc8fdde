"""Every counted cap holds when requests come at the same moment."""

import threading
import time
from functools import partial

import pytest
from django.db.models import QuerySet

from accounts import services, tokens
from accounts.models import User
from accounts.notices.services import endpoints
from accounts.oauth import registry
from accounts.services import blocks
from tests.accounts.support import REDIRECT, log_in
from tests.races import together

pytestmark = pytest.mark.django_db(transaction=True)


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
def test_a_cap_holds(lucja, monkeypatch, module, cap, method, path, body):
    count = QuerySet.count
    # Time for every rival to count too, unless a lock stops it.
    monkeypatch.setattr(QuerySet, "count", lambda rows: [count(rows), time.sleep(0.03)][0])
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
