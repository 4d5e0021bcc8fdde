"""The ladders, and a player's page."""

import json

from tests.web.audit import audit
from tests.web.company import ME, OPEN, answer, beat
from tests.web.visitor import page_of


def test_from_the_leaderboard_to_a_player_who_is_reported_and_blocked(visit, server):
    kinga, leon = server.user("Kinga"), server.user("Leon")
    public = beat(kinga, leon, visibility="public", title="Tarnica at dawn")
    beat(leon, kinga)
    player = visit("/#/leaderboard", leon, phone=True)
    player.sees("Leon", "tr.own")
    player.sees("marks a provisional rating")
    audit(player, "leaderboard")

    player.press("Kinga")
    player.sees(kinga.call("GET", "/users/Kinga")["rating_note"])
    player.sees("Place 1 of 2", f"a[href$='{public['id']}']")
    player.page.get_by_text("Game by game").click()
    assert player.page.locator("tbody tr").count() == 2
    audit(player, "player")
    with player.page.expect_download() as download:
        player.press("Download the records")
    records = [json.loads(line) for line in download.value.path().read_text(encoding="utf-8").splitlines()]
    assert len(records) == 2  # The private one needs the token.

    player.press("Report")
    player.page.get_by_label("What is it about?").select_option("name")
    player.type("What is wrong?", "It is my name")
    with player.page.expect_response("**/reports") as filed:
        answer(player, "Send the report")
    assert filed.value.json().items() >= {"about": "name", "username": "Kinga"}.items()

    player.press("Block")
    answer(player, "Block")
    player.sees("You have blocked this player.")
    player.page.reload()
    player.press("Unblock")
    player.sees("Invite to a game")
    assert leon.call("GET", "/me/blocks")["results"] == []


def test_a_bot_account_is_marked_and_has_its_own_ladder(visit, server):
    bot, rival = (
        server.user(f"{name}Owner").sign_in("/me/bots", username=name) for name in ("Tuptus", "Wicher")
    )
    beat(bot, rival, visibility="public")
    account = server.guest()
    game = account.call("POST", "/games", seats=[ME, OPEN, OPEN], allow_bot_accounts=True)
    bot.call("POST", f"/games/{game['id']}/join", invite=game["invite"]["code"])
    bot.call("POST", f"/games/{game['id']}/messages", text="Beep")

    visitor = visit(page_of(game), account, dark=True)
    visitor.sees("bot account", ".room-seats")
    visitor.sees("bot account", ".log")
    visitor.page.click(".room-seats a[href$=Tuptus]")
    visitor.sees("bot account", ".traits")
    visitor.sees("Wicher (bot account)", ".link-list")
    audit(visitor, "bot-account")
    visitor.press("See the bots' ladder")
    visitor.sees("bot account", "tr:has-text('Wicher')")
    for mark in account.call("GET", "/bot-ladder")["marks"]:
        visitor.sees(f"{mark['name']}{mark['rating']}", ".figure-list")
    audit(visitor, "bot-ladder")


def test_a_name_in_a_link_cannot_lead_to_another_request(visit):
    visitor = visit("/")
    for name in ["..", "%2e%2E", r"a\..\..\me", "a#b"]:
        visitor.go("/#/").sees("No account needed.")
        visitor.go(f"/#/players/{name}").sees("There is no such page.")
