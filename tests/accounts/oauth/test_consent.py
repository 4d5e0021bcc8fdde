import pytest
from django.test import Client
from oauth2_provider.models import Grant

from tests.accounts.support import PASSWORD, REDIRECT, App, holder, press, query_of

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
