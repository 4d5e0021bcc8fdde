import pytest

from accounts import tokens
from accounts.models import User
from accounts.tokens import apps_access
from tests.accounts.support import App, holder, registered

pytestmark = pytest.mark.usefixtures("service")


def test_a_personal_token_is_scoped_listed_and_revoked(lucja):
    script = lucja.personal("read")
    assert script.refused("PATCH", "/me", {}) == (403, "insufficient_scope")
    newest, oldest = lucja.ok("GET", "/me/tokens")["results"]
    assert [newest[key] for key in ("kind", "name", "scopes", "current")] == [
        "personal",
        "script",
        ["read"],
        False,
    ]
    assert (oldest["kind"], oldest["current"], "name" in oldest) == ("sign_in", True, False)
    assert registered("Ola").refused("DELETE", f"/me/tokens/{newest['id']}") == (404, "not_found")
    assert lucja.refused("DELETE", f"/me/tokens/{10**30}") == (404, "not_found")
    assert script.works()
    lucja.ok("DELETE", f"/me/tokens/{newest['id']}")
    assert not script.works()


@pytest.mark.parametrize(
    ("change", "field"),
    [({"scopes": []}, "scopes"), ({"scopes": ["admin"]}, "scopes[0]"), ({"name": "a\nb"}, "name")],
)
def test_a_bad_personal_token_is_refused(lucja, change, field):
    assert lucja("POST", "/me/tokens", {"name": "a", "scopes": ["read"], **change}).json()["field"] == field


def test_personal_tokens_are_limited(lucja, monkeypatch):
    monkeypatch.setattr(tokens.bearer, "MAX_PERSONAL", 1)
    lucja.personal("read")
    assert lucja.refused("POST", "/me/tokens", {"name": "b", "scopes": ["read"]}) == (409, "too_many_tokens")


def test_an_app_is_listed_once_and_shut_out_on_every_device(lucja, pocket_app):
    phone, tablet = pocket_app.pair(scope="read"), pocket_app.pair(scope="play")
    makers, user = pocket_app.pair("Maker"), User.objects.named("Łucja")
    [listed] = lucja.ok("GET", "/me/authorizations")["results"]
    assert (listed["id"], listed["owner"], listed["scopes"]) == (pocket_app.id, "Maker", ["read", "play"])
    assert user.reachable and len(apps_access.authorised_app_ids(user.pk)) == 1

    lucja.ok("DELETE", f"/me/authorizations/{pocket_app.id}")
    assert (holder(phone).works(), pocket_app.refresh(tablet).status_code) == (False, 400)
    assert lucja.ok("GET", "/me/authorizations")["results"] == apps_access.authorised_app_ids(user.pk) == []
    assert holder(makers).works()


def test_an_app_that_may_not_read_is_told_nothing(lucja, pocket_app):
    pocket_app.pair(scope="play")
    assert apps_access.authorised_app_ids(User.objects.named("Łucja").pk) == []


@pytest.mark.parametrize(
    ("path", "queries"), [("/me/tokens", 2), ("/me/authorizations", 3), ("/apps", 2), ("/me/blocks", 2)]
)
def test_lists_are_paged_at_a_constant_cost(lucja, django_assert_num_queries, path, queries):
    for number in range(4):
        registered(f"user{number}")
        lucja.ok("PUT", f"/me/blocks/user{number}")
        lucja.personal("read")
        App(lucja).pair()
    with django_assert_num_queries(queries):
        page = lucja.ok("GET", f"{path}?limit=3")
    rest = lucja.ok("GET", page["next"].partition("/api/v1")[2])
    assert page["results"] + rest["results"] == lucja.ok("GET", path)["results"]
