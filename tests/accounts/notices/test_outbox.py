import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from itertools import pairwise

import pytest
from django.db import connection, transaction
from django.utils import timezone, translation

from accounts.notices import kinds, outbox, tasks
from accounts.notices.models import Delivery, Webhook
from accounts.notices.sending import courier, leases, mail, results
from accounts.notices.services import preferences


def states():
    return list(Delivery.objects.order_by("pk").values_list("status", "outcome"))


def test_posting_to_an_unreachable_user_costs_no_query(ada, django_assert_num_queries):
    with django_assert_num_queries(0):
        outbox.post(ada, "your_turn", {})


def test_posting_costs_the_same_for_any_number_of_destinations(grace, django_assert_num_queries):
    Webhook.objects.bulk_create(Webhook(user=grace, url="https://hook.test/") for _ in range(5))
    with django_assert_num_queries(3):
        outbox.post(grace, "your_turn", {})
    assert Delivery.objects.count() == 6


def test_an_unknown_kind_is_refused(ada):
    with pytest.raises(ValueError, match="your_move"):
        outbox.post(ada, "your_move", {})


def test_the_worker_wakes_on_commit_and_a_rollback_leaves_nothing(transactional_db, grace, broker):
    with transaction.atomic():
        outbox.post(grace, "game_over", {})
        transaction.set_rollback(True)
    assert (states(), broker) == ([], [])
    with transaction.atomic():
        outbox.post(grace, "game_over", {})
        assert broker == []
    assert broker == [Delivery.objects.get().lane]


def test_a_webhook_deleted_while_posting_does_not_fail_the_commit(transactional_db, grace, work, mailoutbox):
    outbox.send_test(Webhook(user=grace, url="https://hook.test/"), grace)
    work()
    assert states() == [("dropped", "not_wanted")]
    assert mailoutbox == []


def test_only_turn_mail_waits(grace, settings, work, wait, mailoutbox):
    settings.TURN_MAIL_DELAY_SECONDS = 300
    outbox.post(grace, "your_turn", {"subject": "turn"})
    outbox.post(grace, "time_low", {"subject": "low"})
    work()
    assert [sent.subject for sent in mailoutbox] == ["low"]
    wait(seconds=301)
    work()
    assert [sent.subject for sent in mailoutbox] == ["low", "turn"]


def test_a_notice_that_stops_being_true_between_attempts_is_dropped(grace, smtp, work, wait):
    smtp.refusals = ["451 Later"]
    outbox.post(grace, "time_low", {})
    work()
    outbox.register("time_low", lambda user, facts: None)
    wait(seconds=10)
    work()
    assert (states(), smtp.received) == ([("dropped", "outdated")], [])


@pytest.mark.parametrize(
    "change",
    [
        lambda user: preferences.change(user, {"email": {"game_over": False}}),
        lambda user: type(user).objects.update(email=""),
        lambda user: type(user).objects.update(is_active=False),
    ],
    ids=["muted", "address removed", "suspended"],
)
def test_a_waiting_notice_follows_later_wishes(grace, work, mailoutbox, change):
    outbox.post(grace, "game_over", {})
    change(grace)
    work()
    assert (states(), mailoutbox) == ([("dropped", "not_wanted")], [])


def test_a_switch_mutes_one_kind_on_one_channel(grace):
    Webhook.objects.create(user=grace, url="https://hook.test/")
    preferences.change(grace, {"email": {"your_turn": False}, "webhooks": {"game_over": False}})
    outbox.post(grace, "your_turn", {})
    outbox.post(grace, "game_over", {})
    queued = set(Delivery.objects.values_list("kind", "channel"))
    assert queued == {("your_turn", "webhooks"), ("game_over", "email")}


def test_a_notice_is_worded_in_its_recipients_language(grace, work, mailoutbox):
    type(grace).objects.update(language="pl")
    outbox.register("game_over", lambda user, facts: outbox.Message(translation.get_language(), ""))
    outbox.post(grace, "game_over", {})
    work()
    assert mailoutbox[0].subject == "pl"


def test_a_composer_that_raises_does_not_block_its_lane(grace, work):
    outbox.register("invitation", lambda user, facts: facts["missing"])
    outbox.post(grace, "invitation", {})
    outbox.post(grace, "game_over", {})
    work()
    assert states() == [("pending", "server_error"), ("delivered", "accepted")]


def test_retries_back_off_and_end_after_three_days(grace, work, wait, monkeypatch):
    tried = []
    monkeypatch.setattr(
        mail, "_send", lambda *args: tried.append(timezone.now()) or results.retry("error_reply")
    )
    outbox.post(grace, "game_over", {"game": "g1"})
    while due_at := Delivery.objects.get().due_at:
        wait(seconds=(due_at - timezone.now()).total_seconds())
        work()
    gaps = [(later - earlier).total_seconds() for earlier, later in pairwise(tried)]
    assert gaps[:9] == pytest.approx([5, 30, 120, 600, 1800, 3600, 7200, 14400, 14400], rel=0.3)
    assert max(gaps[8:]) - min(gaps[8:]) > 60
    assert timedelta(hours=67) < tried[-1] - tried[0] <= timedelta(days=3)
    assert (states(), Delivery.objects.get().facts) == ([("failed", "error_reply")], {})


def claim_first():
    return leases.claim(*Delivery.objects.values_list("lane", "share").earliest("pk"))


def test_a_dead_worker_keeps_its_lane_for_seconds_and_its_delivery_for_the_lease(
    grace, work, wait, mailoutbox
):
    for subject in ("abandoned", "next"):
        outbox.post(grace, "game_over", {"subject": subject})
    abandoned = claim_first()
    for seconds, sent in [(0, []), (3, ["next"]), (70, ["next"]), (18, ["next", "abandoned"])]:
        wait(seconds=seconds)
        work()
        assert [letter.subject for letter in mailoutbox] == sent
    courier._record(abandoned, results.retry("timeout"))
    assert states() == [("delivered", "accepted")] * 2


def test_what_a_frozen_worker_finishes_within_its_lease_is_sent_once(grace, work, wait, mailoutbox):
    outbox.post(grace, "game_over", {})
    frozen = claim_first()
    wait(seconds=60)
    work()
    assert states() == [("pending", "interrupted")]
    courier._carry(frozen)
    wait(seconds=60)
    work()
    assert (states(), len(mailoutbox)) == ([("delivered", "accepted")], 1)


def test_a_slow_send_keeps_its_lane_until_its_lease_ends(grace, work, wait, monkeypatch):
    held = []

    def send(delivery, *rest):
        assert any(leases._shows_life(delivery.pk) or threading.Event().wait(0.01) for _ in range(3000))
        for seconds in (30, 61):
            wait(seconds=seconds)
            leases.free_abandoned_lanes()
            held.append(leases.busy_lanes() == {delivery.lane})
        return results.delivered()

    monkeypatch.setattr(leases, "SIGN_EVERY_SECONDS", 0.01)
    monkeypatch.setattr(mail, "_send", send)
    outbox.post(grace, "game_over", {})
    work()
    assert held == [True, False]


def test_racing_workers_send_each_notice_once_and_one_at_a_time(transactional_db, grace, monkeypatch):
    sent, overlaps, busy = [], [], threading.Lock()

    def send(delivery, *args):
        assert not connection.in_atomic_block
        if not busy.acquire(blocking=False):
            overlaps.append(delivery.pk)
            return results.delivered()
        threading.Event().wait(0.002)
        sent.append(delivery.pk)
        busy.release()
        return results.delivered()

    def worker(_number):
        try:
            for _round in range(2000):
                if not courier.attempt_next(lambda lane: None) and not courier.due().exists():
                    break
        finally:
            connection.close()

    monkeypatch.setattr(mail, "_send", send)
    for _ in range(30):
        outbox.post(grace, "game_over", {})
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(worker, range(4)))
    assert overlaps == []
    assert sorted(sent) == list(Delivery.objects.order_by("pk").values_list("pk", flat=True))


def test_a_backlog_takes_turns_with_other_lanes(grace, work, mailoutbox, steady_ledgers):
    for _ in range(3):
        outbox.post(grace, "game_over", {"subject": "notice"})
    outbox.send_mail(to="ada@example.org", subject="reset", body="")
    work()
    assert [sent.subject for sent in mailoutbox] == ["notice", "reset", "notice", "notice"]


def test_pruning_wipes_unsent_secrets_and_forgets_old_deliveries(grace, wait):
    outbox.send_mail(to="ada@example.org", subject="reset", body="secret")
    outbox.post(grace, "game_over", {})
    wait(hours=25)
    tasks.prune()
    assert states() == [("failed", "expired"), ("pending", "")]
    assert Delivery.objects.get(kind=kinds.ACCOUNT_MAIL).facts == {}
    wait(days=6)
    tasks.prune()
    assert states() == []


def test_the_scheduled_tasks_exist_and_deliveries_have_their_own_queue(settings):
    assert {tasks.sweep.name, tasks.prune.name} <= settings.CELERY_BEAT_SCHEDULE.keys()
    assert tasks.deliver.app.amqp.router.route({}, tasks.deliver.name)["queue"].name == "deliveries"
