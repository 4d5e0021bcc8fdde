"""A webhook lasts no longer than the personal token that made it."""

import pytest
from django.db import connection
from django.utils import timezone
from oauth2_provider.models import AccessToken

from accounts import tasks, tokens
from accounts.models import PersonalToken
from accounts.notices.models import Delivery, Webhook
from accounts.notices.sending import courier
from accounts.notices.services import endpoints
from tests.races import together

HOOK = {"url": "https://hook.test/"}


@pytest.fixture
def script(lucja):
    return lucja.personal("account")


@pytest.mark.parametrize("end", ["logs out", "is revoked", "expires"])
def test_it_goes_with_its_token_and_others_stay(lucja, script, end):
    kept = [person.ok("POST", "/me/webhooks", HOOK)["id"] for person in (lucja, lucja.personal("account"))]
    script.ok("POST", "/me/webhooks", HOOK)
    token_id = tokens.use(script.token)[1].pk
    if end == "logs out":
        script.ok("DELETE", "/tokens/current")
    elif end == "is revoked":
        lucja.ok("DELETE", f"/me/tokens/{token_id}")
    else:
        AccessToken.objects.filter(pk=token_id).update(expires=timezone.now())
        tasks.clean_up()
    assert [hook["id"] for hook in lucja.ok("GET", "/me/webhooks")["results"]] == kept


def test_it_outlives_a_sign_in(lucja):
    lucja.ok("POST", "/me/webhooks", HOOK)
    lucja.ok("DELETE", "/tokens/current")
    assert Webhook.objects.count() == 1


def test_it_gets_nothing_once_the_previous_release_has_revoked_its_token(script, work):
    script.ok("POST", f"/me/webhooks/{script.ok('POST', '/me/webhooks', HOOK)['id']}/test")
    AccessToken.objects.all().delete()
    with connection.cursor() as cursor:
        cursor.execute(f"DELETE FROM {PersonalToken._meta.db_table}")
    work()
    assert Delivery.objects.get().outcome == "not_wanted"
    courier.prune()
    assert not Webhook.objects.exists()


def test_a_request_under_way_adds_none_after_the_revocation(script, monkeypatch):
    token_id = tokens.use(script.token)[1].pk
    monkeypatch.setattr(endpoints, "checked_url", lambda url: tokens.revoke(token_id) or url)
    assert script.refused("POST", "/me/webhooks", HOOK) == (401, "invalid_token")


@pytest.mark.django_db(transaction=True)
def test_a_race_with_the_revocation_leaves_none(script):
    together(
        *[lambda: script("POST", "/me/webhooks", HOOK)] * 4, lambda: script.ok("DELETE", "/tokens/current")
    )
    assert not Webhook.objects.exists()


def test_the_export_shows_what_is_kept_of_the_callers_address(lucja):
    lucja.ok("POST", "/me/webhooks", HOOK)
    [kept] = lucja.ok("GET", "/me/export")["notices"]["address_hashes"]
    assert Webhook.objects.get().share.startswith(f"{kept}/")
