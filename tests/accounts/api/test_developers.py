import pytest

from accounts.oauth import registry
from tests.accounts.support import REDIRECT, App, guest, holder, registered

pytestmark = pytest.mark.usefixtures("service")

NEW = {"name": "Pocket Peaks", "redirect_uris": [REDIRECT]}


def test_an_app_is_made_changed_and_deleted(lucja):
    app = App(lucja)
    pair = app.pair()
    changed = lucja.ok("PATCH", f"/apps/{app.id}", {"name": "Szczyty"})
    assert (changed["name"], changed["redirect_uris"], app.secret) == ("Szczyty", [REDIRECT], None)
    assert lucja.ok("GET", "/apps")["results"] == [changed] == [lucja.ok("GET", f"/apps/{app.id}")]
    assert lucja.refused("POST", f"/apps/{app.id}/secret") == (409, "public_app")
    lucja.ok("DELETE", f"/apps/{app.id}")
    assert not holder(pair).works()


def test_a_secret_is_shown_once_and_can_be_replaced(lucja):
    app = App(lucja, confidential=True)
    pair = app.pair()
    assert "client_secret" not in lucja.ok("GET", f"/apps/{app.id}")
    secret = lucja.ok("POST", f"/apps/{app.id}/secret")["client_secret"]
    assert app.refresh(pair).json()["error"] == "invalid_client"
    assert app.refresh(pair, client_secret=secret).status_code == 200


@pytest.mark.parametrize(("method", "tail"), [("PATCH", ""), ("DELETE", ""), ("POST", "/secret")])
def test_neither_a_stranger_nor_another_app_can_change_an_app(lucja, pocket_app, method, tail):
    path = f"/apps/{App(lucja, confidential=True).id}{tail}"
    assert registered("Ola").refused(method, path, {}) == (404, "not_found")
    assert holder(pocket_app.pair(scope="account")).refused(method, path, {}) == (403, "first_party_only")


def test_who_cannot_register_an_app(lucja, pocket_app, monkeypatch):
    assert guest().refused("POST", "/apps", NEW) == (403, "registration_required")
    assert holder(pocket_app.pair(scope="account")).refused("POST", "/apps", NEW) == (403, "first_party_only")
    monkeypatch.setattr(registry, "MAX_APPS", 0)
    assert lucja.refused("POST", "/apps", NEW) == (409, "too_many_apps")


@pytest.mark.parametrize(
    "uri",
    [
        "http://example.org/done",
        "http://127.0.0.1.example.org/",
        "javascript:alert(1)",
        "data:text/html,hi",
        "https://example.org/#done",
        "https://a@example.org/",
        "https://*.example.org/",
        "https://example.org/a https://other.example.org/",
        "https://example.org:99999/",
        "https://[/",
        "https:///done",
        "/done",
        "https://example.org/" + "a" * 400 + "\\",
    ],
)
def test_an_unsafe_redirect_uri_is_refused(lucja, uri):
    assert lucja("POST", "/apps", {**NEW, "redirect_uris": [uri]}).json()["field"] == "redirect_uris[0]"
