"""The client asks for little, and still shows everything."""

from urllib.parse import parse_qs, urlsplit

import pytest

from tests.servers import eventually
from tests.web.visitor import AGAINST_A_BOT, actions_played, page_of

OVERLOADED = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"code": "service_unavailable"}}
LABELS = "(all) => all.map((each) => each.ariaLabel)"


@pytest.fixture
def me(server):
    return server.guest()


def overhear(visitor):
    """A list that gains the last part of the path, and the query, of each request to the API."""
    asked = []

    def note(request):
        if "/api/" in (url := urlsplit(request.url)).path:
            asked.append((url.path.rpartition("/")[2], parse_qs(url.query)))

    visitor.page.on("request", note)
    return asked


def test_a_round_is_played_with_lean_calls_alone(visit, me):
    game = me.call("POST", "/games", seats=[{"kind": "me"}, *[{"kind": "bot"}] * 3], shuffle_seats=False)
    player = visit("/", me)
    player.sees("Your turn")
    with player.page.expect_response("**/seen"):
        player.go(page_of(game))
    asked = overhear(player)
    with player.page.expect_response("**/preview?*") as preview:
        player.click("[data-action='walk:-1,0']")
    assert "board" not in preview.value.json()
    player.click("[data-action=collect]")
    player.sees("Round 2")

    now = me.call("GET", f"/games/{game['id']}")
    for seat in now["seats"][1:]:
        player.sees(f"{seat['name']} plays", within=".recent")
        player.pawn_is_on(seat["seat"], seat["position"])
    places = now["board"]["fields"] + now["board"]["sites"]
    printed = player.page.locator(".place-names text").all_text_contents()
    assert sorted(printed) == sorted(place["name"] for place in places)
    assert player.page.get_by_role("img", name=f"{places[0]['name']} (").count() == 1
    of_the_game = [(name, query) for name, query in asked if name not in ("games", "seen")]
    assert {name for name, _ in of_the_game} <= {"preview", "moves", game["id"]}
    assert all(int(query["since"][0]) >= game["version"] for _, query in of_the_game)


def test_undo_restores_a_board_that_a_preview_changed(visit, me):
    game = me.call("POST", "/practice-games", scenario="harvest")
    player = visit(page_of(game), me)
    player.settle()
    lying = player.page.get_by_role("img", name="Lying here")
    before = lying.evaluate_all(LABELS)
    player.press("Game menu")
    player.page.get_by_label("Ask me to confirm each turn").check()
    player.press("Close")
    with player.page.expect_response("**/preview?*") as preview:
        player.click("[data-action^=harvest]")
    assert preview.value.json()["board"] != game["board"]
    assert lying.evaluate_all(LABELS) != before
    player.press("Undo")
    assert lying.evaluate_all(LABELS) == before


def test_unseen_clears_on_another_device(visit, me):
    game = me.call("POST", "/games", **AGAINST_A_BOT)
    laptop = visit("/", me)
    laptop.sees(f"{game['version']} new events", within=".games")
    assert laptop.page.locator(".seated b").all_inner_texts() == ["0", "0"]
    asked = overhear(laptop)

    phone = visit("/#/help", me)
    with phone.page.expect_response("**/seen"):
        phone.go(page_of(game))
    laptop.page.evaluate("dispatchEvent(new Event('focus'))")
    laptop.page.locator(".news").wait_for(state="detached")
    assert asked
    assert all("changed_since" in query for name, query in asked if name == "games")

    me.call("POST", f"/games/{game['id']}/resign")
    laptop.sees("Finished")
    assert laptop.page.locator(".games a").count() == 1


def test_a_spectator_waits_for_the_game(visit, me):
    game = me.call("POST", "/games", **AGAINST_A_BOT, visibility="public")
    spectator = visit("/#/help")
    with spectator.page.expect_request(f"**/games/{game['id']}?since={game['version']}&*wait=*"):
        spectator.go(page_of(game))
    me.call("POST", f"/games/{game['id']}/moves", version=game["version"], actions=["walk:-1,0"])
    spectator.pawn_is_on(0, "-1,0")


def test_overload_is_waited_out(visit, me):
    player = visit("/#/help", me)
    for address in ["**/api/v1/games", "**/moves?*"]:
        player.page.route(address, lambda route: route.fulfill(**OVERLOADED), times=1)
    player.go("/#/").press("Play against bots")
    player.click("[data-card=camp]")
    player.click("[data-action='camp:rest']")
    assert eventually(lambda: actions_played(me, player.game_id)) == ["camp:rest"]
    assert player.page.locator("#toasts").inner_text() == ""
    player.forgive("503")
