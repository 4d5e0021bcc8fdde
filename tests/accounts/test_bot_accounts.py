from datetime import timedelta

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone

from accounts import signals, tasks
from accounts.models import User
from accounts.notices.models import Webhook
from accounts.services import blocks, bot_accounts
from fivepeaks.core import shares
from tests.accounts.support import PASSWORD, REDIRECT, Bearer, guest, holder, log_in, registered

BOTS = "/me/bots"


def make(owner, name="Robo", **body):
    return Bearer(owner.ok("POST", BOTS, {"username": name, **body})["token"])


def id_of(name):
    return User.objects.named(name).pk


def test_the_life_of_a_bot_account(lucja, heard):
    closed, made = heard(signals.account_closing), lucja("POST", BOTS, {"username": "Robo"})
    bot, user = Bearer(made.json()["token"]), made.json()["user"]
    assert (made.status_code, user["bot_account"], user["is_guest"]) == (201, True, False)
    assert bot.ok("GET", "/me") == user and not lucja.ok("GET", "/me")["bot_account"]
    [listed] = lucja.ok("GET", BOTS)["results"]
    assert listed.items() >= user.items() and lucja.ok("GET", "/me/export")["bot_accounts"] == [listed]

    hook = bot.ok("POST", "/me/webhooks", {"url": "https://hook.test/"})
    assert shares.split(Webhook.objects.get(pk=hook["id"]).share)[1] == str(id_of("Łucja"))
    renewed = Bearer(lucja.ok("POST", f"{BOTS}/{user['id']}/token")["token"])
    assert (bot.works(), renewed.works(), Webhook.objects.exists()) == (False, True, False)

    lucja.ok("DELETE", f"{BOTS}/robo")
    assert (renewed.works(), closed, lucja.ok("GET", BOTS)["results"]) == (False, ["Robo"], [])


def test_it_takes_what_a_personal_token_takes(lucja, pocket_app):
    make(guest(), "Guests-own")
    make(lucja)
    app = holder(pocket_app.pair(scope="read account"))
    for lent in (lucja.personal("account"), app):
        for path in (BOTS, f"{BOTS}/Robo/token"):
            assert lent.refused("POST", path, {"username": "R2"}) == (403, "sign_in_required")
            assert lent.refused("POST", path, {"username": "R2", "password": "no"}) == (403, "wrong_password")
    assert app.refused("DELETE", f"{BOTS}/Robo") == (403, "first_party_only")
    assert make(lucja.personal("account"), "R2", password=PASSWORD).works()


def test_what_a_bot_may_not_do(lucja, pocket_app):
    bot = make(lucja)
    body = {"password": PASSWORD, "new_password": PASSWORD, "username": "R2", "email": "a@example.org"}
    body |= {"name": "x", "scopes": ["read"], "redirect_uris": [REDIRECT], "guest_token": guest().token}
    for path in (BOTS, "/me/tokens", "/apps", "/me/password", "/me/delete", "/me/merge"):
        assert bot.refused("POST", path, body) == (403, "not_for_bots"), path
    assert bot.refused("PUT", "/me/email", body) == (403, "not_for_bots")
    assert bot.refused("POST", "/me/upgrade", body) == (403, "sign_in_required")
    assert bot.refused("DELETE", f"{BOTS}/Robo")[0] == 404
    page = Client().post(pocket_app.url(), {"step": "site", "token": bot.token}, follow=True)
    assert "You are signed in as" not in page.text
    User.objects.filter(username="Robo").update(password=User.objects.named("Łucja").password)
    assert log_in("Robo").status_code == 401


def test_a_repeat_with_its_key_gives_the_same_account_and_token(lucja):
    key = {"HTTP_IDEMPOTENCY_KEY": "k1"}
    first, again = (lucja.ok("POST", BOTS, {"username": "Robo"}, **key) for _ in range(2))
    assert first == again and Bearer(first["token"]).works()
    assert lucja.refused("POST", BOTS, {"username": "R2"}, **key) == (422, "idempotency_key_reused")
    assert guest().refused("POST", BOTS, {"username": "Robo"}, **key) == (409, "username_taken")
    lucja.ok("POST", f"{BOTS}/Robo/token")
    assert lucja.refused("POST", BOTS, {"username": "Robo"}, **key) == (409, "username_taken")


def test_the_cap(lucja):
    for number in range(bot_accounts.MAX_PER_OWNER):
        make(lucja, f"Robo{number}")
    assert lucja.refused("POST", BOTS, {"username": "More"}) == (409, "too_many_bot_accounts")
    lucja.ok("DELETE", f"{BOTS}/Robo0")
    make(lucja, "More")


def test_a_keyed_repeat_is_answered_when_the_rate_is_used_up(lucja, settings):
    settings.RATES = settings.RATES | {"signups": "1/day"}
    first, again = (lucja.ok("POST", BOTS, {"username": "Robik"}, HTTP_IDEMPOTENCY_KEY="k") for _ in range(2))
    assert first["token"] == again["token"]
    assert lucja.refused("POST", BOTS, {"username": "Robocik"}) == (429, "rate_limited")


def test_bots_use_their_owners_rate_limits(lucja, settings):
    one, other, stranger = make(lucja), make(lucja, "R2"), guest()
    settings.RATES = {**settings.RATES, "exports": "2/hour"}
    statuses = [caller("GET", "/me/export").status_code for caller in (one, other, lucja, one, stranger)]
    assert statuses == [200, 200, 429, 429, 200]


def test_a_new_password_revokes_the_bots_tokens(lucja):
    bot = make(lucja)
    lucja.ok("POST", "/me/password", {"password": PASSWORD, "new_password": "another trail"})
    assert not bot.works() and len(lucja.ok("GET", BOTS)["results"]) == 1


def test_they_go_with_their_owner(lucja, heard):
    closed = heard(signals.account_closing)
    make(lucja)
    lucja.ok("POST", "/me/delete", {"password": PASSWORD})
    assert closed == ["Robo", "Łucja"] and not User.objects.exists()


def test_they_go_with_an_owner_whom_release_1_deleted(db):
    owner = User.objects.create_user("Ala")
    User.objects.create_user("Robo", owner=owner)
    with connection.cursor() as cursor:
        cursor.execute("DELETE FROM accounts_user WHERE id = %s", [owner.pk])
    assert User.objects.get().stands_for_a_guest
    tasks.clean_up()
    assert not User.objects.exists()


@pytest.mark.parametrize(("away", "left"), [({"owner": None}, 2), ({}, 0)])
def test_a_guest_stays_while_its_bot_is_in_use(service, away, left):
    make(guest())
    User.objects.filter(**away).update(last_seen_at=timezone.now() - timedelta(days=100))
    tasks.clean_up()
    assert User.objects.count() == left


def test_a_block_of_a_person_covers_their_bots_and_that_of_a_bot_only_itself(lucja, heard):
    rival, blocked = registered("Rival"), heard(signals.user_blocked)
    make(lucja), make(lucja, "R2"), make(rival, "Enemy")

    def shunned(name):
        return {user.username for user in User.objects.filter(pk__in=blocks.blocked_ids(id_of(name)))}

    rival.ok("PUT", "/me/blocks/Robo")
    assert (shunned("Enemy"), shunned("Robo"), shunned("Łucja")) == ({"Robo"}, {"Rival", "Enemy"}, set())
    assert blocked == ["Rival Robo", "Enemy Robo"]
    rival.ok("PUT", "/me/blocks/Łucja")
    assert (shunned("Enemy"), shunned("R2")) == ({"Łucja", "Robo", "R2"}, {"Rival", "Enemy"})
    assert blocks.blocked_between(id_of("R2"), [id_of("Robo"), id_of("Enemy")])
    assert not blocks.blocked_between(id_of("R2"), [id_of("Robo"), id_of("Łucja")])
    assert lucja.refused("PUT", "/me/blocks/Robo") == (400, "invalid_request")
