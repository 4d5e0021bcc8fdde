"""The site's own web client signs in through OAuth where the API takes no password."""

import pytest
from django.test import Client
from oauth2_provider.models import Grant

from tests.accounts.support import PASSWORD, App, holder, query_of

pytestmark = pytest.mark.usefixtures("service")

TYPED = {"step": "sign_in", "username": "Łucja", "password": PASSWORD}


def metadata():
    return Client().get("/.well-known/oauth-authorization-server").json()


@pytest.fixture
def site(lucja, pocket_app, settings):
    assert (metadata()["password_login_supported"], "web_client_id" in metadata()) == (True, False)
    settings.PASSWORD_LOGIN = False
    app = App.__new__(App)
    app.id, app.secret, app.redirect_uri = metadata()["web_client_id"], None, "http://testserver/"
    return app


def test_a_password_buys_a_sign_in_token_once(site):
    browser = Client()
    assert browser.post(site.url(), {**TYPED, "password": "not this"}).status_code == 400
    code = query_of(browser.post(site.url(), TYPED)["Location"])["code"]
    assert site.exchange(code, code_verifier="w" * 50).status_code == 400
    reply = site.exchange(code).json()
    assert (reply["scope"], "refresh_token" in reply) == ("read play account", False)
    assert holder(reply).personal("read").works()
    assert holder(reply).ok("GET", "/me/authorizations")["results"] == []
    assert site.exchange(code).json()["error"] == "invalid_grant"
    assert "sessionid" not in browser.cookies


def test_being_signed_in_on_the_consent_page_is_not_enough(site, lucja, pocket_app):
    browser = Client()
    browser.post(pocket_app.url(), TYPED)
    for form in [
        {"step": "allow", "account": lucja.ok("GET", "/me")["id"]},
        {"step": "site", "token": lucja.token},
    ]:
        assert 'type="password"' in browser.post(site.url(), form).text
    assert not Grant.objects.exists()


@pytest.mark.parametrize(
    "uri", ["https://app.example.org/done", "http://testserver:81/", "http://testserver/x", ""]
)
def test_the_code_goes_to_the_site_alone(site, uri):
    reply = Client().post(site.url(redirect_uri=uri), TYPED)
    assert (reply.status_code, Grant.objects.exists()) == (400, False)


def test_it_is_no_client_while_the_api_takes_passwords(site, settings):
    Client().get(site.url())
    settings.PASSWORD_LOGIN = True
    assert Client().post(site.url(), TYPED).status_code == 400
