import base64
import hashlib
from datetime import timedelta
from threading import Event

import pytest
from django.db import connection
from django.test import Client
from django.utils import timezone
from oauth2_provider.models import AccessToken, Application, Grant, RefreshToken
from oauth2_provider.oauth2_validators import OAuth2Validator

from accounts import tasks
from accounts.models import GrantedScope, User
from accounts.tokens import apps_access
from tests.accounts.support import PASSWORD, App, holder, post_form
from tests.races import together

pytestmark = pytest.mark.usefixtures("lucja")


def ago(**span):
    return timezone.now() - timedelta(**span)


def basic(name, secret):
    return "Basic " + base64.b64encode(f"{name}:{secret}".encode()).decode()


def test_no_secret_is_stored_as_it_is(lucja):
    app = App(lucja, confidential=True)
    first = app.pair()
    second = app.refresh(first).json()
    secrets = [PASSWORD, lucja.token, lucja.personal("read").token, app.secret]
    secrets += [pair[kind] for pair in (first, second) for kind in ("access_token", "refresh_token")]
    with connection.cursor() as cursor:
        stored = ""
        for table in connection.introspection.table_names():
            cursor.execute(f'SELECT * FROM "{table}"')
            stored += repr(cursor.fetchall())
    assert app.id in stored
    assert [secret for secret in secrets if secret in stored] == []


@pytest.mark.parametrize(
    "change",
    [
        {"code_verifier": "w" * 50},
        {"code_verifier": None},
        {"code_verifier": "ż"},
        {"redirect_uri": "https://app.example.org/other"},
        {"client_id": None},
        {"client_id": "a\0"},
        {"client_secret": "invented"},
        {"grant_type": "password", "username": "Łucja", "password": PASSWORD},
        {"grant_type": "client_credentials"},
        {"grant_type": "openid"},
    ],
)
def test_a_wrong_exchange_gives_no_token(pocket_app, change):
    reply = pocket_app.exchange(pocket_app.code(), **change)
    assert reply.status_code in (400, 401) and reply.json()["error"]
    assert not RefreshToken.objects.exists()


def test_a_code_works_once_briefly_and_for_its_own_app(lucja, pocket_app):
    code = pocket_app.code()
    assert App(lucja).exchange(code).json()["error"] == "invalid_grant"
    assert pocket_app.exchange(code, scope="account", user="1").json()["scope"] == "read play"
    assert pocket_app.exchange(code).json()["error"] == "invalid_grant"
    late = pocket_app.code()
    Grant.objects.update(expires=ago(seconds=1))
    assert pocket_app.exchange(late).json()["error"] == "invalid_grant"


@pytest.mark.django_db(transaction=True)
def test_a_race_for_one_code_gives_one_pair(pocket_app):
    code = pocket_app.code()
    replies = together(*[lambda: pocket_app.exchange(code)] * 5)
    assert sorted(reply.status_code for reply in replies) == [200, 400, 400, 400, 400]
    assert RefreshToken.objects.count() == 1
    assert not RefreshToken.objects.filter(revoked=None).exists()


@pytest.mark.django_db(transaction=True)
def test_racing_refreshes_leave_one_live_pair(pocket_app):
    pair = pocket_app.pair()
    replies = together(*[lambda: pocket_app.refresh(pair)] * 2)
    assert {reply.status_code for reply in replies} <= {200, 400}
    assert [holder(reply.json()).works() for reply in replies if reply.status_code == 200].count(True) == 1


@pytest.mark.django_db(transaction=True)
def test_a_refresh_that_is_overtaken_while_it_is_checked_is_not_taken_for_theft(pocket_app, monkeypatch):
    pair, checking, overtaken = pocket_app.pair(), Event(), Event()
    check = OAuth2Validator.validate_refresh_token

    def slowly(*args, **kwargs):
        if not checking.is_set():
            checking.set()
            overtaken.wait(0.5)  # In vain, if the rival has to wait its turn.
        return check(*args, **kwargs)

    def overtake():
        checking.wait(30)
        reply = pocket_app.refresh(pair)
        overtaken.set()
        return reply

    monkeypatch.setattr(OAuth2Validator, "validate_refresh_token", slowly)
    replies = together(lambda: pocket_app.refresh(pair), overtake)
    assert [holder(reply.json()).works() for reply in replies if reply.status_code == 200].count(True) == 1


@pytest.mark.parametrize("confidential", [True, False])
def test_an_app_may_name_itself_by_http_basic(lucja, confidential):
    app = App(lucja, confidential=confidential)
    form = {"grant_type": "refresh_token", "refresh_token": app.pair()["refresh_token"]}
    for wrong in (basic(app.id, "wrong"), basic("a\0", "b"), "Basic żż", "Basic ="):
        assert post_form("/oauth/token", form, HTTP_AUTHORIZATION=wrong).status_code == 401
    reply = post_form("/oauth/token", form, HTTP_AUTHORIZATION=basic(app.id, app.secret or ""))
    assert (reply.status_code, reply["Cache-Control"]) == (200, "no-store")


def test_a_secret_is_kept_as_a_quick_hash_that_cannot_stand_in_for_it(lucja):
    app = App(lucja, confidential=True)
    stored = Application.objects.get().client_secret
    assert stored == hashlib.sha256(app.secret.encode()).hexdigest()
    assert app.exchange(app.code(), client_secret=stored).json()["error"] == "invalid_client"


def test_a_confidential_app_needs_its_secret(lucja):
    app = App(lucja, confidential=True)
    assert app.exchange(app.code(), client_secret=None).json()["error"] == "invalid_client"


def test_json_is_refused_with_the_reason():
    reply = Client().post("/oauth/token", {"grant_type": "refresh_token"}, "application/json")
    assert "x-www-form-urlencoded" in reply.json()["error_description"]


def test_a_refresh_rotates_and_cannot_widen_the_scope(pocket_app):
    first = pocket_app.pair()
    assert pocket_app.refresh(first, scope="read account").json()["error"] == "invalid_scope"
    second = pocket_app.refresh(first).json()
    assert (holder(first).works(), holder(second).works()) == (False, True)
    assert second["refresh_token"] != first["refresh_token"]


def test_a_refresh_whose_reply_was_lost_can_be_sent_again(lucja, pocket_app):
    first = pocket_app.pair()
    lost, lost_again, received = (pocket_app.refresh(first).json() for _ in range(3))
    assert [holder(pair).works() for pair in (lost, lost_again, received)] == [False, False, True]
    assert pocket_app.refresh(received).json()["scope"] == "read play"


def test_a_spent_refresh_token_that_comes_back_later_ends_that_sign_in(pocket_app):
    first, elsewhere = pocket_app.pair(), pocket_app.pair()
    second = pocket_app.refresh(first).json()
    RefreshToken.objects.exclude(revoked=None).update(revoked=ago(seconds=61))
    assert pocket_app.refresh(first).status_code == pocket_app.refresh(second).status_code == 400
    assert (holder(second).works(), holder(elsewhere).works()) == (False, True)


def test_an_apps_token_expires_however_much_it_is_used(pocket_app):
    pair = pocket_app.pair()
    rows = AccessToken.objects.exclude(application=None)
    expires = rows.get().expires
    rows.update(updated=ago(days=2))
    assert holder(pair).works() and rows.get().expires == expires
    rows.update(expires=ago(days=364))
    assert not holder(pair).works()
    pair = pocket_app.refresh(pair).json()
    rows.update(expires=ago(days=366))
    assert pocket_app.refresh(pair).status_code == 400


def test_a_suspended_users_app_cannot_refresh(pocket_app):
    pair = pocket_app.pair()
    User.objects.filter(username="Łucja").update(is_active=False)
    assert pocket_app.refresh(pair).json()["error"] == "invalid_grant"


@pytest.mark.parametrize("way", ["access_token", "refresh_token", "log_out"])
def test_signing_out_ends_both_tokens(pocket_app, way):
    first = pocket_app.pair()
    pair = pocket_app.refresh(first).json()
    if way == "log_out":
        holder(pair).ok("DELETE", "/tokens/current")
    else:
        assert pocket_app.post("/oauth/revoke", token=pair[way]).status_code == 200
    assert not holder(pair).works()
    assert pocket_app.refresh(first).status_code == pocket_app.refresh(pair).status_code == 400


def test_an_app_cannot_revoke_what_is_not_its_own(lucja, pocket_app):
    assert pocket_app.post("/oauth/revoke", token=lucja.token).status_code == 200
    assert lucja.works()


@pytest.mark.parametrize("refreshes", [1, 3])
def test_revoking_a_spent_refresh_token_ends_that_sign_in(lucja, pocket_app, refreshes):
    elsewhere = pocket_app.pair()
    first = last = pocket_app.pair()
    for _ in range(refreshes):
        last = pocket_app.refresh(last).json()
    assert App(lucja).post("/oauth/revoke", token=first["refresh_token"]).status_code == 200
    assert holder(last).works()
    assert pocket_app.post("/oauth/revoke", token=first["refresh_token"]).status_code == 200
    assert (holder(last).works(), holder(elsewhere).works()) == (False, True)
    assert pocket_app.refresh(first).status_code == pocket_app.refresh(last).status_code == 400


@pytest.mark.django_db(transaction=True)
def test_a_refresh_that_races_the_revocation_gains_nothing(pocket_app):
    pair = pocket_app.pair()
    together(
        lambda: pocket_app.refresh(pair),
        lambda: pocket_app.post("/oauth/revoke", token=pair["refresh_token"]),
    )
    assert not AccessToken.objects.exclude(application=None).exists()


def test_a_narrower_refresh_narrows_only_that_access_token(lucja, pocket_app):
    first = pocket_app.pair()
    narrow = pocket_app.refresh(first, scope="play").json()
    assert (narrow["scope"], holder(narrow).refused("GET", "/me")) == ("play", (403, "insufficient_scope"))
    assert lucja.ok("GET", "/me/authorizations")["results"][0]["scopes"] == ["read", "play"]
    assert apps_access.authorised_app_ids(User.objects.named("Łucja").pk)
    other = pocket_app.refresh(first, scope="read").json()  # As if the reply had been lost.
    assert pocket_app.refresh(other, scope="account").json()["error"] == "invalid_scope"
    tasks.clean_up()
    whole = pocket_app.refresh(other).json()
    assert (other["scope"], whole["scope"]) == ("read", "read play")
    lucja.ok("DELETE", f"/me/authorizations/{pocket_app.id}")
    tasks.clean_up()
    assert not GrantedScope.objects.exists()


def test_a_code_that_is_used_again_takes_its_tokens_with_it(pocket_app):
    code, elsewhere = pocket_app.code(), pocket_app.pair()
    pair = pocket_app.refresh(pocket_app.exchange(code).json()).json()
    assert pocket_app.exchange(code, code_verifier="w" * 50).json()["error"] == "invalid_grant"
    assert holder(pair).works()
    assert pocket_app.exchange(code).json()["error"] == "invalid_grant"
    assert (holder(pair).works(), holder(elsewhere).works()) == (False, True)
    assert pocket_app.refresh(pair).status_code == 400


@pytest.mark.parametrize("path", ["/oauth/token", "/oauth/revoke"])
def test_a_wrong_secret_gets_a_basic_challenge(lucja, path):
    app = App(lucja, confidential=True)
    form = {"grant_type": "refresh_token", "refresh_token": "a", "token": "a"}
    reply = post_form(path, form, HTTP_AUTHORIZATION=basic(app.id, "wrong"))
    assert (reply.status_code, reply.json()["error"]) == (401, "invalid_client")
    assert reply["WWW-Authenticate"].startswith("Basic realm=")
    right = basic(app.id, app.secret).replace("Basic", "basic")
    assert post_form(path, form, HTTP_AUTHORIZATION=right).status_code != 401
