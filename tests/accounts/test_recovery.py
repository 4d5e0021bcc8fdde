"""Whoever held an account keeps nothing once its password is replaced."""

import pytest
from django.test import Client
from oauth2_provider.models import AccessToken, Grant

from accounts import browsers, tokens
from accounts.models import User
from accounts.notices.models import Webhook
from accounts.services import links, login, recovery
from tests.accounts.support import PASSWORD, log_in, press, registered

pytestmark = pytest.mark.usefixtures("service")

HOOK = {"url": "https://hook.test/five"}


def reset():
    recovery.reset_password(user=User.objects.named("Łucja"), new_password="another one")


@pytest.fixture
def reset_after(monkeypatch):
    """Let a reset land in the middle of a request, just after this function has vouched for the caller."""

    def arrange(module, name):
        vouch = getattr(module, name)

        def vouch_then_reset(*args, **kwargs):
            verdict = vouch(*args, **kwargs)
            reset()
            return verdict

        monkeypatch.setattr(module, name, vouch_then_reset)

    return arrange


@pytest.mark.parametrize("by_link", [True, False])
def test_a_new_password_deletes_the_users_webhooks(lucja, by_link):
    lucja.ok("POST", "/me/webhooks", HOOK)
    registered("Ola").ok("POST", "/me/webhooks", HOOK)
    if by_link:
        reset()
    else:
        lucja.ok("POST", "/me/password", {"password": PASSWORD, "new_password": "another one"})
    assert [hook.user.username for hook in Webhook.objects.all()] == ["Ola"]


def test_a_link_outlives_quotes_put_around_the_secret_key_but_not_another_key(lucja, settings):
    user, key = User.objects.get(), settings.SECRET_KEY
    code = links.RESET_PASSWORD.url(user, recovery._reset_subject(user)).partition("code=")[2]
    settings.SECRET_KEY = f'"{key}"'
    assert recovery.user_to_reset(code) is None
    settings.SECRET_KEY_FALLBACKS = [key]
    assert recovery.user_to_reset(code) == user
    reset()
    assert recovery.user_to_reset(code) is None


def test_a_login_under_way_gets_no_token(lucja, reset_after):
    reset_after(login, "log_in")
    assert log_in().json()["code"] == "invalid_credentials"
    assert not AccessToken.objects.exists()


@pytest.mark.parametrize(
    "call",
    [
        ("POST", "/me/tokens", {"name": "mine", "scopes": ["play"]}),
        ("POST", "/me/webhooks", HOOK),
        ("PUT", "/me/email", {"email": "thief@example.org", "password": PASSWORD}),
    ],
)
def test_a_request_under_way_leaves_nothing_behind(lucja, reset_after, call):
    reset_after(tokens, "use")
    assert lucja.refused(*call) == (401, "invalid_token")
    assert not (AccessToken.objects.exists() or Webhook.objects.exists() or User.objects.get().pending_email)


def test_a_consent_under_way_gets_no_code(lucja, pocket_app, reset_after):
    browser, url = Client(), pocket_app.url()
    page = browser.post(url, {"step": "sign_in", "username": "Łucja", "password": PASSWORD}, follow=True)
    reset_after(browsers, "user_of")
    assert press(browser, url, page, "allow").status_code == 401
    assert not Grant.objects.exists()
