from tests.web.audit import audit
from tests.web.positions import between_people
from tests.web.visitor import page_of


def test_a_rematch_asks_first_and_its_button_follows_the_offer(visit, server):
    game, host, friend = between_people(server)
    path = f"/games/{game['id']}"
    friend.call("POST", f"{path}/resign")
    player = visit(page_of(game), host, phone=True)
    player.press("Rematch")
    player.sees(f"against: {friend.username}")
    audit(player, "rematch")
    player.press("Go back")
    assert "rematch" not in host.call("GET", path)

    offer = friend.call("POST", f"{path}/rematch")
    player.sees("See the rematch", within="dialog")
    friend.call("POST", f"/games/{offer['id']}/cancel")
    player.page.locator("dialog").get_by_role("button", name="Rematch").wait_for()

    offer = friend.call("POST", f"{path}/rematch")
    player.press("See the rematch")
    player.sees("Join")
    assert host.call("GET", f"/games/{offer['id']}")["status"] == "waiting"
