import pytest
from django.core.management import call_command
from django.test import Client
from oauth2_provider.models import Application

from accounts.models import User
from tests.accounts.support import PASSWORD, holder, log_in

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


def test_deleting_in_the_admin_closes_the_account(operator, lucja, django_capture_on_commit_callbacks):
    with django_capture_on_commit_callbacks(execute=True):
        operator.post(f"/admin/accounts/user/{User.objects.named('Łucja').pk}/delete/", {"post": "yes"})
        assert lucja.works()
    assert not User.objects.filter(username="Łucja").exists()


def test_the_admin_deletes_an_app_with_its_tokens(operator, lucja, pocket_app):
    pair = pocket_app.pair()
    operator.post(
        f"/admin/oauth2_provider/application/{Application.objects.get().pk}/delete/", {"post": "yes"}
    )
    assert not holder(pair).works()
