"""Kinds that other apps register."""

from functools import partial

import pytest
from django.core import mail
from django.test import Client

from accounts import services
from accounts.notices import kinds, outbox
from accounts.notices.models import Delivery, Mute, Webhook
from accounts.notices.services import preferences, unsubscribe
from tests.accounts.notices.conftest import compose
from tests.api import ok, schema

ALL_OFF = dict.fromkeys(kinds.BASIC, False)


@pytest.fixture(autouse=True)
def _new_kinds(monkeypatch, settings):
    schema()  # It is kept, and must not be made with these kinds.
    settings.MAIL_ENABLED = True
    monkeypatch.setattr(kinds, "registered", dict(kinds.registered))
    monkeypatch.setattr(kinds, "composers", dict(kinds.composers))
    register = partial(outbox.register, compose=compose, label="News")
    register("plain")
    register("quiet", default=())
    register("follower", follows=kinds.INVITATION)
    register("verdict", optional=False)


def mailed(user):
    return {name for name in ("plain", "quiet", "follower") if preferences.of(user)["email"][name]}


def test_a_kind_starts_as_it_was_registered_and_can_be_chosen(grace):
    assert mailed(grace) == {"plain", "follower"}
    preferences.change(grace, {"email": {"invitation": False}})
    assert mailed(grace) == {"plain"}
    preferences.change(grace, {"email": {"plain": False, "quiet": True, "follower": True}})
    assert mailed(grace) == {"quiet", "follower"}
    preferences.change(grace, {"email": {"quiet": False}})
    assert mailed(grace) == {"follower"}
    assert "verdict" not in preferences.of(grace)["email"]


@pytest.mark.parametrize("way", ["release 1.0.0", "one by one", "link", "sent back as read"])
def test_a_channel_that_is_off_carries_no_new_kind(grace, way):
    if way == "release 1.0.0":
        Mute.objects.bulk_create(Mute(user=grace, channel="email", kind=kind) for kind in kinds.BASIC)
    else:
        preferences.change(grace, {"email": {"quiet": True, "plain": True}})
    if way == "one by one":
        for kind in kinds.BASIC:
            preferences.change(grace, {"email": {kind: False}})
    if way == "link":
        Client().post(unsubscribe.link(grace, "plain"), {"List-Unsubscribe": "One-Click"})
    if way == "sent back as read":
        preferences.change(grace, {"email": preferences.of(grace)["email"] | ALL_OFF})
    for kind in ("plain", "quiet", "follower", "verdict"):
        outbox.post(grace, kind, {})
    assert mailed(grace) == set() and not Delivery.objects.exists()
    assert preferences.of(grace)["webhooks"]["plain"]


def test_a_kind_that_is_asked_for_by_name_comes_on_a_channel_that_is_off(grace):
    preferences.change(grace, {"email": ALL_OFF | {"quiet": True}})
    assert mailed(grace) == {"quiet"}
    preferences.change(grace, preferences.of(grace))
    assert mailed(grace) == {"quiet"}


def test_the_link_can_stop_a_new_kind_alone(grace):
    assert "News" in Client().post(unsubscribe.link(grace, "plain"), {"stop": "kind"}).text
    assert mailed(grace) == {"follower"}


def test_a_decision_reaches_a_suspended_account_and_its_link_turns_mail_off(grace, work):
    preferences.change(grace, {"email": ALL_OFF | {"game_over": True}, "apps": ALL_OFF})
    assert preferences.channels_for(grace, "verdict") == {"email", "webhooks", "push"}
    services.suspend(grace)
    outbox.post(grace, "verdict", {})
    work()
    [letter] = mail.outbox
    link = letter.extra_headers["List-Unsubscribe"].strip("<>")
    assert "Stop only" not in Client().get(link).text
    assert "no more mail about games" in Client().post(link, {"stop": "kind"}).text
    assert preferences.channels_for(grace, "verdict") == {"webhooks", "push"}


def test_a_receiver_that_refuses_a_new_kind_loses_nothing(ada, hook, sink, work):
    sink.replies = [400, 500]
    for kind in ("plain", "follower"):
        outbox.post(ada, kind, {})
    work()
    assert list(Delivery.objects.order_by("pk").values_list("status", flat=True)) == ["failed", "pending"]
    assert Webhook.objects.get().failing_since is None
    outbox.post(ada, kinds.YOUR_TURN, {})
    work()
    assert sink.received[-1].payload["type"] == "your_turn"


def test_kinds_are_listed_with_their_labels(anonymous):
    listed = ok(anonymous.get("/notice-kinds", {"Accept-Language": "pl"}))["results"]
    assert listed[0] == {"id": "your_turn", "label": "Twoja tura"}
    assert {"id": "quiet", "label": "News"} in listed


@pytest.mark.parametrize(
    ("name", "traits"),
    [("test", {"label": "x"}), ("a.b", {"label": "x"}), ("new", {}), ("plain", {"follows": "quiet"})],
)
def test_a_faulty_kind_is_refused(name, traits):
    with pytest.raises(ValueError, match=name):
        outbox.register(name, compose, **traits)
