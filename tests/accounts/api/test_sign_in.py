import unicodedata

import pytest
from django.test import Client

from accounts import services
from accounts.models import User, names, passwords
from tests.accounts.support import PASSWORD, Bearer, anyone, guest, holder, log_in, registered
from tests.races import together

pytestmark = pytest.mark.usefixtures("service")


def register(username, password=PASSWORD, **extra):
    return anyone("POST", "/users", {"username": username, "password": password}, **extra)


def test_a_guest_gets_a_token_and_a_name_that_nobody_can_choose():
    made = anyone.ok("POST", "/guests", HTTP_ACCEPT_LANGUAGE="pl-PL")
    assert Bearer(made["token"]).ok("GET", "/me") == made["user"]
    assert (made["user"]["is_guest"], made["user"]["language"]) == (True, "pl")
    assert register(made["user"]["username"]).status_code == 400
    assert log_in(made["user"]["username"]).status_code == 401


def test_a_guest_name_that_is_taken_is_drawn_again(monkeypatch):
    monkeypatch.setattr(names, "for_guest", iter(["guest-1", "guest-1", "guest-2"]).__next__)
    assert [services.create_guest().username for _ in range(2)] == ["guest-1", "guest-2"]


@pytest.mark.parametrize("typed", ["ŻÓŁW", "żółw", "  Żółw\u00a0", unicodedata.normalize("NFD", "żÓłW")])
def test_a_name_is_the_same_however_it_is_typed(typed):
    registered(" Żółw ")
    assert log_in(typed).json()["user"]["username"] == "Żółw"
    assert register(typed).json()["code"] == "username_taken"


@pytest.mark.parametrize(
    "name",
    ["", "a", "a" * 41, "a b", "a\0b", "<b>", "a/b", "..", "\u0410nna", "an\u200bna", "Guest_12", 12, None],
)
def test_a_bad_name_is_refused_by_its_field(name):
    reply = register(name)
    assert (reply.status_code, reply.json()["field"], User.objects.count()) == (400, "username", 0)


@pytest.mark.parametrize("name", ["a\0", "\ud800", "", "x" * 5000])
def test_looking_up_an_impossible_name_finds_nobody(name):
    assert User.objects.named(name) is None


@pytest.mark.parametrize("password", ["1234567", "x" * 129, 12345678, "abcdefg\0"])
def test_a_bad_password_is_refused_by_its_field(password):
    assert register("Ola", password).json()["field"] == "password"


def test_a_password_keeps_its_spaces_but_not_its_unicode_form():
    register("Ola", unicodedata.normalize("NFD", " zażółć gęślą "))
    assert log_in("Ola", " zażółć gęślą ").status_code == 201
    assert log_in("Ola", unicodedata.normalize("NFD", " zażółć gęślą ")).status_code == 201
    assert log_in("Ola", "zażółć gęślą").status_code == 401


def test_the_real_hasher_is_argon2id(settings):
    settings.PASSWORD_HASHERS = ["accounts.models.passwords.Hasher"]
    registered()
    assert User.objects.get().password.startswith("argon2$argon2id$v=19$m=19456,t=2,p=1$")
    assert log_in().status_code == 201


@pytest.mark.django_db(transaction=True)
def test_a_race_for_one_name_has_one_winner():
    replies = together(*[lambda name=name: register(name) for name in ["Żuk", "żuk", "ŻUK", "żUK"]])
    assert sorted(reply.status_code for reply in replies) == [201, 409, 409, 409]


def test_a_wrong_name_and_a_wrong_password_look_alike(lucja):
    assert log_in("Nobody").json() == log_in(password="wrong").json()
    assert log_in("Nobody").json()["code"] == "invalid_credentials"


def test_logging_out_revokes_that_token_alone(lucja):
    phone = Bearer(log_in().json()["token"])
    phone.ok("DELETE", "/tokens/current")
    assert phone.refused("GET", "/me") == (401, "invalid_token")
    assert lucja.works()


def test_a_suspended_user_is_locked_out(lucja):
    User.objects.update(is_active=False)
    assert (lucja.works(), log_in().status_code, User.objects.named("Łucja")) == (False, 401, None)


def test_a_stranger_shuts_out_only_their_own_address(lucja, settings):
    settings.RATES = {**settings.RATES, "failed_logins_per_name": "16/hour"}
    for name in ("Łucja", "Nobody"):
        guesses = [log_in(name, "wrong", REMOTE_ADDR="192.0.2.1").status_code for _ in range(20)]
        assert guesses == [401] * 15 + [429] * 5
    assert log_in(REMOTE_ADDR="192.0.2.1").status_code == 429
    assert log_in().status_code == 201


def test_a_new_password_lifts_the_limits(lucja, settings):
    settings.RATES = {**settings.RATES, "failed_logins": "1/hour", "failed_logins_per_name": "1/hour"}
    assert [log_in(password="wrong").status_code, log_in().status_code] == [401, 429]
    lucja.ok("POST", "/me/password", {"password": PASSWORD, "new_password": "another one"})
    assert log_in(password="another one").status_code == 201


def test_failures_are_counted_for_a_name_across_addresses_and_doors(lucja, pocket_app, settings):
    settings.RATES = {**settings.RATES, "failed_logins_per_name": "10/hour"}
    User.objects.update(is_staff=True)
    wrong = {"username": "ŁUCJA", "password": "wrong"}
    for attempt in range(8):
        assert log_in(**wrong, REMOTE_ADDR=f"192.0.2.{attempt}").status_code == 401
    assert Client().post(pocket_app.url(), {"step": "sign_in", **wrong}).status_code == 400
    assert "correct username" in Client().post("/admin/login/", wrong).text

    right = {"username": "Łucja", "password": PASSWORD}
    assert int(log_in()["Retry-After"]) > 0
    assert Client().post(pocket_app.url(), {"step": "sign_in", **right}).status_code == 429
    assert "Too many requests" in Client().post("/admin/login/", right).text
    assert log_in("Maker").status_code == 201
    assert lucja.works()


def test_attempts_are_counted_for_an_address_across_names(settings):
    settings.RATES = {**settings.RATES, "logins": "3/minute"}
    assert [log_in(f"name{n}").status_code for n in range(4)] == [401, 401, 401, 429]
    assert log_in(REMOTE_ADDR="192.0.2.1").status_code == 401


def test_good_logins_are_not_failures(lucja):
    assert {log_in().status_code for _ in range(16)} == {201}


def test_with_password_login_off_oauth_and_guests_remain(lucja, pocket_app, settings):
    settings.PASSWORD_LOGIN = False
    assert log_in().json()["code"] == register("Ola").json()["code"] == "password_login_disabled"
    assert holder(pocket_app.pair()).works()
    visitor, account = guest(), {"username": "Ola", "password": PASSWORD}
    assert visitor.refused("POST", "/me/upgrade", account) == (403, "password_login_disabled")
    assert visitor.works()


@pytest.mark.parametrize("header", ["Bearer", "Basic abc", "Bearer a b", "Bearer żó\0", "Bearer fp_unknown"])
def test_a_bad_authorization_header_is_401(header):
    reply = Client().get("/api/v1/me", headers={"Authorization": header})
    assert (reply.status_code, reply.json()["code"]) == (401, "invalid_token")


def test_huge_text_from_a_form_is_cut_before_it_is_normalised(lucja, pocket_app):
    accents = "a" + "\u0301\u0316" * 20_000
    assert len(names.key(accents)) < 2000 > len(passwords.normal_form(accents))
    typed = {"step": "sign_in", "username": accents, "password": accents}
    assert Client().post(pocket_app.url(), typed).status_code == 400
