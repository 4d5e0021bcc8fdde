"""After the game: the score sheet, the review, and playing on."""

import json

from tests.servers import ROOT, eventually
from tests.web.audit import audit
from tests.web.newcomer import Newcomer
from tests.web.positions import play, scenario
from tests.web.visitor import AGAINST_A_BOT, page_of


def idled_away(account):
    """A game in which both only rested until the first resigned, so that any coach knows better."""
    record = json.loads((ROOT / "games" / "scenarios" / "two-players-short.json").read_bytes())
    game = account.call("POST", "/practice-games", record=record | {"actions": ["camp:rest"] * 10})
    return account.call("POST", f"/games/{game['id']}/resign")


def test_the_last_turn_leads_to_a_sheet_of_every_point(visit, server):
    me = server.guest()
    game = scenario(me, "last_turn")
    player = visit(page_of(game), me, phone=True, polish=True)
    page = player.page
    player.settle()
    Newcomer(player).play_turn()
    page.locator(".scores [open] .items li").first.wait_for()

    me.headers["Accept-Language"] = "pl"
    sheet = me.call("GET", f"/games/{game['id']}/scores")
    player.sees(sheet["reason"], within="dialog")
    for line, seat in zip(
        page.locator(".scores details").all(),
        sorted(sheet["seats"], key=lambda seat: seat["rank"]),
        strict=True,
    ):
        assert line.locator(".total").inner_text() == str(seat["total"])
        items = [f"{item['text']}{item['points']}" for item in seat["items"]]
        assert sorted(line.locator(".items li").all_text_contents()) == sorted(items)
    audit(player, "score-sheet")
    player.press("Obejrzyj mapę")
    assert page.locator(".tabs [data-key=goals], .goal, .lesson").count() == 0


def test_the_review_charts_the_game_shows_a_better_plan_and_plays_on_from_it(visit, server):
    me = server.guest()
    game = idled_away(me)
    path = f"/games/{game['id']}"
    player = visit(page_of(game), me, phone=True, dark=True)
    page = player.page
    player.sees(me.call("GET", f"{path}/scores")["reason"], within="dialog")
    player.press("Review the game")
    page.locator(".chart").wait_for(timeout=300_000)

    analysis = me.call("GET", f"{path}/analysis")
    curves = [curve.get_attribute("points").split() for curve in page.locator(".plot .curve").all()]
    assert [len(curve) for curve in curves] == [1 + len(analysis["turns"])] * 2
    heights = [float(point.split(",")[1]) for point in curves[0][1:]]
    assert [round(1 - height / 1000, 6) for height in heights] == [
        round(turn["win_chances"][0], 6) for turn in analysis["turns"]
    ]
    audit(player, "review")

    own = [turn for turn in analysis["turns"] if turn["seat"] == 0 and turn["better"]]
    worst = max(own, key=lambda turn: (turn["loss"], turn["points_lost"]))
    assert page.locator(".worst li").count() == min(3, len(own))
    page.locator(".worst button").first.tap()
    player.sees(worst["reason"], within=".study")
    first = worst["better_actions"][0]
    player.sees(
        first["target_name"] if first["kind"] == "move" else first["label"], within=".study .as-better"
    )
    drawn = {action.get("target", str(action.get("cell"))) for action in worst["better_actions"]} | {
        worst.get("goal")
    }
    assert page.locator("[data-marks=better] .marked").count() == len(drawn - {None, "None"})
    audit(player, "better-plan")

    player.press("Play on from here")
    page.wait_for_url(lambda url: game["id"] not in url)
    player.sees("Your turn")
    then = me.call("GET", f"{path}?at={worst['decision_version']}")
    again = me.call("GET", f"/games/{player.game_id}")
    assert [again[key] for key in ("turn", "market", "your_seat")] == [then["turn"], then["market"], 0]

    player.go(page_of(game))
    player.press("Look at the map")
    player.press("To the start")
    page.locator(".hands > span").nth(1).wait_for()
    page.set_viewport_size({"width": 1280, "height": 800})
    player.press("Review")
    page.locator(".chart").wait_for()
    audit(player, "review-desktop")


def test_a_stranger_reads_a_review_once_there_is_one_with_whose_chances_turned(visit, server):
    me = server.guest()
    game = me.call("POST", "/games", **AGAINST_A_BOT, visibility="public")
    path = f"/games/{game['id']}"
    play(me, game, "camp:rest")
    eventually(lambda: me.call("GET", path)["your_turn"], seconds=90)
    me.call("POST", f"{path}/resign")
    stranger = visit(page_of(game))
    stranger.press("Review the game")
    stranger.sees("Nobody has had this game analysed yet.")
    stranger.forgive("404")

    me.call("POST", f"{path}/analysis")
    eventually(lambda: me.call("GET", f"{path}/analysis")["status"] == "done", seconds=300)
    # Two turns decide nothing, so the test supplies the swing.
    analysis = me.call("GET", f"{path}/analysis")
    first, second = analysis["turns"]
    first["win_chances"], second["win_chances"] = [0.5, 0.5], [0.2, 0.8]
    analysis["turning_points"] = [second["version"]]
    stranger.page.route("**/analysis", lambda route: route.fulfill(json=analysis))
    stranger.press("Journal")
    stranger.press("Review")
    stranger.sees("50% → 80%", within=".review")
    assert stranger.page.locator(".plot .marker").count() == 1
    stranger.page.locator(".review select").select_option("1")
    audit(stranger, "review-stranger")
    stranger.page.locator(".moments:not(.worst) button").click()
    stranger.sees("Bot 2 (Easy) plays", within=".map")
    assert stranger.page.get_by_role("button", name="Play on from here").count() == 0
