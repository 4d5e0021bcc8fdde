from datetime import timedelta

import pytest
from django.utils import timezone
from oauth2_provider.models import Application

from accounts.models import User
from accounts.notices import kinds, outbox, tasks
from accounts.notices.sending.threads import threads
from accounts.notices.services import endpoints
from tests.sinks import MailSink, WebhookSink


def compose(user, facts):
    return outbox.Message(
        subject=facts.get("subject", "Your turn"),
        text=facts.get("text", "Grace has moved."),
        url="/play/g1",
        data={"game": "g1", "version": facts.get("version", 7), "deadline": None},
        collapse_key="g1",
    )


@pytest.fixture(autouse=True)
def _notices(monkeypatch, settings):
    for kind in kinds.BASIC:
        monkeypatch.setitem(kinds.composers, kind, compose)
    settings.TURN_MAIL_DELAY_SECONDS = 0


@pytest.fixture(autouse=True)
def broker(monkeypatch):
    """The lanes that were woken, in order."""
    woken = []
    monkeypatch.setattr(threads, "count", 8)
    monkeypatch.setattr(tasks.deliver, "apply_async", lambda args, **options: woken.extend(args) or True)
    return woken


@pytest.fixture
def work(broker):
    """Do what a sweep and a worker would."""

    def run():
        tasks.sweep()
        while broker:
            tasks.deliver(broker.pop(0))

    return run


@pytest.fixture
def wait(monkeypatch):
    """Move the clock on."""
    real, ahead = timezone.now, [timedelta()]
    monkeypatch.setattr(timezone, "now", lambda: real() + ahead[0])

    def move(**span):
        ahead[0] += timedelta(**span)

    return move


@pytest.fixture
def ada(db):
    return User.objects.create_user("Ada")


@pytest.fixture
def grace(db):
    return User.objects.create_user("Grace", email="grace@example.org", reachable=True)


@pytest.fixture
def app(db):
    return Application.objects.create(user=User.objects.create_user("Maker"), name="Pocket Peaks")


@pytest.fixture
def smtp(settings):
    with MailSink() as sink:
        settings.EMAIL_BACKEND = "django.core.mail.backends.smtp.EmailBackend"
        settings.EMAIL_HOST, settings.EMAIL_PORT = "127.0.0.1", sink.port
        yield sink


@pytest.fixture
def sink(settings):
    settings.WEBHOOK_ALLOW_PRIVATE = True
    with WebhookSink() as receiver:
        yield receiver


@pytest.fixture
def hook(ada, sink):
    webhook = endpoints.add_for_user(user=ada, url=sink.url)
    sink.secret = webhook.secret
    ada.refresh_from_db()
    return webhook
