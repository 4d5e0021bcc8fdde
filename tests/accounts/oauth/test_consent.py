import re
from html import unescape

import pytest
from django.test import Client
from django.utils.html import escape
from oauth2_provider.models import Grant

from accounts.models import User
from tests.accounts.support import PASSWORD, REDIRECT, App, Bearer, guest, holder, press, query_of

pytestmark = pytest.mark.usefixtures("service")


def signed_in(url, username="Łucja"):
    browser = Client()
    browser.post(url, {"step": "sign_in", "username": username, "password": PASSWORD})
    return browser


def test_a_newcomer_signs_up_allows_the_app_and_the_app_acts_for_them(pocket_app):
    metadata = Client().get("/.well-known/oauth-authorization-server").json()
    browser, url = Client(enforce_csrf_checks=True), pocket_app.url(prompt="create")
    assert metadata["authorization_endpoint"] == metadata["issuer"] + url.partition("?")[0]

    taken = press(browser, url, browser.get(url), "sign_up", username="maker", password=PASSWORD)
    assert "This name is taken" in taken.text
    url = press(browser, url, taken, "sign_up", username="Żaneta", password=PASSWORD)["Location"]
    page = browser.get(url)
    assert all(text in page.text for text in ["Pocket Peaks", "Żaneta", "Maker", "app.example.org", "resign"])
    assert "e-mail" not in page.text
    assert page["X-Frame-Options"] == "DENY"

    back = press(browser, url, page, "allow")["Location"]
    answer = query_of(back)
    assert back.startswith(f"{REDIRECT}?")
    assert (answer["state"], answer["iss"]) == ("a b&c", metadata["issuer"])
    pair = pocket_app.exchange(answer["code"]).json()
    assert (pair["scope"], pair["token_type"], pair["expires_in"]) == ("read play", "Bearer", 3600)
    assert holder(pair).ok("GET", "/me")["username"] == "Żaneta"
    assert holder(pair).refused("GET", "/me/export") == (403, "insufficient_scope")
    assert browser.get("/api/v1/me").status_code == 401


@pytest.mark.parametrize(
    ("registered", "asked"),
    [
        ("org.example.peaks:/done", "org.example.peaks:/done"),
        ("org.example.peaks://done", "org.example.peaks://done"),
        ("http://127.0.0.1/done", "http://127.0.0.1:49152/done"),
        ("http://[::1]/done", "http://[::1]:49152/done"),
        ("http://localhost:3000/done?a=1", "http://localhost:5173/done?a=1"),
    ],
)
def test_native_apps_are_sent_back_too(lucja, registered, asked):
    app = App(lucja, redirect_uris=[registered])
    app.redirect_uri = asked
    back = app.consent()
    assert back.startswith(asked)
    assert app.exchange(query_of(back)["code"]).status_code == 200


def test_the_defaults_are_the_only_redirect_uri_and_the_least_scope(lucja, pocket_app):
    code = pocket_app.code(scope=None, redirect_uri=None, state=None)
    assert pocket_app.exchange(code, redirect_uri=None).json()["scope"] == "read"


def test_denying_tells_the_app_and_grants_nothing(lucja, pocket_app):
    answer = query_of(signed_in(pocket_app.url()).post(pocket_app.url(), {"step": "deny"})["Location"])
    assert (answer["error"], answer["state"], Grant.objects.count()) == ("access_denied", "a b&c", 0)


def test_only_the_account_that_the_page_named_can_allow(lucja, pocket_app):
    url = pocket_app.url()
    browser = signed_in(url)
    page = browser.get(url)
    browser.post(url, {"step": "sign_out"})
    assert press(browser, url, page, "allow")["Location"].startswith("/oauth/")
    assert browser.post(url, {"step": "allow"})["Location"].startswith("/oauth/")
    assert press(signed_in(url, "Maker"), url, page, "allow")["Location"].startswith("/oauth/")
    assert not Grant.objects.exists()


def test_a_form_from_another_site_is_refused(lucja, pocket_app):
    browser = Client(enforce_csrf_checks=True)
    browser.cookies = signed_in(pocket_app.url()).cookies
    reply = browser.post(pocket_app.url(), {"step": "allow", "account": lucja.ok("GET", "/me")["id"]})
    assert (reply.status_code, "has expired" in reply.text, Grant.objects.count()) == (403, True, 0)


def test_changing_the_password_signs_browsers_out(lucja, pocket_app):
    browser = signed_in(pocket_app.url())
    lucja.ok("POST", "/me/password", {"password": PASSWORD, "new_password": "another one"})
    assert 'value="allow"' not in browser.get(pocket_app.url()).text


@pytest.mark.parametrize(
    ("change", "offers_way_back"),
    [
        ({"client_id": "unknown"}, False),
        ({"client_id": "a\0"}, False),
        ({"redirect_uri": "https://other.example.org/done"}, False),
        ({"redirect_uri": f"{REDIRECT}/more"}, False),
        ({"redirect_uri": "https://app.example.org:99999/done"}, False),
        ({"state": "x" * 3000}, False),
        ({"response_type": "token"}, True),
        ({"response_type": "code token"}, True),
        ({"response_type": "none"}, True),
        ({"scope": "admin"}, True),
        ({"scope": " "}, True),
        ({"code_challenge": None}, True),
        ({"code_challenge": "ż" * 43}, True),
        ({"code_challenge_method": "plain"}, True),
        ({"code_challenge_method": None}, True),
    ],
)
def test_a_faulty_request_is_explained_and_never_redirected(lucja, pocket_app, change, offers_way_back):
    browser = signed_in(pocket_app.url())
    reply = browser.post(pocket_app.url(**change), {"step": "allow", "account": lucja.ok("GET", "/me")["id"]})
    assert (reply.status_code, Grant.objects.count()) == (400, 0)
    assert (f'href="{REDIRECT}?error=' in reply.text) == offers_way_back


def test_peoples_text_stays_text(lucja):
    url = App(lucja, name="<script>x</script>").url()
    wrong = Client().post(url, {"step": "sign_in", "username": '"><script>\0', "password": "\0"})
    for page in (wrong, signed_in(url).get(url)):
        assert "<script>" not in page.text and "&lt;script&gt;" in page.text


@pytest.mark.parametrize(
    "start",
    [
        "com.example.app://?",
        "com.example.app:///done?",
        "Com.Example.App:/?",
        "https://a.example/?b=%7e+%20&c&",
    ],
)
def test_every_answer_goes_to_the_uri_as_it_was_registered(lucja, start):
    app = App(lucja, redirect_uris=[start[:-1]])
    assert app.consent().startswith(f"{start}code=")
    assert Client().post(app.url(), {"step": "deny"})["Location"].startswith(f"{start}error=access_denied")
    assert f'href="{escape(start)}error=' in Client().get(app.url(scope="admin")).text


def test_no_page_that_a_popup_can_reach_cuts_it_from_its_opener(lucja, pocket_app, settings):
    url = pocket_app.url()
    replies = [
        Client().get(url),
        Client().get("/forgot-password"),
        Client().get(pocket_app.url(scope="admin")),
        Client().post(url, {"step": "deny"}),
        Client(enforce_csrf_checks=True).post(url),
    ]
    settings.RATES = {**settings.RATES, "requests": "1/minute"}
    replies.append(Client().get(url))
    assert [reply.status_code for reply in replies] == [200, 200, 400, 302, 403, 429]
    assert {reply["Cross-Origin-Opener-Policy"] for reply in replies} == {"unsafe-none"}
    assert Client().get("/admin/login/")["Cross-Origin-Opener-Policy"] == "same-origin"


def can_allow(browser, url):
    return 'value="allow"' in browser.get(url).text


def by_token(url, person):
    browser = Client()
    browser.post(url, {"step": "site", "token": person.token})
    return browser


def test_logging_out_of_the_site_signs_the_consent_page_out(lucja, pocket_app):
    url = pocket_app.url()
    browser, elsewhere = signed_in(url), signed_in(url)
    assert browser.delete("/api/v1/tokens/current").status_code == 401
    assert can_allow(browser, url)
    browser.delete("/api/v1/tokens/current", headers={"Authorization": f"Bearer {lucja.token}"})
    assert (can_allow(browser, url), can_allow(elsewhere, url)) == (False, True)


@pytest.mark.parametrize(
    ("path", "name", "stays"),
    [("tokens", "Łucja", True), ("tokens", "Maker", False), ("users", "Ola", False)],
)
def test_the_next_person_to_sign_in_to_the_site_signs_it_out_too(lucja, pocket_app, path, name, stays):
    browser = signed_in(pocket_app.url())
    browser.post(f"/api/v1/{path}", {"username": name, "password": PASSWORD}, "application/json")
    assert can_allow(browser, pocket_app.url()) == stays


def test_a_guest_that_becomes_an_account_signs_it_out_too(lucja, pocket_app):
    browser, login = signed_in(pocket_app.url()), {"username": "Ola", "password": PASSWORD}
    headers = {"Authorization": f"Bearer {guest().token}"}
    assert browser.post("/api/v1/me/upgrade", login, "application/json", headers=headers).status_code == 200
    assert not can_allow(browser, pocket_app.url())


def test_after_use_another_account_neither_form_falls_back_on_the_sites_sign_in(lucja, pocket_app):
    url = pocket_app.url()
    assert 'id="site"' in Client().get(url).text
    browser = by_token(url, lucja)
    page = browser.post(url, {"step": "sign_out"}, follow=True)
    for step in ("sign_in", "sign_up", "sign_in"):
        assert f'value="{step}"' in page.text and 'id="site"' not in page.text
        other_form = re.search(r'secondary" href="(.*?)"', page.text)[1]
        page = browser.get("/oauth/authorize" + unescape(other_form))


def test_the_sites_token_needs_the_pages_own_form(lucja, pocket_app):
    browser = Client(enforce_csrf_checks=True)
    assert browser.post(pocket_app.url(), {"step": "site", "token": lucja.token}).status_code == 403
    assert not can_allow(browser, pocket_app.url())


def test_the_sites_token_stands_for_the_password_while_it_lives_but_not_in_the_admin(lucja, pocket_app):
    User.objects.update(is_staff=True, is_superuser=True)
    url = pocket_app.url()
    browser = by_token(url, lucja)
    page = browser.get(url)
    code = query_of(press(browser, url, page, "allow")["Location"])["code"]
    assert holder(pocket_app.exchange(code).json()).ok("GET", "/me")["username"] == "Łucja"
    assert browser.get("/admin/").status_code == 302
    lucja.ok("DELETE", "/tokens/current")
    assert press(browser, url, page, "allow")["Location"].startswith("/oauth/")


def test_no_other_token_stands_for_the_password(lucja, pocket_app):
    lent = [lucja.personal("read", "play", "account"), holder(pocket_app.pair())]
    for person in [*lent, guest(), Bearer("unknown\0"), Bearer("")]:
        assert not can_allow(by_token(pocket_app.url(), person), pocket_app.url())
