"""The table on a phone: all can be read, and nothing is played by a slip."""

import time

import pytest

from tests.servers import eventually
from tests.web.audit import audit
from tests.web.positions import LATE, TWO_SITES, position, scenario
from tests.web.visitor import AGAINST_A_BOT, actions_played, page_of

#: Those of the elements that are not wholly inside the window, or whose text is cut.
CUT = """(all) => all.filter((each) => {
  const { left, top, right, bottom } = each.getBoundingClientRect();
  const isOutside = left < 0 || top < 0 || right > innerWidth || bottom > innerHeight;
  return isOutside || each.scrollHeight > each.clientHeight + 2 || each.scrollWidth > each.clientWidth + 2;
}).map((each) => each.textContent)"""
#: The names of fields whose middle part lies under a pawn.
UNDER_A_PAWN = """() => [...document.querySelectorAll(".board .field")].filter((field) => {
  const { a: scale, e: x, f: y } = field.getScreenCTM();
  return [...document.querySelectorAll(".figure")].some((figure) => {
    const { left, top, right, bottom } = figure.getBoundingClientRect();
    return Math.max(left - x, x - right, top - y, y - bottom) < 25 * scale;
  });
}).map((field) => field.ariaLabel)"""


@pytest.fixture
def me(server):
    return server.guest()


def version(account, game):
    return account.call("GET", f"/games/{game['id']}")["version"]


@pytest.mark.parametrize(
    ("players", "look"),
    [
        (2, {"phone": True, "polish": True}),
        (5, {"phone": True, "dark": True}),
        (2, {"dark": True}),
        (5, {"polish": True}),
    ],
    ids=["phone-pl", "phone-dark", "desktop-dark", "desktop-pl"],
)
def test_a_late_position_is_legible_and_whole(visit, me, players, look, request):
    name = f"late-{request.node.callspec.id}"
    game = position(me, *LATE[players])
    player = visit(page_of(game), me, **look)
    page = player.page
    player.settle()
    audit(player, name)
    assert page.locator(".board.far").count() == 0
    assert page.locator(".hand .card").count() == len(set(game["seats"][game["your_seat"]]["hand"])) > 6
    assert page.locator(".hand .card, .hand .name").evaluate_all(CUT) == []
    assert page.evaluate(UNDER_A_PAWN) == []

    for card in ["bicycle", "discovery", "learning", "camp"]:
        player.click(f"[data-card={card}]")
        audit(player, f"{name}-{card}", axe=False)
        assert page.locator(".question, .card-text:visible").evaluate_all(CUT) == []
        player.click(".asking [data-key=close]")
    for tab in page.locator(".tabs button").all()[::-1]:
        tab.click()
        audit(player, f"{name}-{tab.get_attribute('data-key')}", axe=look.get("phone", False))
    player.click(".zoom [data-key=fit]")
    audit(player, f"{name}-whole-map", axe=False)
    player.click("[data-key=hiker-1]:visible")
    audit(player, f"{name}-hiker")


def test_far_destinations_are_compared_and_tapped(visit, me):
    game = position(me, *LATE[2])
    player = visit(page_of(game), me, phone=True)
    page = player.page
    for card in ["bicycle", "paraglider"]:
        moves = [action for action in game["prompt"]["actions"] if action["card"] == card]
        player.tap(f"[data-card={card}]")
        names = page.locator(".destination b").all_inner_texts()
        assert sorted(names) == sorted(move["target_name"] for move in moves)
        assert page.locator(".destination").evaluate_all(CUT) == []
        assert page.locator(".map").bounding_box()["height"] > 250  # With the longest lesson open.
        audit(player, f"destinations-{card}", axe=card == "bicycle")
        if card == "bicycle":
            player.press("Put back")

    player.tap(f"[data-key='to {moves[-1]['target']}']")
    player.sees(moves[-1]["target_name"], within=".peek h2")
    audit(player, "destination-inspected")
    player.tap(".peek .choice")
    player.pawn_is_on(0, moves[-1]["target"])
    player.tap("[data-key=played]")
    player.sees("Paraglider", within=".peek")


def test_a_hint_to_go_far_shows_where(visit, me):
    game = position(me, *LATE[2])
    ride = next(action for action in game["prompt"]["actions"] if action.get("target_name") == "K7")
    player = visit(page_of(game), me, phone=True)
    hint = {"plans": [{"actions": [ride], "reason": "Why not?", "win_chance": 0.001}]}
    player.page.route("**/hint", lambda route: route.fulfill(json=hint))
    player.tap("[data-key=hint]")
    player.sees("Chance to win: <1%")
    assert player.page.locator(".destination.suggested b").inner_text() == "K7"
    ring, whole = (player.page.locator(each).bounding_box() for each in (".suggested .ring", ".map"))
    assert 0 < ring["x"] < whole["width"] and 0 < ring["y"] - whole["y"] < whole["height"]


def test_a_card_is_read_before_it_is_bought(visit, me):
    player = visit("/#/help", me, phone=True)
    for name, card in [("buy", None), ("play_card", "learning")]:  # The first follows Lookout.
        game = scenario(me, name)
        buy = next(action for action in game["prompt"]["actions"] if action["kind"] == "buy")
        player.go(page_of(game)).sees(game["prompt"]["text"], within=".dock")
        if card:
            player.tap(f"[data-card={card}]")
        player.sees(buy["text"], within=".decision")
        player.tap(f"[data-action='{buy['id']}']")
        player.sees(buy["text"], within=".peek")
        audit(player, f"read-first-{name}", axe=False)
        player.tap(".peek [data-key=close]")
        assert version(me, game) == game["version"]

    player.tap(".tabs [data-key=market]")
    player.tap(".panorama")
    player.page.locator(".peek .obstacle").wait_for()
    audit(player, "panorama-inspected")
    player.tap(".peek [data-key=close]")
    player.tap(".ware.available")
    bought = player.page.locator(".peek .choice").get_attribute("data-action")
    player.tap(".peek .choice")
    assert actions_played(me, game["id"])[-1] == bought


def test_a_lesson_gives_way_to_the_cards_on_offer(visit, me):
    player = visit(page_of(position(me, *LATE[2])), me, phone=True, polish=True)
    lesson = player.page.locator(".lesson")
    lesson.wait_for()
    player.tap("[data-card=learning]")
    assert player.page.locator(".on-offer").count() > 5
    assert player.page.locator(".map").bounding_box()["height"] > 220
    player.tap(".asking [data-key=close]")
    assert lesson.is_visible()


def test_two_sites_for_a_peak_bear_the_names_on_their_buttons(visit, me):
    game = position(me, *TWO_SITES)
    player = visit(page_of(game), me, phone=True)
    player.settle()
    peaks = [action for action in game["prompt"]["actions"] if action["kind"] == "add_peak"]
    lit = player.page.locator(".place-names .lit").all_text_contents()
    assert sorted(lit) == sorted(peak["target_name"] for peak in peaks) and len(set(lit)) == 2
    for peak in peaks:
        player.sees(f"Add a peak at {peak['target_name']}", within=f".choice[data-action='{peak['id']}']")
    audit(player, "two-sites", axe=False)


def test_goods_that_lie_come_first_and_leaving_them_is_warned_of(visit, me):
    game = scenario(me, "arrival")
    player = visit(page_of(game), me, phone=True)
    assert player.page.locator(".choice").first.get_attribute("data-action") == "pick_up:berry:2"
    player.tap("[data-action=collect]")
    player.sees("You are leaving goods behind.")
    audit(player, "leaving-goods", axe=False)
    assert version(me, game) == game["version"]


def test_a_double_tap_or_enter_twice_does_nothing_for_good(visit, me):
    game = scenario(me, "trade")
    player = visit(page_of(game), me, phone=True)
    page, previews = player.page, []
    page.on(
        "request", lambda sent: "/preview" in sent.url and previews.append(sent.post_data_json["actions"])
    )
    player.settle()
    box = page.locator("[data-action='trade:0']").bounding_box()
    finger = [{"x": box["x"] + 20, "y": box["y"] + 20}]
    tools, began = page.context.new_cdp_session(page), time.time()
    for step, kind in enumerate(["touchStart", "touchEnd"] * 2):
        # By their stamps the taps are 0.12 s apart, however long the first takes to be answered.
        touch = {"type": kind, "touchPoints": [] if step % 2 else finger, "timestamp": began + step * 0.06}
        tools.send("Input.dispatchTouchEvent", touch)
        if step == 1:
            page.locator("[data-key=undo]").wait_for()
            player.settle()
    player.tap("[data-key=undo]")
    assert previews == [["trade:0"]]

    page.locator("[data-action='trade:1']").focus()
    for _ in range(4):
        page.keyboard.press("Enter")
        player.settle()
    assert {action for actions in previews[1:] for action in actions} == {"trade:1"}
    assert version(me, game) == game["version"]


def test_a_field_is_inspected_a_card_put_back_and_a_warning_kept(visit, me):
    game = me.call("POST", "/games", **AGAINST_A_BOT)
    player = visit(page_of(game), me, phone=True)
    page = player.page
    player.tap("[data-card=walk]")
    player.tap("[data-action='walk:-1,0']")
    player.sees("Gives 1 × mushroom", within=".peek")
    player.pawn_is_on(0, "0,1")
    player.tap(".peek [data-key=close]")
    player.tap("[data-card=walk]")
    assert page.locator(".card[aria-pressed=true]").count() == 0
    player.tap("[data-card=learning]")
    player.sees("You still need", within=".peek")
    audit(player, "card-inspected")
    player.tap(".peek [data-key=close]")

    player.tap("[data-card=discovery]")
    for _ in range(2):
        player.click("[data-action='discovery:tile:1,0']")
        page.get_by_label("Don't warn me before revealing").check()
        audit(player, "reveal", axe=False)
        player.press("Go back")
    player.press("Game menu")
    assert not page.get_by_label("Don't warn me before revealing").is_checked()
    audit(player, "game-menu")
    assert version(me, game) == game["version"]


def test_an_unsent_turn_outlasts_a_reload_and_a_lost_connection(visit, me):
    game = me.call("POST", "/games", **AGAINST_A_BOT)
    player = visit("/#/help", me, phone=True)
    page = player.page
    page.route(f"**/games/{game['id']}?*", lambda route: route.abort())
    player.go(page_of(game)).sees("No connection. Trying again…")
    page.unroute(f"**/games/{game['id']}?*")
    player.click("[data-action='walk:-1,0']")
    page.reload()
    player.pawn_is_on(0, "-1,0")
    player.sees("Collect", within=".choices")

    page.context.set_offline(True)
    page.click("[data-action=collect]")
    player.sees("Your move is queued")
    audit(player, "move-queued")
    assert actions_played(me, game["id"]) == []
    page.context.set_offline(False)
    player.sees("Round 2")
    assert actions_played(me, game["id"]) == ["walk:-1,0", "collect"]

    # With no answer at all, the game is as last seen, and a move on the map can still be made.
    now = me.call("GET", f"/games/{game['id']}")
    giving = {field["id"] for field in now["board"]["fields"] if "gain" in field}
    march = next(
        each for each in now["prompt"]["actions"] if each["card"] == "march" and each["target"] in giving
    )
    player.go("/#/help").sees("Controls")
    page.context.set_offline(True)
    player.go(page_of(game)).sees("No connection", within=".status")
    player.click("[data-card=march]")
    player.click(f"[data-action='{march['id']}']")
    player.pawn_is_on(0, march["target"])
    audit(player, "offline-move", axe=False)
    player.press("Queue this move")
    page.context.set_offline(False)
    eventually(lambda: page.evaluate("true") and len(actions_played(me, game["id"])) > 2)
    player.sees("Collect", within=".choices")
    assert actions_played(me, game["id"])[2:] == [march["id"]]
    player.forgive("net::ERR_")
