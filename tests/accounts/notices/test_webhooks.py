import threading
from datetime import timedelta

import pytest
from django.db import connection
from django.utils import timezone
from django.utils.http import http_date
from oauth2_provider.models import AccessToken, RefreshToken

from accounts.models import User
from accounts.notices import outbound, outbox
from accounts.notices.models import Delivery, Webhook
from accounts.notices.sending import courier
from accounts.notices.services import endpoints
from accounts.tokens import apps_access
from tests.sinks import WebhookSink


def authorise(user, app, scope="read play"):
    expires = timezone.now() + timedelta(hours=1)
    token = AccessToken.objects.create(
        user=user, application=app, scope=scope, expires=expires, token=f"a{user.pk}"
    )
    RefreshToken.objects.create(user=user, application=app, access_token=token, token=f"r{user.pk}")


def last():
    return Delivery.objects.values_list("status", "outcome", "reply_status").latest("pk")


def test_a_notice_arrives_signed(ada, hook, sink, work, settings):
    outbox.post(ada, "your_turn", {"text": 'Żaneta "\r\n<b>'})
    work()
    [call] = sink.received
    assert call.payload == {
        "type": "your_turn",
        "timestamp": Delivery.objects.get().created_at.isoformat().replace("+00:00", "Z"),
        "data": {
            "user_id": str(ada.public_id),
            "username": "Ada",
            "language": "en",
            "subject": "Your turn",
            "text": 'Żaneta "\r\n<b>',
            "url": f"{settings.PUBLIC_URL}/play/g1",
            "collapse_key": "g1",
            "game": "g1",
            "version": 7,
        },
    }
    assert (call.path, call.headers["host"]) == ("/hook", f"127.0.0.1:{sink.port}")
    assert last() == ("delivered", "accepted", 204)


def test_the_sink_refuses_another_secret(ada, hook, sink, work):
    sink.secret = Webhook().secret
    outbox.post(ada, "your_turn", {})
    work()
    assert (sink.received, last()) == ([], ("pending", "error_reply", 401))


def test_a_retry_keeps_its_id_and_success_clears_the_failure(ada, hook, sink, work, wait):
    sink.replies = [500]
    outbox.post(ada, "your_turn", {})
    work()
    work()
    assert len(sink.received) == 1
    assert Webhook.objects.get().failing_since
    wait(seconds=7)
    work()
    first, second = sink.received
    assert (first.headers["webhook-id"], first.payload) == (second.headers["webhook-id"], second.payload)
    assert Webhook.objects.get().failing_since is None


def test_a_redirect_is_not_followed(ada, hook, sink, work):
    sink.replies = [(307, {"Location": f"{sink.url}/elsewhere"})]
    outbox.post(ada, "your_turn", {})
    work()
    assert (len(sink.received), last()) == (1, ("pending", "redirect", 307))


@pytest.mark.parametrize(
    ("retry_after", "seconds"),
    [(lambda now: "600", 600), (lambda now: http_date(now + 600), 600), (lambda now: "9" * 99, 3600)],
)
def test_retry_after_holds_back_the_whole_backlog(ada, hook, sink, work, retry_after, seconds):
    sink.replies = [(429, {"Retry-After": retry_after(timezone.now().timestamp())})]
    outbox.post(ada, "your_turn", {})
    outbox.post(ada, "game_over", {})
    work()
    waits = [(row.due_at - timezone.now()).total_seconds() for row in Delivery.objects.all()]
    assert waits == pytest.approx([seconds, seconds], abs=20)


def test_410_disables_the_webhook_until_a_test_succeeds(ada, hook, sink, work):
    sink.replies = [410]
    outbox.post(ada, "your_turn", {})
    outbox.post(ada, "game_over", {})
    work()
    outbox.post(ada, "invitation", {})
    assert list(Delivery.objects.order_by("pk").values_list("outcome", flat=True)) == ["gone", "disabled"]
    outbox.send_test(hook, ada)
    work()
    assert Webhook.objects.get().enabled


@pytest.mark.parametrize(("days", "enabled"), [(4, True), (5, False)])
def test_five_days_of_failure_disable_the_webhook(ada, hook, sink, work, days, enabled):
    Webhook.objects.update(failing_since=timezone.now() - timedelta(days=days))
    sink.replies = [503]
    outbox.post(ada, "your_turn", {})
    work()
    assert Webhook.objects.get().enabled == enabled


@pytest.mark.parametrize("status", [204, 500])
def test_a_call_under_way_does_not_undo_disabling(ada, hook, work, monkeypatch, status):
    def post(*call):
        Webhook.objects.update(enabled=False)
        return outbound.Reply(status, "")

    Webhook.objects.update(failing_since=timezone.now() if status == 204 else None)
    monkeypatch.setattr(outbound, "post", post)
    outbox.post(ada, "your_turn", {})
    work()
    assert not Webhook.objects.get().enabled


def test_a_reply_that_drips_is_cut_off_and_the_backlog_rests(ada, hook, sink, work, monkeypatch):
    def drip(handler):
        handler.wfile.write(b"HTTP/1.1 200 OK\r\nX-Slow: ")
        for _ in range(250):
            handler.wfile.write(b"z")
            threading.Event().wait(0.02)
        finished.append(True)

    finished = []
    monkeypatch.setattr(outbound, "TIME_LIMIT_SECONDS", 0.5)
    sink.replies = [drip]
    outbox.post(ada, "your_turn", {})
    outbox.post(ada, "game_over", {})
    work()
    assert list(Delivery.objects.order_by("pk").values_list("outcome", flat=True)) == ["timeout", ""]
    assert not finished


@pytest.mark.parametrize(
    ("raw", "expected"),
    [
        (b"HTTP/1.1 200 OK\r\nContent-Length: 999999999999\r\n\r\n", ("delivered", "accepted", 200)),
        (b"HTTP/1.1 200 OK\r\n" + b"X: y\r\n" * 200 + b"\r\n", ("pending", "invalid_reply", None)),
        (b"HTTP/1.1 503 No\r\nRetry-After: \xb2\r\n\r\n", ("pending", "error_reply", 503)),
        (b"220 mail ready\r\n", ("pending", "invalid_reply", None)),
        (b"", ("pending", "connection_failed", None)),
    ],
    ids=["huge body", "many headers", "odd Retry-After", "not HTTP", "hangs up"],
)
def test_odd_replies(ada, hook, sink, work, raw, expected):
    sink.replies = [lambda handler: handler.wfile.write(raw)]
    outbox.post(ada, "your_turn", {})
    work()
    assert last() == expected


def test_a_stuck_endpoint_holds_one_worker_while_others_are_served(transactional_db, ada, hook, sink, work):
    def worker():
        courier.attempt_next(call_another=lambda lane: None)
        connection.close()

    release = threading.Event()
    sink.replies = [lambda handler: release.wait(10)]
    with WebhookSink() as healthy:
        outbox.post(ada, "game_over", {})
        stuck = threading.Thread(target=worker)
        stuck.start()
        sink.wait_for()
        healthy.secret = endpoints.add_for_user(user=ada, url=healthy.url).secret
        for _ in range(3):
            outbox.post(ada, "game_over", {})
        work()
        counts = len(sink.received), len(healthy.received)
        release.set()
        stuck.join()
    assert counts == (1, 3)


def test_an_app_hears_only_of_those_who_let_it_read(app, sink, work):
    sink.secret = endpoints.set_for_app(app_id=app.pk, url=sink.url).secret
    users = [User.objects.create_user(name, reachable=True) for name in ("Reads", "Plays", "Left", "Never")]
    reads, plays, left, _never = users
    authorise(reads, app)
    authorise(plays, app, scope="play")
    authorise(left, app)
    for user in users:
        outbox.post(user, "your_turn", {})
    assert Delivery.objects.count() == 2
    apps_access.revoke(user=left, app=app)
    work()
    assert [call.payload["data"]["user_id"] for call in sink.received] == [str(reads.public_id)]
