import time
from types import SimpleNamespace

import pytest
from django.core import signing
from django.test import Client

from accounts.models import User
from accounts.notices.models import Delivery
from accounts.notices.services import unsubscribe
from tests.accounts.support import (
    PASSWORD,
    anyone,
    guest,
    link_in,
    log_in,
    new_mail,
    registered,
    verify_address,
)

pytestmark = pytest.mark.usefixtures("service")


def propose(person, address):
    person.ok("PUT", "/me/email", {"email": address, "password": PASSWORD})
    [letter] = new_mail()
    return letter


def reset_links(address="lucja@example.org"):
    new_mail()
    anyone.ok("POST", "/password-resets", {"email": address})
    return [link_in(letter) for letter in new_mail()]


def test_an_address_counts_only_once_its_button_is_pressed(lucja):
    letter = propose(lucja, " Lucja@Żółw.example.ORG ")
    address = "Lucja@xn--w-uga1v8h.example.org"
    assert letter.to == [address]
    assert address in Client().get(link_in(letter)).text
    me = lucja.ok("GET", "/me")
    assert (me["pending_email"], "email" in me, reset_links(address)) == (address, False, [])
    for _twice in range(2):
        assert "is confirmed" in Client().post(link_in(letter)).text
    user = User.objects.get()
    assert (user.email, user.pending_email, user.reachable) == (address, "", True)


def test_only_the_latest_address_can_be_confirmed_and_the_old_one_is_told(lucja):
    verify_address(lucja)
    typo, meant = propose(lucja, "typo@example.org"), propose(lucja, "meant@example.org")
    assert Client().post(link_in(typo)).status_code == 400
    assert User.objects.get().email == "lucja@example.org"
    Client().post(link_in(meant))
    assert [letter.to for letter in new_mail()] == [["lucja@example.org"]]
    lucja.ok("DELETE", "/me/email")
    assert Client().post(link_in(meant)).status_code == 400
    assert "email" not in lucja.ok("GET", "/me")


def test_changing_the_password_drops_a_pending_address(lucja):
    letter = propose(lucja, "thief@example.org")
    lucja.ok("POST", "/me/password", {"password": PASSWORD, "new_password": "another one"})
    assert Client().post(link_in(letter)).status_code == 400


@pytest.mark.parametrize(
    "address",
    [
        "nobody",
        "a@b",
        "a@example.org\nBcc: b@example.org",
        "a@example.org, b@example.org",
        "a@[127.0.0.1]",
        "a@..",
    ],
)
def test_a_bad_address_is_refused(lucja, address):
    assert lucja("PUT", "/me/email", {"email": address, "password": PASSWORD}).json()["field"] == "email"


def test_a_reset_link_works_once_signs_out_everywhere_and_is_not_kept(lucja):
    verify_address(lucja)
    [link] = reset_links("LUCJA@example.org")
    assert not any("code=" in str(row.facts) for row in Delivery.objects.all())
    assert "Łucja" in Client().get(link).text
    assert "8 to 128" in Client().post(link, {"password": "short"}).text
    assert lucja.works()
    assert Client().post(link, {"password": "another one"}).status_code == 200
    assert Client().post(link, {"password": "a third one"}).status_code == 400
    assert (lucja.works(), log_in(password="another one").status_code) == (False, 201)
    assert [letter.subject for letter in new_mail()] == ["Your Five Peaks password was changed"]


def test_a_reset_link_dies_with_its_hour_or_its_address(lucja, monkeypatch):
    verify_address(lucja)
    [link] = reset_links()
    with monkeypatch.context() as later:
        later.setattr(signing, "time", SimpleNamespace(time=lambda: time.time() + 3601))
        assert Client().get(link).status_code == 400
    assert Client().get(link).status_code == 200
    verify_address(lucja, "new@example.org")
    assert Client().get(link).status_code == 400


def test_a_link_serves_only_its_own_page(lucja):
    link = link_in(propose(lucja, "lucja@example.org"))
    for wrong in (link.replace("verify-email", "reset-password"), link[:-4], "/verify-email?code=%00ż:a:b"):
        assert Client().post(wrong, {"password": "another one"}).status_code == 400


def test_no_reply_tells_whether_an_address_is_known(lucja):
    verify_address(lucja)
    pages = [Client().post("/forgot-password", {"email": f"{name}@example.org"}) for name in ("lucja", "no")]
    assert pages[0].text == pages[1].text
    assert (len(new_mail()), reset_links("no@example.org")) == (1, [])
    verify_address(registered("Ola"))
    verify_address(guest())
    assert len(reset_links()) == 3


def test_mail_to_one_address_is_limited_wherever_it_is_asked_from(settings):
    settings.RATES = {**settings.RATES, "mail": "2/hour"}
    body = {"email": "victim@example.org"}
    resets = [anyone("POST", "/password-resets", body, REMOTE_ADDR=f"192.0.2.{n}") for n in range(3)]
    assert [reply.status_code for reply in resets] == [204, 204, 429]
    assert [guest()("PUT", "/me/email", body).status_code for _ in range(3)] == [200, 200, 429]


def test_a_server_without_mail_says_so(settings):
    settings.MAIL_ENABLED = False
    body = {"email": "a@example.org"}
    assert guest().refused("PUT", "/me/email", body) == (409, "mail_not_configured")
    assert anyone.refused("POST", "/password-resets", body) == (409, "mail_not_configured")


def test_mailed_pages_link_to_the_site_in_the_accounts_language(lucja, monkeypatch):
    verify_address(lucja)
    lucja.ok("PATCH", "/me", {"language": "pl"})
    links = [*reset_links(), link_in(propose(lucja, "new@example.org")), "/forgot-password?ui_locales=pl-PL"]
    links.append(unsubscribe.link(User.objects.get(), "your_turn"))
    for days in (0, 4):
        monkeypatch.setattr(
            signing, "time", SimpleNamespace(time=lambda days=days: time.time() + days * 86400)
        )
        for link in links:
            page = Client().get(link, headers={"Accept-Language": "en"})
            assert (page["Content-Language"], '<html lang="pl">' in page.text) == ("pl", True)
            assert 'href="/">Przejdź do' in page.text
    assert '<html lang="en">' in Client().get("/forgot-password").text
