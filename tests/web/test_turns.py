import pytest

from tests.servers import eventually
from tests.web.audit import audit
from tests.web.visitor import AGAINST_A_BOT, PASSWORD, PHONE, actions_played, page_of


@pytest.fixture
def me(server):
    return server.guest()


@pytest.fixture
def game(me):
    return me.call("POST", "/games", **AGAINST_A_BOT)


def test_a_picked_card_lights_up_its_targets_and_undo_sends_nothing(visit, me, game):
    player = visit(page_of(game), me)
    player.click("[data-card=march]")
    lit = player.page.locator(".target").evaluate_all("all => all.map((each) => each.dataset.action)")
    assert sorted(lit) == sorted(each["id"] for each in game["prompt"]["actions"] if each["card"] == "march")

    player.click("[data-action='march:-1,-1']")
    player.pawn_is_on(0, "-1,-1")
    player.press("Undo")
    player.pawn_is_on(0, "0,1")
    assert actions_played(me, game["id"]) == []


def test_an_action_that_reveals_waits_for_consent(visit, me, game):
    player = visit(page_of(game), me)
    player.click("[data-card=discovery]")
    player.click("[data-action='discovery:tile:1,0']")
    player.sees("can no longer be undone")
    player.press("Go back")
    assert actions_played(me, game["id"]) == []

    player.click("[data-action='discovery:tile:1,0']")
    player.press("Go ahead")
    assert eventually(lambda: actions_played(me, game["id"])) == ["discovery:tile:1,0"]


def test_a_turn_can_be_held_for_confirmation(visit, me, game):
    player = visit(page_of(game), me)
    player.press("Game menu")
    player.page.get_by_label("Ask me to confirm each turn").check()
    player.press("Close")
    player.click("[data-card=camp]")
    player.click("[data-action='camp:rest']")
    assert actions_played(me, game["id"]) == []
    player.sees("you · to move", within=".hiker.active")
    player.press("Confirm turn")
    assert eventually(lambda: actions_played(me, game["id"])) == ["camp:rest"]


def test_a_turn_by_keyboard_alone(visit, me, game):
    player = visit(page_of(game), me)
    player.settle()
    keys = player.page.keyboard
    keys.press("2")
    keys.press("ArrowRight")
    second = player.page.locator(".target").nth(1).get_attribute("data-action")
    for key in ["Enter", "u", "ArrowRight", "Enter", "ArrowRight", "Enter"]:
        keys.press(key)
        player.settle()
    assert second.startswith("march:")
    assert actions_played(me, game["id"]) == [second, "collect"]


def test_a_hint_follows_the_previewed_actions(visit, me, game):
    player = visit(page_of(game), me)
    player.click("[data-action='walk:-1,0']")
    player.press("Hint")
    player.sees("Collect", within=".advice")
    player.click(".advice button")
    assert actions_played(me, game["id"]) == ["walk:-1,0", "collect"]


def test_a_move_whose_reply_is_lost_is_played_once(visit, me, game):
    def lose_the_reply(route):
        route.fetch()
        route.abort()

    player = visit(page_of(game), me)
    player.page.route("**/moves?*", lose_the_reply, times=1)
    player.click("[data-card=camp]")
    with player.page.expect_response("**/moves?*") as repeated:
        player.click("[data-action='camp:rest']")
    assert repeated.value.status == 200
    assert actions_played(me, game["id"]) == ["camp:rest"]
    player.forgive("ERR_FAILED")


def test_an_unsent_move_survives_a_reload(visit, me, game):
    player = visit(page_of(game), me)
    player.click("[data-card=camp]")
    player.lose_connection()
    player.page.click("[data-action='camp:rest']")
    player.sees("Your move is queued")
    player.page.goto("about:blank")
    player.page.context.set_offline(False)
    assert actions_played(me, game["id"]) == []

    player.go(page_of(game))
    assert eventually(lambda: actions_played(me, game["id"])) == ["camp:rest"]
    player.forgive("net::ERR_")


def test_a_move_and_a_read_are_repeated_after_a_500(visit, me, game):
    player = visit(page_of(game), me)
    player.click("[data-card=camp]")
    for address in ["**/moves?*", f"**/games/{game['id']}?*"]:
        player.page.route(address, lambda route: route.fulfill(status=500, json={"detail": "Oh."}), times=1)
    player.click("[data-action='camp:rest']")
    assert actions_played(me, game["id"]) == ["camp:rest"]
    player.sees("Round 2")
    player.forgive("500")


def test_a_move_refused_for_its_token_is_sent_after_signing_in(visit, server):
    me = server.user("Wanda", PASSWORD)
    game = me.call("POST", "/games", **AGAINST_A_BOT)
    player = visit(page_of(game), me)
    player.click("[data-card=camp]")
    refusal = {"status": 401, "json": {"code": "invalid_token", "detail": "Expired."}}
    player.page.route("**/moves?*", lambda route: route.fulfill(**refusal), times=1)
    player.page.click("[data-action='camp:rest']")
    player.type("Name", "Wanda")
    player.type("Password", PASSWORD)
    player.page.keyboard.press("Enter")
    player.sees("Round 2")
    assert actions_played(me, game["id"]) == ["camp:rest"]
    player.forgive("401")


def test_a_draft_that_is_overtaken_is_dropped_with_a_word(visit, me, game):
    player = visit(page_of(game), me)
    player.click("[data-action='walk:-1,0']")
    me.call("POST", f"/games/{game['id']}/moves", version=game["version"], actions=["camp:rest"])
    player.sees("The game moved on")
    player.pawn_is_on(0, "0,1")


def test_unknown_kinds_are_played_from_their_labels_and_confirmed(visit, me, game):
    def answer(route):
        action = {"id": "camp:rest", "kind": "yodel", "label": "Yodel <b>loudly</b>", "reveals": False}
        prompt = {"kind": "echo", "text": "Make a noise.", "actions": [action]}
        route.fulfill(json={**route.fetch().json(), "prompt": prompt})

    player = visit("/", me)
    player.page.route(f"**/games/{game['id']}?since=*", answer)
    player.go(page_of(game))
    player.sees("Make a noise.", within=".dock")
    player.press("Yodel <b>loudly</b>")
    player.sees("Your turn is ready to send.")
    assert actions_played(me, game["id"]) == []
    player.press("Confirm turn")
    player.settle()
    assert actions_played(me, game["id"]) == ["camp:rest"]


def test_every_kind_of_prompt_can_be_answered_on_a_phone(visit, me):
    player = visit("/", me, **PHONE)
    page, answered = player.page, set()
    for scenario in me.call("GET", "/scenarios")["results"]:
        if scenario.get("prompt") in (None, "play_card"):
            continue
        game = me.call("POST", "/practice-games", scenario=scenario["id"])
        player.go(page_of(game))
        player.sees(game["prompt"]["text"], within=".dock")
        offered = page.locator("[data-action]").evaluate_all("all => all.map((each) => each.dataset.action)")
        if scenario["id"] != "bury":  # Its orders are picked a card at a time.
            assert set(offered) == {action["id"] for action in game["prompt"]["actions"]}
        audit(player, f"prompt-{scenario['id']}", axe=scenario["id"] in ("buy", "bury"))
        with page.expect_response(lambda reply: reply.request.method == "POST") as sent:
            choice = page.locator(".choice[data-action]").first
            reveals = {action["id"]: action["reveals"] for action in game["prompt"]["actions"]}
            warns = reveals[choice.get_attribute("data-action")]
            opens = "on-offer" in choice.get_attribute("class")
            player.tap(".choice[data-action]")
            if opens:
                player.tap(".peek .choice")
            elif warns:
                player.press("Go ahead")
        assert sent.value.ok
        player.settle()
        answered.add(scenario["id"])
    assert len(answered) >= 12


def test_campfire_cards_are_buried_in_the_order_picked(visit, me):
    game = me.call("POST", "/practice-games", scenario="bury")
    wanted = game["prompt"]["actions"][-1]
    names = {card["id"]: card["name"] for card in me.call("GET", "/editions/bieszczady-1")["campfire_cards"]}
    player = visit(page_of(game), me)
    with player.page.expect_request(lambda request: request.method == "POST") as sent:
        player.settle()
        for card in wanted["cards"]:
            if player.page.get_by_role("button", name="Any order will do").count():
                player.press(names[card])
                player.page.keyboard.press("Escape")  # Redraws the screen, which must keep the picks.
                player.settle()
    assert sent.value.post_data_json["actions"] == [wanted["id"]]


def test_the_map_pans_and_zooms_and_a_drag_is_no_click(visit, me, game):
    player = visit(page_of(game), me)
    page = player.page

    def sight():
        box = page.locator(".board .tile-edge").bounding_box()
        return box["x"], box["width"]

    page.locator(".lesson").wait_for()  # It comes after the table, and takes room from the map.
    page.locator(".target").first.hover()
    x, width = sight()
    page.mouse.down()
    page.mouse.move(900, 300, steps=3)
    page.mouse.up()
    assert sight()[0] > x
    player.press("Zoom in")
    assert sight()[1] > width
    player.press("Show the whole map")
    assert sight() == pytest.approx((x, width))
    page.get_by_role("img", name="A1 (").click(force=True)  # The board takes clicks for its fields.
    player.sees("Gives 1 × mushroom", within=".peek")
    player.pawn_is_on(0, "0,1")


def test_a_move_that_was_shown_as_failed_is_not_sent_later(visit, me, game):
    player = visit(page_of(game), me)
    player.click("[data-card=camp]")
    player.page.route("**/moves?*", lambda route: route.fulfill(status=500, json={"detail": "Oh dear."}))
    player.page.click("[data-action='camp:rest']")
    player.sees("Oh dear.", within="#toasts")
    player.page.unroute("**/moves?*")
    player.page.reload()
    player.click("[data-card=camp]")
    assert actions_played(me, game["id"]) == []
    player.forgive("500")
