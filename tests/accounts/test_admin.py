import pytest
from django.core.management import call_command
from django.test import Client
from oauth2_provider.models import Application

from accounts.models import User
from games.models import Player
from tests.accounts.support import PASSWORD, Bearer, holder, log_in, registered
from tests.api import ok
from tests.games.support import start

pytestmark = pytest.mark.usefixtures("service")


@pytest.fixture
def operator(service, monkeypatch):
    monkeypatch.setenv("DJANGO_SUPERUSER_PASSWORD", PASSWORD)
    call_command("createsuperuser", username="Root", interactive=False, verbosity=0)
    browser = Client()
    assert browser.post("/admin/login/", {"username": "root", "password": PASSWORD}).status_code == 302
    return browser


def test_the_admins_pages_open(operator, lucja, pocket_app):
    lucja.ok("PUT", "/me/blocks/Maker")
    user, app = User.objects.named("Łucja").pk, Application.objects.get().pk
    for page in [
        "accounts/user/?q=łucja",
        f"accounts/user/{user}/change/",
        f"accounts/user/{user}/password/",
        "accounts/block/",
        "oauth2_provider/accesstoken/?q=łucja",
        "oauth2_provider/application/",
        f"oauth2_provider/application/{app}/change/",
    ]:
        assert "Łucja" in (text := operator.get(f"/admin/{page}").text) or "Pocket Peaks" in text, page


def test_the_admin_keeps_names_unique(operator, lucja):
    form = {"password1": PASSWORD, "password2": PASSWORD, "usable_password": "true"}
    for taken in ("łUCJA", "ROOT"):
        assert operator.post("/admin/accounts/user/add/", {**form, "username": taken}).context["errors"]
    operator.post("/admin/accounts/user/add/", {**form, "username": "Żuk"})
    assert log_in("żuk").status_code == 201


def test_a_password_set_in_the_admin_signs_the_user_out(operator, lucja):
    form = {"password1": "another one", "password2": "another one", "usable_password": "true"}
    operator.post(f"/admin/accounts/user/{User.objects.named('Łucja').pk}/password/", form)
    assert (lucja.works(), log_in(password="another one").status_code) == (False, 201)


def test_revoking_a_users_tokens_covers_their_bot_accounts(operator, lucja):
    bot, bystander = Bearer(lucja.ok("POST", "/me/bots", {"username": "Robo"})["token"]), registered("Olek")
    form = {"action": "revoke_tokens", "_selected_action": User.objects.named("Łucja").pk}
    operator.post("/admin/accounts/user/", form)
    assert (lucja.works(), bot.works(), bystander.works()) == (False, False, True)


@pytest.mark.parametrize("from_the_list", [False, True])
def test_deleting_in_the_admin_closes_the_account(
    operator, ala, bartek, from_the_list, django_capture_on_commit_callbacks
):
    game = start(ala, bartek)
    Player.objects.get_or_create(user=ala.user)  # A row that its own admin refuses to delete.
    page, form = f"{ala.user.pk}/delete/", {}
    if from_the_list:
        page, form = "", {"action": "delete_selected", "_selected_action": ala.user.pk}
    with django_capture_on_commit_callbacks(execute=True):
        operator.post(f"/admin/accounts/user/{page}", {**form, "post": "yes"})
        assert ala.get("/me").status_code == 200  # Nothing happens inside the admin's transaction.
    assert not User.objects.filter(pk=ala.user.pk).exists()
    assert ok(bartek.get(game))["result"]["winners"] == [1]
    ok(bartek.get(f"{game}/record"))


def test_the_admin_deletes_an_app_with_its_tokens(operator, lucja, pocket_app):
    pair = pocket_app.pair()
    operator.post(
        f"/admin/oauth2_provider/application/{Application.objects.get().pk}/delete/", {"post": "yes"}
    )
    assert not holder(pair).works()
