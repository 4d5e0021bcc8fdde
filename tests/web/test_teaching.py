"""The first game's guide, goals, refusals, hints and the help page."""

from tests.web.audit import audit
from tests.web.newcomer import Newcomer
from tests.web.positions import position
from tests.web.visitor import actions_played, page_of

MOST_WORDS = 26


def opened(visit, server, played=0, **options):
    me = server.guest()
    game = position(me, "two-players-short", played)
    player = visit(page_of(game), me, **options)
    player.page.locator(".lesson.first").wait_for()
    return player, me.call("GET", f"/games/{game['id']}?explain=true")


def test_a_first_game_teaches_points_goods_and_the_end_in_a_few_words_at_a_time(visit, server):
    player, game = opened(visit, server, phone=True)
    page, goal = player.page, game["goals"][0]
    player.sees("The most points win.", within=".lesson")
    assert page.locator(".goal").count() == 0
    audit(player, "guide-greeting")

    player.press("Teach me")
    player.sees("You pay with goods", within=".lesson")
    player.sees(goal["next_step"], within=".goal")
    assert page.locator(".goal .lacking").count() == sum(goal["missing"].values())
    player.press("OK")
    move = next(action for action in game["prompt"]["actions"] if action["id"] == goal["action"])
    player.sees(f"and then {move['target_name']} on the map", within=".lesson")
    assert page.locator("[data-marks=goal] .marked-path").count() == 1
    audit(player, "guide-first-move")

    assert page.locator(".on-the-way").get_attribute("data-card") == move["card"]
    page.locator(f".hand .spotlit[data-card={move['card']}]").tap()
    page.locator(f".target[data-action='{move['id']}']").tap()
    page.locator(".peek .choice").press("Enter")
    player.sees("Collect what the field shows", within=".lesson")
    player.click(".dock .on-the-way[data-action=collect]")
    assert actions_played(player.api, game["id"]) == [move["id"], "collect"]

    shown = []

    def read():
        now = page.evaluate("() => [...document.querySelectorAll('.lesson')].map((l) => l.dataset.lesson)")
        shown.extend(now)
        assert len(now) <= 1
        assert all(
            len(text.split()) <= MOST_WORDS for text in page.locator(".lesson .words").all_inner_texts()
        )

    newcomer = Newcomer(player, read)
    for _turn in range(14):
        if "ending" not in shown:
            newcomer.play_turn()
    assert "ending" in shown
    assert not {"points", "goods", "cards", "collect"} & set(shown)


def test_the_guide_is_skipped_for_good_and_found_again(visit, server):
    player, game = opened(visit, server, polish=True, dark=True)
    page = player.page
    audit(player, "guide-desktop-polish-dark")
    player.press("Pomiń samouczek")
    page.reload()
    page.locator(".goal").wait_for()
    assert page.locator(".lesson").count() == 0

    player.press("Menu gry")
    page.locator("dialog").get_by_role("button", name="Włącz samouczek").click()
    player.press("Naucz mnie")
    page.reload()
    page.locator("[data-lesson=goods]").wait_for()
    player.click(".tabs [data-key=goals]")
    player.press("Wyłącz samouczek")
    assert page.locator(".lesson").count() == 0

    player.go("/#/help")
    player.press("Włącz samouczek")
    audit(player, "help-desktop-polish-dark")
    player.go(page_of(game))
    page.locator("[data-lesson=points]").wait_for()


def test_whoever_has_played_a_game_out_gets_no_guide(visit, server):
    me = server.guest()
    me.call("POST", "/practice-games", scenario="game_over")
    game = position(me, "two-players-short", 0)
    player = visit("/#/help", me, phone=True)
    player.press("Clocks, vacations and ratings")
    assert 0 <= player.page.get_by_role("heading", name="Clocks").bounding_box()["y"] < 300
    for topic in ("Missed turns and forfeits", "Vacations", "Ratings"):
        player.page.get_by_role("heading", name=topic).wait_for()
    audit(player, "help-phone")

    def as_real_games(route):
        listed = route.fetch().json()
        route.fulfill(json=listed | {"results": [each | {"practice": False} for each in listed["results"]]})

    player.page.route("**/me/games?status=finished*", as_real_games)
    player.go(page_of(game))
    player.page.wait_for_function("() => localStorage['fivepeaks.guide']")
    player.page.locator(".goal").wait_for()
    assert player.page.locator(".lesson").count() == 0


def test_the_help_takes_its_cards_and_numbers_from_the_server(visit, server):
    def reprinted(route):
        edition = route.fetch().json()
        edition["starting_cards"][0]["text"] = "Hop on one leg."
        route.fulfill(json=edition | {"backpack_limit": 12})

    player, game = opened(visit, server, phone=True)
    player.page.route("**/editions/*", reprinted)
    player.page.reload()
    player.press("Game menu")
    player.page.locator("dialog").get_by_role("button", name="How to play").click()
    player.sees("Hop on one leg.", within="dialog[open]")
    player.sees(f"{game['ending']['rock_peaks_needed']} rock peaks", within="dialog[open]")
    player.press("Close")

    player.go("/#/help").sees("Your backpack holds 12 goods.")
    player.page.get_by_text("Cards at the market").click()
    player.sees("Ride to any free bicycle field.")
    audit(player, "help-cards")

    stranger = visit(phone=True)
    stranger.page.route("**/editions", lambda route: route.abort())
    stranger.go("/#/help").sees("Where you stop")
    stranger.forgive("net::ERR_")


def test_the_table_shows_goals_says_why_not_and_gives_a_hint_its_reason(visit, server):
    player, game = opened(visit, server, played=17, phone=True, dark=True)
    page = player.page
    player.press("Skip the guide")
    player.press("Goals")
    assert page.locator(".goals .aim > b").all_inner_texts() == [goal["text"] for goal in game["goals"]]
    audit(player, "goals")
    number, goal = [each for each in enumerate(game["goals"]) if "next_target" in each[1]][-1]
    page.locator(".goals button").nth(number).tap()
    player.sees(goal["next_step"], within=".goal")
    assert page.locator("[data-marks=goal] .marked").count() >= 1

    newcomer = Newcomer(player)
    newcomer.press(".hand [data-card=camp]")
    player.sees("No panorama is in reach yet", within=".denial")
    reasons = [each["reason"] for each in game["unavailable"] if each["kind"] == "panorama"]
    assert page.locator(".denial .words > span").inner_text() in reasons
    page.keyboard.press("Escape")
    newcomer.take({"id": "march:-4,1", "card": "march"})
    player.sees("You can't add a peak here", within=".denial")
    player.sees("You still need 2 berries", within=".denial")
    audit(player, "denial")
    newcomer.press(".dock [data-key=undo]")

    with page.expect_response("**/hint") as asked:
        newcomer.press(".dock [data-key=hint]")
    plan = asked.value.json()["plans"][0]
    player.sees(plan["reason"], within=".advice")
    player.sees("Chance to win:", within=".advice")
    audit(player, "hint")
    with page.expect_request(lambda request: request.method == "POST") as sent:
        newcomer.press(".advice button")
        if plan["actions"][0]["reveals"]:
            player.press("Go ahead")
    assert sent.value.post_data_json["actions"] == [plan["actions"][0]["id"]]
