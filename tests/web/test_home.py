"""The home page is true at a glance."""

import re
from datetime import UTC, datetime, timedelta

from tests.servers import eventually
from tests.web.audit import audit


def invite(host, guest, **terms):
    seats = [{"kind": "me"}, {"kind": "user", "username": guest.username}]
    return host.call("POST", "/games", seats=seats, shuffle_seats=False, **terms)["id"]


def begin(host, guest, **terms):
    return guest.call("POST", f"/games/{invite(host, guest, **terms)}/join")["id"]


def test_titles_invitations_clocks_messages_and_a_vacation(visit, server):
    me, rival = server.user("Renata"), server.user("Roman")
    game = begin(me, rival, title="Sunday <b>hike</b>", turn_seconds=1800, allow_vacation=False)
    begin(me, rival, title="Slow and steady")
    player = visit("/", me, phone=True)
    row = player.page.locator(f"a[href$='{game}']")
    player.sees("Sunday <b>hike</b>")
    clock = row.locator("time")
    before = clock.inner_text()
    assert datetime.fromisoformat(clock.get_attribute("datetime")) < datetime.now(UTC) + timedelta(hours=1)
    eventually(lambda: clock.inner_text() < before)

    invitation = invite(rival, me)
    rival.call("POST", f"/games/{game}/messages", text="Your move")
    player.sees("Roman invites you.")
    player.sees("1 new message")
    assert player.page.locator(f"a[href$='{invitation}']").count() == 1
    assert (player.page.title(), player.page.inner_text(".brand .awaiting")) == ("(3) Five Peaks", "3")

    me.call("PUT", "/me/vacation")
    player.go("/#/help").go("/#/").sees("You are on vacation")
    player.sees("Paused for a vacation")
    assert re.search(
        r"until \d+ \w+ \d{4}, \d\d:\d\d\.", player.page.inner_text(".note.warm")
    )  # As in Britain.
    audit(player, "home")
    player.press("Menu")
    player.page.click("#bar [aria-current]")
    player.page.locator("#bar nav").wait_for(state="hidden")
    player.page.emulate_media(color_scheme="dark")
    player.page.set_viewport_size({"width": 1280, "height": 800})
    audit(player, "home-dark")
    player.press("Come back")
    player.page.get_by_text("Paused for a vacation").wait_for(state="detached")


def test_a_miss_and_a_forfeit_are_shown(visit, server):
    me, rival = server.user("Sabina"), server.user("Szymon")
    player = visit("/", me, phone=True, polish=True)
    player.page.locator(".pitch").wait_for()
    rival.call("PUT", "/me/vacation")  # So that the game stands still after the first miss.
    path = f"/games/{begin(me, rival, turn_seconds=5, allow_vacation=True)}"
    player.sees("Przepadła ci tura. Następna oznacza walkower")
    audit(player, "home-miss", axe=False)
    rival.call("POST", f"{path}/moves", version=rival.call("GET", path)["version"], actions=["camp:rest"])
    player.sees("Twój walkower")
    audit(player, "home-forfeit", axe=False)


def test_a_reply_from_the_browsers_cache_does_not_set_the_clocks(visit, server):
    me, rival = server.user("Teodor"), server.user("Teresa")
    begin(me, rival, turn_seconds=1800)
    player = visit("/", me)
    page = player.page
    player.sees("Teresa", ".games")
    stale = {"Date": "Mon, 01 Jan 2024 00:00:00 GMT"}
    page.route("**/api/v1/bots", lambda route: route.fulfill(json={"results": []}, headers=stale))
    left = page.evaluate(
        """async () => {
          const api = await import("/static/web/lib/api.js");
          const time = await import("/static/web/lib/time.js");
          await api.get("/bots");
          return time.secondsUntil(document.querySelector("time.countdown").dateTime);
        }"""
    )
    assert 1500 < left <= 1802


def test_a_page_that_fails_tries_again_by_itself(visit):
    visitor = visit("/#/help")
    visitor.page.route("**/api/v1/leaderboard*", lambda route: route.abort())
    visitor.go("/#/leaderboard").sees("This page keeps trying by itself.")
    visitor.page.unroute("**/api/v1/leaderboard*")
    visitor.sees("Leaderboard", within="h1")

    visitor.page.route("**/tournaments/new.js", lambda route: route.abort(), times=1)
    visitor.page.route(f"{visitor.url}/", lambda route: route.abort())  # Its probe, before it reloads.
    visitor.go("/#/tournaments/new").sees("This page keeps trying by itself.")
    visitor.page.unroute(f"{visitor.url}/")
    visitor.sees("New tournament", within="h1")
    visitor.forgive("ERR_FAILED")


def test_a_file_that_never_loads_reloads_the_page_only_once(visit):
    visitor, loads, probes = visit("/#/help"), [], []
    page = visitor.page
    page.locator("h1").wait_for()
    page.on("load", loads.append)
    page.on("response", lambda reply: reply.request.method == "HEAD" and probes.append(reply))
    page.route("**/tournaments/new.js", lambda route: route.abort())
    visitor.go("/#/tournaments/new")
    eventually(lambda: page.wait_for_timeout(100) or len(probes) >= 3)
    assert len(loads) == 1
    visitor.forgive("ERR_FAILED")
