import json
import os
import secrets
import socket
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from django.test import Client

from accounts.api import replies
from accounts.models import User
from accounts.notices import kinds, outbox
from accounts.notices.models import Delivery
from accounts.notices.services import preferences, unsubscribe
from accounts.services import recovery


def mail_switches(user):
    switches = preferences.of(user)["email"]
    return {kind: switches[kind] for kind in kinds.BASIC}


def path_of(user, kind="your_turn"):
    return urlsplit(unsubscribe.link(user, kind)).path


def test_a_notice_arrives_and_one_click_stops_the_next(grace, smtp, work, settings):
    settings.PUBLIC_URL = "https://a-rather-long-name-for-a-game-service.example.org"
    outbox.post(grace, "your_turn", {"text": "Ruch gracza Żaneta."})
    work()
    [mail] = smtp.received
    link = unsubscribe.link(grace, "your_turn")
    assert mail.recipients == ["grace@example.org"]
    assert mail.get_content().split()[:4] == ["Ruch", "gracza", "Żaneta.", f"{settings.PUBLIC_URL}/play/g1"]
    assert link in mail.get_content()
    assert f"\r\nList-Unsubscribe: <{link}>\r\n".encode() in mail.raw
    assert mail["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"

    provider = Client(enforce_csrf_checks=True)
    assert provider.post(urlsplit(link).path, {"List-Unsubscribe": "One-Click"}).status_code == 200
    for kind in kinds.BASIC:
        outbox.post(grace, kind, {})
    outbox.send_mail(to=grace.email, subject="Reset", body="link", user=grace)
    work()
    assert [mail["Subject"] for mail in smtp.received] == ["Your turn", "Reset"]


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Hi\r\nBcc: eve@example.org\r\n\r\nbody", "Hi Bcc: eve@example.org body"),
        ("a\x00b\x0bc\x85d\u2028e\u202ef", "a b c d e f"),
        ("=?utf-8?q?Hi=0ABcc:_eve?=", "=?utf-8?q?Hi=0ABcc:_eve?="),
        ("=?utf-8?q?Hi?= " + "ż" * 100, "=?utf-8?q?Hi?= " + "ż" * 100),
        ("Żaneta <b>{{ 1 }}</b> %s \\u0000", "Żaneta <b>{{ 1 }}</b> %s \\u0000"),
        ("x" * 5000, "x" * 150),
    ],
    ids=["line breaks", "controls", "encoded word", "long encoded word", "markup", "long"],
)
def test_users_text_stays_text(grace, smtp, work, written, read):
    text = "<script>1</script>\n.\nRCPT TO:<eve@example.org>\n" + "y" * 2000
    outbox.post(grace, "invitation", {"subject": written, "text": text})
    work()
    [mail] = smtp.received
    assert (mail["Subject"].strip(), mail["Bcc"], mail.recipients) == (read, None, ["grace@example.org"])
    assert mail.get_content_type() == "text/plain"
    assert mail.get_content().replace("\r\n", "\n").startswith(text)


@pytest.mark.parametrize("to", ["a@example.org\nBcc: b@example.org", "a@example.org, b@example.org", ""])
def test_account_mail_goes_to_exactly_one_address(db, smtp, work, to):
    outbox.send_mail(to=to, subject="Verify", body="link")
    work()
    assert (Delivery.objects.get().status, smtp.received) == ("failed", [])


def test_account_mail_is_retried_and_then_wiped(db, smtp, work, wait, caplog):
    smtp.refusals = ["451 ada@example.org is busy"]
    outbox.send_mail(to="ada@example.org", subject="Reset", body="s3cret")
    work()
    assert Delivery.objects.get().reply_status == 451
    wait(seconds=10)
    work()
    [mail], row = smtp.received, Delivery.objects.get()
    assert (mail.get_content().strip(), mail["List-Unsubscribe"]) == ("s3cret", None)
    assert mail["Message-ID"].startswith(f"<{row.message_id.hex}@")
    assert (row.status, row.facts) == ("delivered", {})
    ours = [record.getMessage() for record in caplog.records if record.name.startswith("accounts")]
    assert ours and not any("s3cret" in line or "ada@" in line for line in ours)


def test_an_unknown_mailbox_is_not_tried_again(db, smtp, work):
    smtp.refusals = ["550 No such user"]
    outbox.send_mail(to="ada@example.org", subject="Reset", body="s3cret")
    work()
    row = Delivery.objects.get()
    assert (row.status, row.outcome, row.facts) == ("failed", "address_refused", {})


def test_a_silent_mail_server_times_out(grace, smtp, work, settings):
    with socket.create_server(("127.0.0.1", 0)) as silent:
        settings.EMAIL_PORT, settings.EMAIL_TIMEOUT = silent.getsockname()[1], 0.05
        outbox.post(grace, "game_over", {})
        work()
    assert Delivery.objects.values_list("status", "outcome").get() == ("pending", "timeout")


def test_without_a_mail_server_nothing_is_sent_or_kept(grace, work, settings, mailoutbox):
    settings.MAIL_ENABLED = False
    outbox.post(grace, "game_over", {})
    outbox.send_mail(to=grace.email, subject="Reset", body="s3cret")
    work()
    assert Delivery.objects.values_list("outcome", "facts").get() == ("mail_not_configured", {})
    assert mailoutbox == []


def test_opening_the_link_changes_nothing_and_shows_the_name_as_text(grace, client):
    User.objects.update(username="<i>Grace</i>")
    page = client.get(path_of(grace))
    assert "&lt;i&gt;Grace&lt;/i&gt;" in page.text
    assert "<i>Grace" not in page.text
    assert all(mail_switches(grace).values())


def test_the_page_can_stop_one_kind_and_be_sent_twice(grace, client):
    for _ in range(2):
        assert client.post(path_of(grace, "time_low"), {"stop": "kind"}).status_code == 200
    assert [kind for kind, on in mail_switches(grace).items() if not on] == ["time_low"]
    assert preferences.channels_for(grace, "time_low") == {"webhooks", "apps", "push"}


def test_an_altered_or_outdated_link_does_nothing(grace, client):
    twin = User.objects.create_user("Twin", email=grace.email)
    path = path_of(grace)
    altered = [
        path[:-1],
        path.replace("your_turn", "game_over"),
        path.replace(f"/{grace.pk}.", f"/{twin.pk}."),
        path.replace(f"/{grace.pk}.", f"/{'9' * 30}."),
        "/unsubscribe/%00",
    ]
    assert {client.post(other).status_code for other in altered} == {404}
    User.objects.filter(pk=grace.pk).update(email="new@example.org")
    assert client.post(path).status_code == 404
    assert all(mail_switches(grace).values()) and all(mail_switches(twin).values())


PRODUCTION = {
    "DATABASE_URL": "postgres:///x",
    "REDIS_URL": "redis://cache.test",
    "FIVEPEAKS_SECRET_KEY": secrets.token_hex(32),
}


def load_settings(**environment):
    code = "import json, fivepeaks.settings as s; print(json.dumps(vars(s), default=str))"
    return subprocess.run(
        [sys.executable, "-c", code], env=os.environ | environment, capture_output=True, text=True
    )


@pytest.mark.parametrize(
    ("environment", "expected"),
    [
        ({}, {"MAIL_ENABLED": True, "EMAIL_BACKEND": "django.core.mail.backends.console.EmailBackend"}),
        (PRODUCTION, {"MAIL_ENABLED": False, "WEBHOOK_ALLOW_PRIVATE": False}),
        (
            {"FIVEPEAKS_EMAIL_URL": "smtp+tls://me%40x:p%2Fw@mail.test"},
            {
                "EMAIL_HOST_USER": "me@x",
                "EMAIL_HOST_PASSWORD": "p/w",
                "EMAIL_PORT": 587,
                "EMAIL_USE_TLS": True,
            },
        ),
    ],
)
def test_mail_settings(environment, expected):
    loaded = json.loads(load_settings(**environment).stdout)
    assert {name: loaded[name] for name in expected} == expected


@pytest.mark.parametrize(
    "environment",
    [
        {"FIVEPEAKS_EMAIL_URL": "smtp://me:hunter2/x@mail.test"},
        {"FIVEPEAKS_EMAIL_URL": "consolemail://", **PRODUCTION},
        {"FIVEPEAKS_EMAIL_FROM": "Five Peaks"},
    ],
)
def test_bad_mail_settings_name_the_variable_and_not_the_password(environment):
    error = load_settings(**environment).stderr
    assert next(iter(environment)) in error.splitlines()[-1]
    assert "hunter2" not in error


@pytest.mark.parametrize(
    "refusal",
    [
        "554 5.7.1 <grace@example.org>: Relay access denied",
        "530 5.7.0 Must issue a STARTTLS command first",
        "530 Authentication required",
        "550 relay not permitted",
        "550 Sender verify failed",
        "550 5.1.8 Bad domain",
        "553 Not among the allowed hosts (#5.7.1)",
        "554 Refused, says 5.1.1.9",
    ],
)
def test_a_refusal_that_the_operator_can_mend_is_logged_and_retried(grace, smtp, work, wait, caplog, refusal):
    smtp.refusals = [refusal]
    outbox.send_mail(to=grace.email, subject="reset", body="link")
    work()
    [error] = [record.getMessage() for record in caplog.records if record.levelname == "ERROR"]
    assert refusal[:3] in error and "FIVEPEAKS_EMAIL_URL" in error and grace.email not in caplog.text
    wait(seconds=10)
    work()
    assert [letter["Subject"] for letter in smtp.received] == ["reset"]


@pytest.mark.parametrize(
    "refusal",
    [
        "550 5.1.1 User unknown in relay recipient table",
        "556 5.1.10 Null MX",
        "550 <author@example.org> unknown",
    ],
)
def test_a_refusal_of_the_address_is_final(db, smtp, work, refusal):
    smtp.refusals = [refusal]
    outbox.send_mail(to="author@example.org", subject="reset", body="link")
    work()
    assert Delivery.objects.values_list("status", "outcome").get() == ("failed", "address_refused")


def test_the_account_shows_a_refused_address_until_mail_goes_through(grace, smtp, work):
    def refused_after(to, *refusals):
        smtp.refusals.extend(refusals)
        outbox.send_mail(to=to, subject="Hello", body="Hello", user=grace)
        work()
        grace.refresh_from_db()
        assert "refused_email" not in replies.account(grace, private=False)
        return replies.account(grace, private=True).get("refused_email")

    assert refused_after("former@example.org", "550 5.1.1 Unknown") is None
    assert refused_after(grace.email, "451 Later") is None
    assert refused_after(grace.email, "550 5.1.1 Unknown") == grace.email
    assert refused_after(grace.email) is None


def test_a_refused_address_goes_with_whoever_is_evicted(grace):
    typo = "intruder@example.org"
    User.objects.filter(pk=grace.pk).update(pending_email=typo, refused_email=typo)
    recovery.evict_others(grace)
    grace.refresh_from_db()
    assert (grace.pending_email, grace.refused_email) == ("", "")
