"""Queued turns."""

from tests.servers import eventually
from tests.web.audit import audit
from tests.web.positions import between_people, play
from tests.web.visitor import actions_played, page_of


def test_turns_are_planned_in_a_rivals_turn_and_played_when_they_come(visit, server):
    game, host, friend = between_people(server)
    player = visit(page_of(game), friend, phone=True)
    page, plan = player.page, f"/games/{game['id']}/plan"
    player.press("Plan ahead")
    player.tap("[data-card=walk]")
    player.click("[data-action='walk:-1,0']")
    assert page.locator("[data-key=queue]").is_disabled()
    play(host, game, "walk:-1,1")  # The plan is previewed again, and holds.
    player.pawn_is_on(0, "-1,1")
    player.tap("[data-action=collect]")
    page.reload()
    player.sees("Planning turn 2")
    player.tap("[data-card=camp]")
    player.tap("[data-action='camp:rest']")
    audit(player, "plan-composing")
    player.press("Queue…")
    page.get_by_label("Stop if a rival adds a peak").check()
    audit(player, "plan-list")
    player.press("Queue these turns")
    player.sees("2 turns are queued")
    player.pawn_is_on(1, "0,1")
    audit(player, "plan-waiting")
    left = friend.call("GET", plan)
    assert (left["turns"], left["stop_on_peak"]) == ([["walk:-1,0", "collect"], ["camp:rest"]], True)

    play(host, game, "collect")
    player.sees("1 turn is queued")
    player.pawn_is_on(1, "-1,0")
    assert actions_played(friend, game["id"], seat=1) == ["walk:-1,0", "collect"]

    page.reload()
    player.press("See")
    player.sees("Camp", within=".planned")
    player.press("Close")
    player.press("Withdraw plan")
    player.sees("Withdraw your plan?")
    player.press("Withdraw plan")
    player.sees("Plan ahead")
    assert friend.call("GET", plan)["reason"] == "withdrawn"


def test_a_plan_from_ones_own_turn_and_one_that_stops(visit, server):
    game, host, friend = between_people(server)
    player = visit(page_of(game), host, dark=True, polish=True)
    player.click(".headline [data-key=more]")
    player.press("Zaplanuj tury")
    player.settle()
    player.click("[data-card=camp]")
    player.click("[data-action='camp:rest']")
    player.click("[data-card=discovery]")
    player.click("[data-action='discovery:tile:1,0']")
    audit(player, "plan-desktop")
    player.click("[data-key=queue]")
    player.press("Zagraj i zostaw plan")
    player.sees("1 zaplanowana tura")
    assert actions_played(host, game["id"]) == ["camp:rest"]

    play(friend, game, "discovery:tile:1,0")
    player.sees("Twój plan został przerwany.")
    player.sees("nie była już możliwa", within=".plan-bar")
    player.sees("Runda 2", within=".status")  # The stream tells of the stop before the table is read.
    player.settle()
    audit(player, "plan-stopped")
    player.click("[data-card=camp]")
    player.click("[data-action='camp:rest']")
    player.page.locator(".plan-bar").wait_for(state="hidden")
    assert eventually(lambda: actions_played(host, game["id"])) == ["camp:rest"] * 2


def test_a_stop_stays_shown_when_the_table_learns_late_of_the_plans_own_moves(visit, server):
    game, host, friend = between_people(server)
    path, turns = f"/games/{game['id']}", [["camp:rest"], ["discovery:tile:1,0"]]
    friend.call("PUT", f"{path}/plan", version=game["version"], turns=turns)
    player, held = visit(page_of(game), friend), []
    player.sees("2 turns are queued")
    player.page.route(f"**{path}?*", lambda route: held.append(route), times=1)
    play(host, game, "camp:rest")
    eventually(lambda: player.page.evaluate("true") and held and host.call("GET", path)["your_turn"])
    play(host, game, "discovery:tile:1,0")
    player.sees("Your plan has stopped.")

    held[0].continue_()
    player.sees("Round 2", within=".status")
    assert "Your plan has stopped." in player.page.inner_text(".plan-bar")
