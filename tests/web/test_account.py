"""Everything under /me has a screen."""

import json
import re

from tests.accounts.support import CHALLENGE, VERIFIER, query_of
from tests.servers import Remote, eventually
from tests.web.audit import audit
from tests.web.visitor import AGAINST_A_BOT, PASSWORD
from tools.sinks import WebhookSink


def secret_shown(visitor, label):
    secret = visitor.page.locator("dialog").get_by_label(label).input_value()
    visitor.press("Close")
    return secret


def status_with(server, token):
    return Remote(server.url).get("/me", headers={"Authorization": f"Bearer {token}"}).status_code


def agree(visitor, name):
    """Presses a button, and then the same in the question that it asks."""
    visitor.press(name)
    visitor.page.locator("dialog").get_by_role("button", name=name, exact=True).click()


def test_settings_vacation_and_blocks(visit, server):
    me, rival = server.user("Halina"), server.user("Henryk")
    seats = [{"kind": "me"}, {"kind": "user", "username": "Henryk"}]
    game = me.call("POST", "/games", seats=seats, allow_vacation=False, title="No rest")
    rival.call("POST", f"/games/{game['id']}/join")
    player = visit("/#/account", me, phone=True)
    player.press("Go on vacation")
    player.sees("Your clocks are paused")
    player.sees("No rest", within=".account .games")
    audit(player, "account")
    player.page.get_by_label("Time zone").select_option("Europe/Warsaw")
    player.sees("Saved.")

    player.page.get_by_role("link", name="Other players").click()
    player.page.get_by_label("Who may invite me").select_option("nobody")
    player.type("Player's name", "henryk")
    agree(player, "Block")
    player.sees("Henryk", within=".entry-list")
    audit(player, "account-people")
    account = me.call("GET", "/me")
    assert (account["time_zone"], account["invitations_from"]) == ("Europe/Warsaw", "nobody")
    player.press("Unblock")
    player.sees("You have blocked nobody.")


def test_mail_goes_through_a_real_server_and_a_refusal_is_shown(visit, server, smtp):
    me = server.user("Irena")
    me.call("PATCH", "/me", language="pl")
    player = visit("/#/account/notices", me, phone=True, dark=True)

    def propose(address):
        player.type("E-mail address", address)
        player.type("Present password", PASSWORD)
        player.press("Send a confirmation link")

    player.page.get_by_label("E-mail: Invitations", exact=True).uncheck()
    eventually(lambda: not me.call("GET", "/me/notifications")["email"]["invitation"])
    smtp.refusals.append("550 5.1.1 No such mailbox")
    propose("irnea@example.org")
    player.sees("The mail server refused irnea@example.org")
    assert "Follow the link" not in player.page.inner_text("main")
    audit(player, "account-notices")

    propose("irena@example.org")
    player.sees("Follow the link that we are sending to irena@example.org")
    letter = smtp.wait_for(lambda mail: mail["To"] == "irena@example.org", 60)
    player.page.goto(re.search(r"http\S+", letter.get_content())[0])
    player.press("Potwierdź")  # The account's language, though the browser's is English.
    player.page.locator("form").wait_for(state="detached")
    player.page.wait_for_load_state()
    audit(player, "mailed-page")
    player.page.locator("footer a").click()
    player.sees("Play against bots")
    player.go("/#/account/notices").sees("Mail goes to irena@example.org")

    player.go("/#/sign-in").press("Forgot your password?")
    player.type("E-mail address", "irena@example.org")
    player.press("Send the link")
    smtp.wait_for(
        lambda mail: mail["To"] == "irena@example.org" and "reset-password" in mail.get_content(), 60
    )


def test_tokens_webhooks_and_bot_accounts(visit, server):
    me = server.user("Jurek")
    player = visit("/#/account/developers", me, phone=True)
    player.press("New token")
    player.type("What it is for", "My script")
    player.page.get_by_label("Play as me").check()
    player.press("Create the token")
    player.sees("Copy it now")
    audit(player, "account-secret")
    token = secret_shown(player, "Token")
    player.sees("See my games · Play as me")
    assert status_with(server, token) == 200

    with WebhookSink() as hooks:
        player.press("Add a webhook")
        player.type("Address", hooks.url)
        player.press("Add")
        hooks.secret = secret_shown(player, "Signing secret")
        player.press("Deliveries")
        player.press("Send a test")
        hooks.wait_for(lambda call: call.payload["type"] == "test", 60)
        player.sees("test: ", within="dialog")
        player.press("Close")
    audit(player, "account-developers")
    agree(player, "Remove")
    player.sees("You have no webhook.")
    agree(player, "Revoke")
    player.sees("You have no personal token.")
    assert status_with(server, token) == 401

    player.go("/#/account/bots").type("Bot's name", "Jurek-bot")
    player.press("Create the bot account")
    first = secret_shown(player, "Token")
    agree(player, "New token")
    second = secret_shown(player, "Token")
    assert (status_with(server, first), status_with(server, second)) == (401, 200)
    audit(player, "account-bots")
    agree(player, "Delete")
    player.sees("You have no bot account.")


def test_an_app_is_registered_let_in_and_revoked(visit, server):
    me = server.user("Kasia")
    elsewhere = Remote(server.url).sign_in("/tokens", username="Kasia", password=PASSWORD)
    player = visit("/#/account/developers", me)
    back = f"{server.url}/healthz"
    player.press("Register an app")
    player.type("App's name", "Pocket")
    player.page.get_by_label("Redirect URIs").fill("nonsense")
    player.page.get_by_label("It runs on a server").check()
    player.press("Register")
    player.sees("Give a whole URI", within=".complaint")
    player.page.get_by_label("Redirect URIs").fill(f"{back}\n")
    player.press("Register")
    secret = secret_shown(player, "client_secret")
    player.page.get_by_text("Pocket").click()
    client_id = player.page.get_by_label("client_id").input_value()
    audit(player, "account-apps", axe=False)

    asked = f"response_type=code&code_challenge={CHALLENGE}&code_challenge_method=S256&client_id={client_id}"
    player.go(f"/oauth/authorize?{asked}").press("Allow")
    player.page.wait_for_url("**/healthz?*")
    form = {
        "grant_type": "authorization_code",
        "code": query_of(player.page.url)["code"],
        "code_verifier": VERIFIER,
    }
    token = (
        Remote(server.url)
        .post(f"{server.url}/oauth/token", form, auth=(client_id, secret))
        .json()["access_token"]
    )

    player.go("/#/account/security").sees("by Kasia")
    audit(player, "account-security")
    agree(player, "Revoke")
    player.sees("No app has access")
    agree(player, "Log it out")
    player.page.get_by_text("Another device").wait_for(state="detached")
    assert (status_with(server, token), status_with(server, elsewhere.token)) == (401, 401)
    player.overlook("400", "404")


def test_the_data_is_downloaded_and_the_account_deleted(visit, server):
    me = server.user("Leszek")
    game = me.call("POST", "/games", **AGAINST_A_BOT)
    player = visit("/#/account/data", me, phone=True, polish=True, dark=True)
    with player.page.expect_download() as saved:
        player.press("Pobierz moje dane")
    assert json.loads(saved.value.path().read_bytes())["play"]["games"][0]["game"]["id"] == game["id"]
    audit(player, "account-data")

    player.press("Usuń konto")
    player.page.fill("dialog [name=password]", "not this one")
    player.press("Usuń na zawsze")
    player.page.locator("[name=password][aria-invalid]").wait_for()
    assert status_with(server, me.token) == 200
    player.page.fill("dialog [name=password]", PASSWORD)
    player.press("Usuń na zawsze")
    player.sees("Twoje konto zostało usunięte.")
    assert (status_with(server, me.token), player.page.evaluate("localStorage.length")) == (401, 0)
    player.overlook("403", "401")
