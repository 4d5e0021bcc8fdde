from datetime import timedelta

import pytest
from django.contrib.sessions.models import Session
from django.utils import timezone
from oauth2_provider.models import AccessToken, Grant, RefreshToken

from accounts import services, signals, tasks
from accounts.models import PersonalToken, User
from tests.accounts.support import guest

pytestmark = pytest.mark.usefixtures("service")


def ago(days):
    return timezone.now() - timedelta(days=days)


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    monkeypatch.setattr(tasks, "SECONDS_PER_RUN", 600)


@pytest.fixture
def closed():
    """The names that the games were told about. A user named Trouble makes them fail the first time."""
    told = []

    def receiver(user, **_):
        told.append(user.username)
        if told == ["Trouble"]:
            raise RuntimeError

    signals.account_closing.connect(receiver)
    yield told
    signals.account_closing.disconnect(receiver)


def test_only_guests_that_stayed_away_are_deleted(lucja, settings, closed):
    settings.GUEST_DAYS = 30
    gone, back = guest(), guest()
    name = gone.ok("GET", "/me")["username"]
    User.objects.update(last_seen_at=ago(32))
    assert back.works()
    tasks.clean_up()
    assert (closed, gone.works(), back.works(), lucja.works()) == ([name], False, True, True)


def test_a_guest_that_comes_back_at_the_last_moment_is_spared():
    user = services.create_guest()
    assert not services.begin_closing(user, among=User.objects.filter(last_seen_at__lt=ago(1)))
    assert User.objects.get().is_active


def test_a_failed_deletion_holds_up_nobody_and_is_finished_later(closed):
    User.objects.create_user("Trouble", closing_since=ago(1), is_active=False)
    User.objects.create_user("guest-1", is_guest=True, last_seen_at=ago(400))
    tasks.clean_up()
    assert (closed, User.objects.get().username) == (["Trouble", "guest-1"], "Trouble")
    User.objects.update(closing_since=ago(1))
    tasks.clean_up()
    assert not User.objects.exists()


def test_a_run_out_of_time_hands_the_rest_to_the_next(monkeypatch):
    sent = []
    monkeypatch.setattr(tasks, "SECONDS_PER_RUN", 0)
    monkeypatch.setattr(tasks, "send", sent.append)
    for number in range(3):
        User.objects.create_user(f"guest-{number}", is_guest=True, last_seen_at=ago(400))
    tasks.clean_up()
    assert (User.objects.count(), sent) == (2, [tasks.clean_up])


def test_what_has_expired_goes_and_what_can_be_refreshed_stays(lucja, pocket_app, monkeypatch):
    monkeypatch.setattr(tasks, "BATCH", 2)
    lucja.personal("read")
    pair = pocket_app.refresh(pocket_app.pair()).json()
    pocket_app.code()
    AccessToken.objects.update(expires=ago(40))
    RefreshToken.objects.update(updated=ago(40))
    Grant.objects.update(expires=ago(1))
    Session.objects.update(expire_date=ago(1))
    tasks.clean_up()
    models = [AccessToken, RefreshToken, Grant, Session, PersonalToken]
    assert [model.objects.count() for model in models] == [1, 1, 0, 0, 0]
    assert pocket_app.refresh(pair).status_code == 200
    AccessToken.objects.update(expires=ago(366))
    tasks.clean_up()
    assert (AccessToken.objects.count(), RefreshToken.objects.exclude(access_token=None).count()) == (0, 0)
