import pytest

from accounts import services, signals, tasks
from accounts.models import User
from tests.accounts.support import PASSWORD, guest, log_in


@pytest.fixture
def committed(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.fixture
def owner(db):
    user = User.objects.create_user("Ala")
    User.objects.create_user("Robo", owner=user)
    return user


def active():
    return set(User.objects.filter(is_active=True).values_list("username", flat=True))


def by_service(user, is_active):
    assert (services.reinstate if is_active else services.suspend)(user)


def by_saving(user, is_active):
    user.refresh_from_db()
    user.is_active = is_active
    user.save()


def by_update(user, is_active):
    User.objects.filter(pk=user.pk).update(is_active=is_active)
    tasks.clean_up()


@pytest.mark.parametrize("turn", [by_service, by_saving, by_update])
def test_every_way_is_announced_once_and_takes_the_bots_along(owner, heard, committed, turn):
    suspended, reinstated = heard(signals.account_suspended), heard(signals.account_reinstated)
    with committed():
        turn(owner, False)
    assert (active(), suspended, reinstated) == (set(), ["Ala", "Robo"], [])
    with committed():
        turn(owner, True)
    tasks.clean_up()
    assert (active(), suspended, reinstated) == ({"Ala", "Robo"}, ["Ala", "Robo"], ["Ala", "Robo"])


def test_an_interrupted_suspension_is_seen_through(owner, heard, committed):
    def fail(**details):
        signals.account_suspended.disconnect(fail)
        raise RuntimeError

    signals.account_suspended.connect(fail)
    suspended = heard(signals.account_suspended)
    with committed():
        services.suspend(owner)
    assert suspended == []
    tasks.clean_up()
    assert sorted(suspended) == ["Ala", "Robo"]


def test_a_bot_comes_back_neither_before_its_owner_nor_from_a_suspension_of_its_own(owner, committed):
    bot = User.objects.named("Robo")
    with committed():
        services.suspend(owner)
    assert not services.reinstate(bot)
    with committed():
        by_saving(bot, True)
    assert active() == set()
    services.suspend(bot)
    services.reinstate(owner)
    assert active() == {"Ala"}


def test_the_reason_is_told_only_to_whoever_proves_the_account_theirs(lucja):
    visitor = guest()
    for user in User.objects.all():
        services.suspend(user, "For spam.")
    for reply in (lucja("GET", "/me"), visitor("GET", "/me"), log_in()):
        assert (reply.status_code, reply.json()["detail"]) == (401, "This account is suspended. For spam.")
    assert log_in(password=PASSWORD + "?").json() == log_in("Nobody").json()
    services.reinstate(User.objects.get(is_guest=False))
    assert lucja.works()


def test_a_closing_account_is_neither_suspended_nor_reinstated(owner, heard):
    suspended = heard(signals.account_suspended)
    services.begin_closing(owner, among=User.objects.all())
    tasks.clean_up()
    assert (services.suspend(owner), services.reinstate(owner), suspended) == (False, False, [])


def test_every_way_to_rename_is_announced(service, heard, committed):
    renamed, user = heard(signals.user_renamed), services.create_guest()
    first = user.username
    with committed():
        services.upgrade(guest=user, username="Ala", password=PASSWORD)
    with committed():
        services.rename(user, "Ola")
    with committed():
        user.username = "OLA"
        user.save()
        user.save()
    assert renamed == [f"Ala {first}", "Ola Ala", "OLA Ola"]
