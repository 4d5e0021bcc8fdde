import pytest
from django.db import connection

from accounts import signals
from accounts.api import export
from accounts.models import User
from accounts.services import blocks
from tests.accounts.support import PASSWORD, App, guest, holder, log_in, registered, verify_address

pytestmark = pytest.mark.usefixtures("service")

NEW = {"username": "Ola", "password": PASSWORD}


@pytest.fixture
def listen():
    connected = []

    def connect(signal, receiver):
        signal.connect(receiver, weak=False)
        connected.append((signal, receiver))

    yield connect
    for signal, receiver in connected:
        signal.disconnect(receiver)


def test_the_language_can_be_changed(lucja):
    lucja.ok("PATCH", "/me", {"language": "pl"})
    assert lucja.ok("PATCH", "/me", {})["language"] == "pl"
    assert lucja("PATCH", "/me", {"language": "xx"}).json()["field"] == "language"


def test_the_address_is_shown_only_to_the_account_scope(lucja):
    verify_address(lucja)
    lucja.ok("PUT", "/me/email", {"email": "next@example.org", "password": PASSWORD})
    assert lucja.ok("GET", "/me")["email"] == "lucja@example.org"
    assert "@" not in lucja.personal("read", "play")("GET", "/me").text


def test_a_guest_becomes_a_full_account_and_stays_the_same_user():
    person = guest()
    before = person.ok("GET", "/me")
    assert person.ok("POST", "/me/upgrade", NEW) == {**before, "username": "Ola", "is_guest": False}
    assert person.works()
    assert log_in("ola").json()["user"]["id"] == before["id"]
    assert person.refused("POST", "/me/upgrade", NEW) == (409, "already_registered")


def test_a_refused_upgrade_leaves_the_guest():
    registered("OLA")
    person = guest()
    assert person.refused("POST", "/me/upgrade", NEW) == (409, "username_taken")
    assert person.ok("GET", "/me")["is_guest"]


def test_changing_the_password_revokes_every_other_token(lucja, pocket_app):
    script, pair, code = lucja.personal("read"), pocket_app.pair(), pocket_app.code()
    change = {"password": PASSWORD, "new_password": "another one"}
    assert lucja.refused("POST", "/me/password", {**change, "password": "no"}) == (403, "wrong_password")
    assert script.works()
    lucja.ok("POST", "/me/password", change)
    assert [lucja.works(), script.works(), holder(pair).works()] == [True, False, False]
    assert pocket_app.refresh(pair).status_code == pocket_app.exchange(code).status_code == 400
    assert (log_in().status_code, log_in(password="another one").status_code) == (401, 201)


def test_guessing_the_password_with_a_token_is_throttled(lucja):
    statuses = [lucja("POST", "/me/delete", {"password": f"guess {n}"}).status_code for n in range(16)]
    assert statuses == [403] * 15 + [429]


def test_a_lent_token_cannot_take_the_account(lucja, pocket_app):
    for lent in [lucja.personal("account"), holder(pocket_app.pair(scope="read play account"))]:
        mint = {"name": "mine", "scopes": ["play"]}
        assert lent.refused("POST", "/me/tokens", mint) == (403, "sign_in_required")
        assert lent.refused("POST", "/me/tokens", {**mint, "password": "no"}) == (403, "wrong_password")
        assert lent("PUT", "/me/email", {"email": "a@example.org"}).json()["field"] == "password"
        assert lent("POST", "/me/delete").json()["field"] == "password"
        assert lent.ok("POST", "/me/tokens", {**mint, "password": PASSWORD})["scopes"] == ["play"]


@pytest.mark.parametrize(
    ("method", "path", "body"),
    [
        ("POST", "/me/upgrade", NEW),
        ("PUT", "/me/email", {"email": "a@example.org"}),
        ("POST", "/me/delete", {}),
    ],
)
def test_only_a_guests_first_token_stands_for_its_password(method, path, body):
    person = guest()
    assert person.personal("account").refused(method, path, body) == (403, "sign_in_required")
    person.ok(method, path, body)


def test_the_export_holds_each_section_and_no_secret(lucja, pocket_app):
    own_app, script, pair = App(lucja, confidential=True), lucja.personal("read"), pocket_app.pair()
    lucja.ok("PUT", "/me/blocks/maker")
    reply = lucja("GET", "/me/export")
    data = reply.json()
    assert data["account"] == lucja.ok("GET", "/me")
    assert [len(data[name]) for name in ("tokens", "authorizations", "apps", "blocks")] == [2, 1, 1, 1]
    assert data.keys() <= export.DataExport().fields.keys()
    for secret in (own_app.secret, script.token, pair["access_token"], User.objects.named("Łucja").password):
        assert secret not in reply.text


@pytest.mark.django_db(transaction=True)
def test_deletion_revokes_then_tells_the_games_then_deletes(lucja, pocket_app, listen):
    pair, seen = pocket_app.pair(), []

    def on_closing(user, **_):
        exists = User.objects.filter(pk=user.pk).exists()
        seen.append((connection.in_atomic_block, lucja.works(), holder(pair).works(), exists))

    listen(signals.account_closing, on_closing)
    lucja.ok("PUT", "/me/blocks/Maker")
    lucja.ok("POST", "/me/delete", {"password": PASSWORD})
    assert seen == [(False, False, False, True)]
    assert [user.username for user in User.objects.all()] == ["Maker"]


def test_a_block_keeps_both_apart_until_its_maker_lifts_it(lucja, listen):
    other, _third, seen = registered("Żuk"), registered("Ola"), []
    one, two, three = User.objects.order_by("pk").values_list("pk", flat=True)
    listen(signals.user_blocked, lambda blocker, blocked, **_: seen.append((blocker.pk, blocked.pk)))
    made = lucja.ok("PUT", "/me/blocks/żUK")
    assert seen == [(one, two)]
    assert lucja.ok("PUT", "/me/blocks/Żuk") == made
    assert (lucja.ok("GET", "/me/blocks"), other.ok("GET", "/me/blocks")) == (
        {"results": [made]},
        {"results": []},
    )
    other.ok("DELETE", "/me/blocks/Łucja")
    assert blocks.blocked_between(one, [two, three]) and blocks.blocked_between(two, [one])
    assert not blocks.blocked_between(three, [one, two])
    assert [list(blocks.blocked_ids(pk)) for pk in (one, two, three)] == [[two], [one], []]
    lucja.ok("DELETE", "/me/blocks/Żuk")
    assert not blocks.blocked_between(one, [two])


def test_blocks_that_cannot_be_made(lucja, monkeypatch):
    registered("Ola")
    assert lucja.refused("PUT", "/me/blocks/łucja") == (400, "invalid_request")
    assert lucja.refused("PUT", "/me/blocks/no%00body") == (404, "not_found")
    monkeypatch.setattr(blocks, "MAX_BLOCKS", 0)
    assert lucja.refused("PUT", "/me/blocks/Ola") == (409, "too_many_blocks")
