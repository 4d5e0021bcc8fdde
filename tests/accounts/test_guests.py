"""A guest's ways to keep its games: a mailed link, and signing in to an account."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts import services, signals, tasks
from accounts.models import Block, User
from accounts.notices.models import Webhook
from accounts.services import bot_accounts
from accounts.services.merging import take_along
from tests.accounts import support
from tests.accounts.support import PASSWORD, Bearer, anyone, guest, holder, log_in, registered


@pytest.fixture
def visitor(service):
    made = guest()
    made.account = made.ok("GET", "/me")
    return made


@pytest.fixture
def link(visitor):
    support.verify_address(visitor)
    anyone.ok("POST", "/password-resets", {"email": "lucja@example.org"})
    [letter] = support.new_mail()
    assert visitor.account["username"] in letter.body
    return support.link_in(letter)


@pytest.mark.parametrize("name", ["Łucja", ""])
def test_a_guest_with_an_address_gets_back_in(visitor, link, name):
    assert 'name="username"' in Client().get(link).text and visitor.works()
    page = Client().post(link, {"username": name, "password": PASSWORD})
    name = name or visitor.account["username"]
    assert f"sign in as “{name}”" in page.text
    user = log_in(name).json()["user"]
    assert (user["id"], user["is_guest"], user["email"]) == (
        visitor.account["id"],
        False,
        "lucja@example.org",
    )
    assert not visitor.works() and Client().get(link).status_code == 400


def test_a_refused_name_or_password_leaves_the_guest_and_its_link(visitor, link):
    registered("Taken")
    for name, password in [("taken", PASSWORD), ("guest-1", PASSWORD), ("Łucja", "short")]:
        page = Client().post(link, {"username": name, "password": password})
        assert page.status_code == 400 and f'value="{name}"' in page.text
    assert visitor.ok("GET", "/me")["is_guest"] and Client().get(link).status_code == 200


def merge(account, token):
    return account("POST", "/me/merge", {"guest_token": token})


def test_the_guest_is_announced_and_closed_and_leaves_no_way_in(lucja, visitor, heard):
    merging, closing = heard(signals.guest_merging), heard(signals.account_closing)
    support.verify_address(visitor)
    visitor.ok("PATCH", "/me", {"time_zone": "Europe/Warsaw"})
    visitor.ok("POST", "/me/webhooks", {"url": "https://hook.test/"})
    bot = Bearer(visitor.ok("POST", "/me/bots", {"username": "Robo"})["token"])
    account = merge(lucja, visitor.token).json()
    name = visitor.account["username"]
    assert (merging, closing) == ([f"{name} Łucja"], [name])
    assert account["time_zone"] == "Europe/Warsaw" and "email" not in account
    assert not (visitor.works() or bot.works() or Webhook.objects.exists() or User.objects.named(name))
    assert [each["username"] for each in lucja.ok("GET", "/me/bots")["results"]] == ["Robo"]
    assert merge(lucja, visitor.token).json()["code"] == "invalid_guest_token"


def test_blocks_come_along_both_ways(lucja, visitor):
    name, victim = visitor.account["username"], registered("Victim")
    for other in ("Pest", "Bore"):
        User.objects.create_user(other)
        visitor.ok("PUT", f"/me/blocks/{other}")
    lucja.ok("PUT", "/me/blocks/Bore")
    lucja.ok("PUT", f"/me/blocks/{name}")
    visitor.ok("PUT", "/me/blocks/Łucja")
    victim.ok("PUT", f"/me/blocks/{name}")
    assert merge(lucja, visitor.token).status_code == 200
    assert sorted(map(str, Block.objects.all())) == [
        "Victim blocks Łucja",
        "Łucja blocks Bore",
        "Łucja blocks Pest",
    ]


def test_bot_accounts_come_along_within_the_cap_and_unblocked(lucja, visitor, monkeypatch):
    monkeypatch.setattr(bot_accounts, "MAX_PER_OWNER", 1)
    lucja.ok("POST", "/me/bots", {"username": "Own"})
    bot = Bearer(visitor.ok("POST", "/me/bots", {"username": "Robo"})["token"])
    lucja.ok("PUT", "/me/blocks/Robo")
    assert merge(lucja, visitor.token).json()["code"] == "too_many_bot_accounts"
    assert visitor.works() and bot.works()
    lucja.ok("DELETE", "/me/bots/Own")
    assert merge(lucja, visitor.token).status_code == 200 and not Block.objects.exists()


def test_both_identities_must_be_proved(lucja, visitor):
    for token in (
        "fp_wrong",
        registered("Other").token,
        lucja.token,
        visitor.personal("play", "account").token,
    ):
        assert merge(lucja, token).json()["code"] == "invalid_guest_token"
    assert merge(guest(), visitor.token).json()["code"] == "registration_required"
    assert visitor.works()
    services.suspend(User.objects.named(visitor.account["username"]))
    assert merge(lucja, visitor.token).json()["code"] == "invalid_guest_token"


def test_an_app_does_it_after_oauth(lucja, pocket_app, visitor):
    support.verify_address(lucja)
    account = merge(holder(pocket_app.pair()), visitor.token).json()
    assert account["username"] == "Łucja" and "email" not in account and not visitor.works()


def test_an_interrupted_merge_is_finished(lucja, visitor, heard):
    def fail(**details):
        signals.guest_merging.disconnect(fail)
        raise RuntimeError

    signals.guest_merging.connect(fail)
    merging = heard(signals.guest_merging)
    with pytest.raises(RuntimeError):
        take_along(user=User.objects.named("Łucja"), guest_token=visitor.token)
    User.objects.filter(is_guest=True).update(closing_since=timezone.now() - timedelta(hours=1))
    tasks.clean_up()
    assert merging == [f"{visitor.account['username']} Łucja"] and User.objects.count() == 1
