"""What a request costs under the rate limits, when it is the service that fails or the reply that is lost."""

from importlib import import_module
from unittest import mock

import pytest
from django.db import OperationalError
from django.http import HttpResponse

from fivepeaks.core import limits
from fivepeaks.core.errors import RateLimited
from fivepeaks.core.live import holds
from tests.api import ok, refusal
from tests.games.support import ME, invite, start


@pytest.fixture(
    params=[
        ("new_games invitations", "games.services.creation._created_before"),
        ("new_tournaments", "games.tournaments.services.creation._created_before"),
        ("messages", "games.chat.services._posted_before"),
        ("reports", "games.moderation.reporting._filed_before"),
    ],
    ids=lambda case: case[0],
)
def creation(request, ala, bartek, settings):
    """Something that Ala may create twice a day: `send(key)` asks for it, and `finder` looks for a repeat."""
    names, finder = request.param
    game = start(ala, bartek)
    limits.forget_local_counts()
    settings.RATES = settings.RATES | dict.fromkeys(names.split(), "2/day")

    def send(key):
        path, body = {
            "new_games": ("/games", {"seats": [ME, invite(bartek)]}),
            "new_tournaments": ("/tournaments", {"name": "Cup", "format": "swiss"}),
            "messages": (f"{game}/messages", {"text": key}),
            "reports": ("/reports", {"username": "Bartek", "reason": key}),
        }[names.split()[0]]
        return ala.request("POST", path, body, {"Idempotency-Key": key})

    send.finder = finder
    return send


def test_a_request_that_the_service_fails_uses_up_nothing(creation):
    with mock.patch("django.db.models.Model.save_base", side_effect=OperationalError):
        for _ in range(3):
            assert refusal(creation("first")) == (503, "service_unavailable")
    ok(creation("first")), ok(creation("second"))
    assert refusal(creation("third")) == (429, "rate_limited")


def test_a_repeat_uses_up_nothing_and_is_answered_at_the_limit(creation):
    first = ok(creation("first"))["id"]
    module, _, name = creation.finder.rpartition(".")
    find = getattr(import_module(module), name)
    # It overtakes the original, which is stored only after its first look.
    looks = iter([lambda *arguments: None, find])
    with mock.patch(creation.finder, lambda *arguments: next(looks)(*arguments)):
        assert ok(creation("first"))["id"] == first
    ok(creation("second"))
    assert ok(creation("first"))["id"] == first
    assert refusal(creation("third")) == (429, "rate_limited")


@pytest.mark.parametrize(
    ("name", "waits"), [("requests", False), ("failed_logins", False), ("hints", True)], ids=str
)
def test_floods_guesses_and_work_that_is_waited_for_count_whatever_comes_of_them(settings, name, waits):
    settings.RATES = settings.RATES | {name: "1/day"}
    with limits.Tab():
        limits.spend(name, "Ala")
        if waits:
            holds.attach(HttpResponse(status=503), holds.Hold("topic", 1, lambda: None))
        limits.waive()
    with pytest.raises(RateLimited):
        limits.spend(name, "Ala")


@pytest.mark.parametrize("allowed", [1, 2 * limits.SHARES_PER_WINDOW])
def test_other_processes_learn_of_what_is_given_back(settings, monkeypatch, allowed):
    settings.RATES = settings.RATES | {"messages": f"{allowed}/day"}
    shared = []
    monkeypatch.setattr(limits, "_share", lambda key, count, period: shared.append(count) or sum(shared))
    with limits.Tab():
        for _ in range(allowed):
            limits.spend("messages", "Ala")
        assert sum(shared) == allowed
        limits.waive()
    assert sum(shared) == 0
    limits.spend("messages", "Ala")
