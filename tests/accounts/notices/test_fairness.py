"""No caller's deliveries hold up another's. Sends are stand-ins that hang until they are let go."""

import threading
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from celery import signals
from django.db import connection
from django.utils import timezone

from accounts import tokens
from accounts.models import User
from accounts.notices import outbox, tasks
from accounts.notices.models import Delivery, PushSubscription, Webhook
from accounts.notices.sending import backlog, courier, mail, push, results, webhooks
from accounts.notices.sending.backlog import Job
from accounts.notices.sending.threads import Threads, threads
from accounts.notices.services import endpoints
from accounts.tokens import origins
from fivepeaks.celery import make_app
from fivepeaks.core import shares
from fivepeaks.core.broker import link
from fivepeaks.core.broker.tasks import MOST_WAKE_UPS


@contextmanager
def calling_from(address, user=None):
    before = shares.caller.set((address, user and user.pk))
    yield
    shares.caller.reset(before)


def send_tests(name, address, hooks=1, each=1):
    user = User.objects.create_user(name)
    with calling_from(address, user):
        for _ in range(hooks):
            hook = endpoints.add_for_user(user=user, url="https://hook.test/")
            for _ in range(each):
                outbox.send_test(hook, user)


def send_pushes(name, address, service, devices=1):
    user = User.objects.create_user(name)
    origin = origins.of(tokens.use(tokens.issue(user))[1])
    with calling_from(address, user):
        for _ in range(devices):
            fields = {"user": user, "origin": origin, "service": service, "share": shares.current()}
            outbox.send_test_push(PushSubscription.objects.create(**fields), user)


def send_mail(name, address):
    with calling_from(address):
        outbox.send_mail(to=f"{name}@example.org", subject=name, body="")


@pytest.fixture
def worker(transactional_db, monkeypatch):
    """A worker whose sends for names that begin with "hog" hang."""
    begun, running, let_go, settled = [], [], threading.Event(), threading.Semaphore(0)

    def send(name):
        begun.append(name)
        if name.startswith("hog") and not let_go.is_set():
            settled.release()
            assert let_go.wait(60)
        return results.delivered()

    def run():
        while not let_go.is_set() and courier.attempt_next(lambda lane: None):
            pass
        connection.close()
        settled.release()

    def fill():
        """Sets each free thread to work, and gives the names of the sends that began."""
        begun.clear()
        for _ in range(threads.count - len(threads._busy)):
            running.append(threading.Thread(target=run))
            running[-1].start()
            assert settled.acquire(timeout=60)
        return list(begun)

    monkeypatch.setattr(webhooks, "send", lambda delivery, hook, user, message: send(user.username))
    monkeypatch.setattr(push, "send", lambda delivery, device, user, *rest: send(user.username))
    monkeypatch.setattr(mail, "_send", lambda delivery, to, subject, *rest: send(subject))
    yield fill
    let_go.set()
    for thread in running:
        thread.join()


@pytest.mark.parametrize(("accounts", "hanging"), [(4, 4), (12, 6)])
def test_silent_webhooks_from_one_address_hold_up_nobody_elsewhere(worker, accounts, hanging):
    for number in range(accounts):
        send_tests(f"hog{number}", "192.0.2.1", hooks=5)
    assert len(worker()) == hanging
    send_mail("ada", "192.0.2.1")
    send_tests("grace", "192.0.2.2")
    assert sorted(worker()) == ["ada", "grace"]


def test_a_silent_push_service_that_many_use_holds_up_no_other_and_no_mail(worker):
    for number in range(10):
        send_pushes(f"hog{number}", f"192.0.2.{number}", "https://slow.test")
    assert len(worker()) == 6
    send_pushes("ada", "192.0.2.50", "https://quick.test")
    send_tests("grace", "192.0.2.51")
    send_mail("linus", "192.0.2.1")
    assert sorted(worker()) == ["ada", "grace", "linus"]


def test_one_persons_silent_devices_hold_up_no_neighbour_at_the_same_service(worker):
    send_pushes("hog", "192.0.2.1", "https://push.test", devices=20)
    assert len(worker()) == 2
    send_pushes("ada", "192.0.2.1", "https://push.test")
    assert worker() == ["ada"]


def test_four_accounts_leave_room_for_their_neighbours_in_whatever_order_they_come(worker):
    for number, hanging in enumerate([2, 1, 1, 1]):
        send_tests(f"hog{number}", "192.0.2.1", hooks=5)
        assert len(worker()) == hanging
    send_tests("grace", "192.0.2.1")
    assert worker() == ["grace"]


def test_any_number_of_failing_webhooks_leave_room_for_their_neighbours(worker):
    for number in range(12):
        send_tests(f"hog{number}", "192.0.2.1")
    Webhook.objects.update(failing_since=timezone.now())
    assert len(worker()) == 4
    send_tests("grace", "192.0.2.1")
    assert worker() == ["grace"]


def test_silent_webhooks_from_many_addresses_leave_a_thread_for_mail(worker):
    for number in range(10):
        send_tests(f"hog{number}", f"192.0.2.{number}")
    assert len(worker()) == 7
    send_mail("ada", "192.0.2.99")
    assert worker() == ["ada"]


@pytest.fixture
def order(db, monkeypatch):
    sent = []
    monkeypatch.setattr(
        webhooks, "send", lambda d, h, user, m: sent.append(user.username) or results.delivered()
    )
    monkeypatch.setattr(
        mail, "_send", lambda d, to, subject, *rest: sent.append(subject) or results.delivered()
    )
    # Every send takes a second, by the courier's clock.
    monkeypatch.setattr(courier, "time", SimpleNamespace(monotonic=lambda: len(sent)))
    return sent


def test_turns_go_by_address_and_then_by_account(order, work):
    for number in range(3):
        send_tests(f"hog{number}", "192.0.2.1", hooks=2, each=3)
    send_tests("grace", "192.0.2.2")
    work()
    assert order[:4] == ["hog0", "grace", "hog1", "hog2"]
    assert len(order) == 19


def test_a_flood_of_account_mail_costs_another_caller_one_mail(order, work):
    for _ in range(20):
        send_mail("hog", "192.0.2.1")
    send_mail("ada", "192.0.2.2")
    work()
    assert (order.index("ada"), len(order)) == (1, 21)


def test_a_mail_that_times_out_rests_only_its_own_share(db, work, monkeypatch):
    def send(delivery, to, subject, *rest):
        return results.timed_out() if subject == "hog" else results.delivered()

    monkeypatch.setattr(mail, "_send", send)
    for name, address in [("hog", "192.0.2.1"), ("hog", "192.0.2.1"), ("ada", "192.0.2.2")]:
        send_mail(name, address)
    work()
    assert list(Delivery.objects.order_by("pk").values_list("outcome", flat=True)) == [
        "timeout",
        "",
        "accepted",
    ]


def test_a_backlog_puts_one_task_in_the_queue(transactional_db, broker):
    send_tests("hog", "192.0.2.1", hooks=5, each=2)
    tasks.sweep()
    assert len(broker) == 1


@pytest.mark.parametrize(("queued", "sent"), [(MOST_WAKE_UPS - 1, 1), (MOST_WAKE_UPS, 0)])
def test_wake_ups_do_not_pile_up_while_no_worker_runs(broker, monkeypatch, queued, sent):
    redis = SimpleNamespace(llen={"deliveries": queued}.get)
    monkeypatch.setattr(link, "attempt", lambda command: command(redis))
    tasks.wake_worker("account")
    assert len(broker) == sent


@pytest.mark.parametrize(
    ("crowd", "newcomer"),
    [
        (lambda number: (f"aa/{number}", "mail:0"), ("bb/1", "mail:0")),
        (lambda number: ("aa/1", "mail:0"), ("aa/2", "mail:0")),
        (lambda number: (f"a{number}/", "mail:0"), ("bb/1", "mail:1")),
        (lambda number: ("", "mail:0"), ("", "mail:1")),
    ],
    ids=["another address", "another account", "another lane", "posted by release 1.0.0"],
)
def test_a_newcomer_is_found_behind_a_backlog_that_is_not_read(db, monkeypatch, crowd, newcomer):
    pairs = [*map(crowd, range(600)), newcomer]
    Delivery.objects.bulk_create(Delivery(share=share, lane=lane, channel="email") for share, lane in pairs)
    read = []
    monkeypatch.setattr(backlog, "Job", lambda *row: read.append(row) or Job(*row))
    assert Job(*newcomer, "email") in backlog.jobs()
    assert len(read) <= 400


def test_everyone_in_a_wide_backlog_is_seen_within_a_few_turns(db):
    Delivery.objects.bulk_create(Delivery(share=f"aa/{number}", lane="mail:0") for number in range(500))
    assert len({job for _turn in range(6) for job in backlog.jobs()}) == 500


def test_a_share_is_kept_no_longer_than_it_is_needed(order, work):
    send_tests("grace", "192.0.2.2")
    assert Delivery.objects.get().share == Webhook.objects.get().share != ""
    assert "192.0.2.2" not in Webhook.objects.get().share
    work()
    assert Delivery.objects.get().share == ""


@pytest.mark.parametrize(("count", "most"), [(1, 1), (2, 1), (4, 2), (8, 4), (32, 16)])
def test_the_apps_of_one_account_get_half_of_a_worker_of_any_size(count, most):
    pool, job = Threads(count), Job("a/1", "lane", "apps")
    while pool.admits(job):
        pool._busy.append(job)
    assert len(pool._busy) == most


@pytest.mark.parametrize(("queue", "count"), [("deliveries", 32), ("bots", 8)])
def test_the_count_of_threads_is_that_of_the_worker_for_deliveries(queue, count):
    app = make_app()
    app.amqp.queues.select([queue])
    worker = type("Worker", (), {"app": app, "concurrency": 32})
    assert tasks._count_threads in signals.worker_init._live_receivers(worker)
    tasks._count_threads(worker)
    assert threads.count == count
