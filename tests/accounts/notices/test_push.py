import random
from datetime import timedelta

import pytest
from cryptography.hazmat.primitives.asymmetric import ec
from django.utils import timezone

from accounts import services
from accounts.notices import kinds, outbox, tasks
from accounts.notices.api.push import EXAMPLE
from accounts.notices.models import Delivery, PushSubscription
from accounts.notices.sending import push, sealing
from accounts.notices.services import endpoints, push_keys, subscriptions
from tests.accounts import support
from tests.api import Caller, ok, refusal
from tools.push_sink import Device, PushSink

ROUTE = "/me/push-subscriptions"


@pytest.fixture
def service_of_push(db, settings):
    settings.WEBHOOK_ALLOW_PRIVATE = True
    with PushSink(ok(Caller().get("/push-key"))["public_key"]) as sink:
        yield sink


@pytest.fixture
def phone(ada, service_of_push):
    """Ada's, as a caller with its `sink`."""
    caller = Caller(ada)
    caller.sink = service_of_push
    caller.subscription = ok(caller.post(ROUTE, **service_of_push.subscribe("phone")))
    ada.refresh_from_db()
    return caller


def says(monkeypatch, **message):
    monkeypatch.setitem(kinds.composers, kinds.YOUR_TURN, lambda user, facts: outbox.Message(**message))


def test_the_example_of_rfc_8291_is_written_and_read():
    def key(text):
        return ec.derive_private_key(int.from_bytes(push_keys.from_text(text)), push_keys.CURVE)

    content = b"When I grow up, I want to be a watermelon"
    point, auth = (push_keys.from_text(EXAMPLE["keys"][name]) for name in ("p256dh", "auth"))
    sender = key("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw")
    body = sealing.encrypt_with(sender, push_keys.from_text("DGv6ra1nlYgDCS1FRnbzlw"), content, point, auth)
    assert push_keys.to_text(body) == (
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK"
        "6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN"
    )
    assert Device(key("q1dXpw3UpT5VOmu_cf_v6ih07Aems3njxI-JWgLcM94"), auth).decrypt(body) == content


def test_the_key_outlives_the_secret_key(db, settings):
    before = ok(Caller().get("/push-key"))
    settings.SECRET_KEY = "another " * 8
    assert ok(Caller().get("/push-key")) == before
    assert len(push_keys.from_text(before["public_key"])) == 65


def test_a_notice_arrives_signed_and_encrypted_with_its_badge(ada, phone, work, monkeypatch):
    monkeypatch.setattr(kinds, "_badge_counters", {lambda user: 2, lambda user: 1})
    outbox.post(ada, kinds.YOUR_TURN, {})
    outbox.post(ada, kinds.GAME_OVER, {"text": "Over."})
    work()
    turn, over = phone.sink.received
    assert (turn.payload["type"], turn.payload["data"]["text"]) == ("your_turn", "Grace has moved.")
    assert (turn.payload["data"]["badge"], turn.payload["data"]["user_id"]) == (3, str(ada.public_id))
    assert (turn.headers["urgency"], over.headers["urgency"]) == ("high", "normal")
    assert 3 * 86400 - 60 < int(turn.headers["ttl"]) <= 3 * 86400
    assert turn.body[:86] != over.body[:86] and b"Grace" not in turn.body
    assert phone.sink.shown("phone") == [over.payload]
    assert set(Delivery.objects.values_list("status", flat=True)) == {"delivered"}


def test_a_signature_is_used_again_and_renewed_in_good_time(ada, phone, work, wait, monkeypatch):
    monkeypatch.setattr(push, "SIGNATURE_PERIOD_SECONDS", 3600)
    wait(seconds=3601 - timezone.now().timestamp() % 3600)
    for minutes in (0, 50, 20):
        wait(minutes=minutes)
        outbox.post(ada, kinds.YOUR_TURN, {})
        work()
        assert phone.sink.received[-1].claims["exp"] > timezone.now().timestamp() + 3600
    first, second, third = (got.headers["authorization"] for got in phone.sink.received)
    assert first == second != third


def test_topics_differ_by_game_and_by_device(ada, phone, work, monkeypatch):
    ok(phone.post(ROUTE, **phone.sink.subscribe("tablet")))
    for game in ("g1", "g2", ""):
        says(monkeypatch, subject="s", text="t", collapse_key=game)
        outbox.post(ada, kinds.YOUR_TURN, {})
        work()
    topics = [got.headers.get("topic") for got in phone.sink.received]
    assert len(set(topics[:4])) == 4 and topics[4:] == [None, None]


def test_a_push_lives_no_longer_than_its_deadline(ada, phone, work, monkeypatch):
    deadline = (timezone.now() + timedelta(minutes=10)).isoformat().replace("+00:00", "Z")
    says(monkeypatch, subject="s", text="t", data={"deadline": deadline})
    outbox.post(ada, kinds.YOUR_TURN, {})
    work()
    assert 540 < int(phone.sink.received[0].headers["ttl"]) <= 600


def test_a_late_retry_does_not_replace_a_newer_push(ada, phone, work, wait):
    phone.sink.replies = [500]
    outbox.post(ada, kinds.YOUR_TURN, {})
    outbox.post(ada, kinds.GAME_OVER, {})
    work()
    wait(seconds=10)
    work()
    assert [shown["type"] for shown in phone.sink.shown("phone")] == ["game_over"]
    assert Delivery.objects.get(kind=kinds.YOUR_TURN).outcome == "replaced"


def test_any_text_fits(ada, phone, work, monkeypatch):
    dice = random.Random(5)
    for length in (0, 600, 1000, 3700, 3900, 50_000):
        for alphabet in ("a", "🏔", '\x01"\\', "aż🏔\n"):
            text = "".join(dice.choices(alphabet, k=length))
            says(monkeypatch, subject=text, text=text, data={"game": "g1", "quote": text}, collapse_key="g1")
            outbox.post(ada, kinds.YOUR_TURN, {})
            work()
            got = phone.sink.received.pop()
            data = got.payload["data"]
            assert data["game"] == "g1" and text.startswith(data["text"].removesuffix("…"))
            assert data["text"] == text or (data["text"].endswith("…") and len(got.body) > 4096 - 6)
    assert phone.sink.faults == []


@pytest.mark.parametrize("status", [404, 410])
def test_a_dead_subscription_is_removed_with_what_waits_for_it(ada, phone, work, status):
    phone.sink.replies = [status]
    outbox.post(ada, kinds.YOUR_TURN, {})
    outbox.post(ada, kinds.GAME_OVER, {})
    work()
    assert len(phone.sink.received) == 1
    assert ok(phone.get(ROUTE))["results"] == [] and not Delivery.objects.exists()


def test_one_that_only_fails_is_removed_after_days_and_a_success_clears_its_count(phone, work):
    def fail(times):
        phone.sink.replies = [403] * times
        for _ in range(times):
            ok(phone.post(f"{ROUTE}/{phone.subscription['id']}/test"))
        work()

    fail(push.DEAD_AFTER_FAILURES)
    assert "failing_since" in ok(phone.get(ROUTE))["results"][0]
    ok(phone.post(f"{ROUTE}/{phone.subscription['id']}/test"))
    work()
    assert ok(phone.get(ROUTE))["results"] == [phone.subscription]
    fail(1)
    PushSubscription.objects.update(failing_since=timezone.now() - push.DEAD_AFTER)
    fail(push.DEAD_AFTER_FAILURES - 2)
    assert PushSubscription.objects.exists()
    fail(1)
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize(("headers", "seconds"), [({"Retry-After": "120"}, 120), ({}, 30)])
def test_a_429_rests_that_device_alone(ada, phone, work, wait, headers, seconds):
    phone.sink.replies = [(429, headers)]
    outbox.post(ada, kinds.YOUR_TURN, {})
    work()
    ok(phone.post(ROUTE, **phone.sink.subscribe("tablet")))
    outbox.post(ada, kinds.GAME_OVER, {})
    wait(seconds=seconds - 10)
    work()
    assert [got.device for got in phone.sink.received] == ["phone", "tablet"]
    wait(seconds=20)
    work()
    assert [shown["type"] for shown in phone.sink.shown("phone")] == ["game_over"]
    assert not Delivery.objects.exclude(due_at=None).exists()


def test_the_channel_has_switches_and_a_suspended_account_gets_nothing(ada, phone, work):
    ok(phone.request("PATCH", "/me/notifications", {"push": {"your_turn": False}}))
    outbox.post(ada, kinds.YOUR_TURN, {})
    assert not Delivery.objects.exists()
    outbox.post(ada, kinds.GAME_OVER, {})
    services.suspend(ada)
    work()
    tasks.prune()
    assert phone.sink.received == [] and PushSubscription.objects.exists()


def test_the_address_is_checked_when_it_is_given_and_at_each_send(ada, phone, work, settings):
    settings.WEBHOOK_ALLOW_PRIVATE = False
    own = phone.sink.subscribe("other")
    for url in (own["endpoint"], own["endpoint"].replace("http://127.0.0.1", "https://localhost"), "/push"):
        assert phone.post(ROUTE, **own | {"endpoint": url}).json()["field"] == "endpoint"
    outbox.post(ada, kinds.YOUR_TURN, {})
    work()
    assert (Delivery.objects.get().outcome, phone.sink.received) == ("private_address", [])


@pytest.mark.parametrize(
    ("url", "origin"),
    [
        ("https://Push.TEST:443/a?b", "https://push.test"),
        ("https://push.test:8443/a", "https://push.test:8443"),
        ("https://pół.test/a", "https://xn--p-vga1v.test"),
    ],
)
def test_the_audience_is_the_endpoints_origin(url, origin):
    assert endpoints.origin_of(endpoints.checked_url(url)) == origin


def test_keys_are_checked_and_may_be_padded_or_plain_base64(phone):
    good = phone.sink.subscribe("other")
    off_the_curve = push_keys.to_text(b"\x04" + bytes(range(64)))
    wrong = [("p256dh", off_the_curve), ("p256dh", "AAAA"), ("p256dh", "żż"), ("auth", "AAAA"), ("auth", 7)]
    for name, value in wrong:
        reply = phone.post(ROUTE, **good | {"keys": good["keys"] | {name: value}})
        assert reply.json()["field"] == f"keys.{name}"
    plain = {name: key.replace("-", "+").replace("_", "/") + "=" for name, key in EXAMPLE["keys"].items()}
    made = PushSubscription.objects.get(pk=ok(phone.post(ROUTE, **good | {"keys": plain}))["id"])
    assert {"p256dh": made.p256dh, "auth": made.auth} == EXAMPLE["keys"]


def test_an_endpoint_that_comes_again_is_renewed(ada, phone, work):
    later = Caller(ada)
    assert ok(later.post(ROUTE, **phone.sink.subscribe("phone"))) == phone.subscription
    ok(phone.delete("/tokens/current"))
    outbox.post(ada, kinds.YOUR_TURN, {})
    work()
    assert len(phone.sink.received) == 1


def test_it_ends_with_its_token(ada, phone, work):
    outbox.post(ada, kinds.YOUR_TURN, {})
    ok(phone.delete("/tokens/current"))
    work()
    assert phone.sink.received == [] and ok(Caller(ada).get(ROUTE))["results"] == []
    tasks.prune()
    assert not PushSubscription.objects.exists()


@pytest.mark.parametrize("ending", ["sign out", "shut out", "new password"])
def test_an_apps_outlives_refreshes_and_ends_with_its_sign_in(
    lucja, pocket_app, service_of_push, work, ending
):
    pair = pocket_app.pair()
    support.holder(pair).ok("POST", ROUTE, service_of_push.subscribe("phone"))
    pair = pocket_app.refresh(pair).json()
    tasks.prune()
    assert [each["current"] for each in support.holder(pair).ok("GET", ROUTE)["results"]] == [True]
    user = PushSubscription.objects.get().user
    outbox.post(user, kinds.YOUR_TURN, {})
    work()
    if ending == "sign out":
        pocket_app.post("/oauth/revoke", token=pair["refresh_token"])
    elif ending == "shut out":
        lucja.ok("DELETE", f"/me/authorizations/{pocket_app.id}")
    else:
        lucja.ok("POST", "/me/password", {"password": support.PASSWORD, "new_password": "another trail"})
    outbox.post(user, kinds.YOUR_TURN, {})
    work()
    assert len(service_of_push.received) == 1 and lucja.ok("GET", ROUTE)["results"] == []


def test_a_narrow_token_reaches_only_its_own_and_has_a_smaller_cap(ada, phone):
    narrow = Caller(ada, ["read"])
    assert ok(narrow.get(ROUTE))["results"] == []
    assert narrow.delete(f"{ROUTE}/{phone.subscription['id']}").status_code == 404
    made = [narrow.post(ROUTE, **phone.sink.subscribe(f"n{number}")) for number in range(6)]
    assert [reply.status_code for reply in made] == [201] * 5 + [409]
    ok(phone.delete(f"{ROUTE}/{made[0].json()['id']}"))
    assert len(ok(narrow.get(ROUTE))["results"]) == 4


def test_the_cap_counts_only_live_ones(ada, phone, monkeypatch):
    monkeypatch.setattr(subscriptions, "MAX_PER_USER", 1)
    other, tablet = Caller(ada), phone.sink.subscribe("tablet")
    assert refusal(other.post(ROUTE, **tablet)) == (409, "too_many_push_subscriptions")
    ok(phone.post(ROUTE, **phone.sink.subscribe("phone")))
    ok(phone.delete("/tokens/current"))
    ok(other.post(ROUTE, **tablet))


def test_it_is_exported_without_its_keys_and_goes_with_the_account(ada, phone):
    exported = phone.get("/me/export")
    assert [row["id"] for row in exported.json()["notices"]["push_subscriptions"]] == [
        phone.subscription["id"]
    ]
    assert PushSubscription.objects.get().auth not in exported.text
    services.close(ada)
    assert not PushSubscription.objects.exists()
