from tests.servers import eventually
from tests.web.visitor import AGAINST_A_BOT, PASSWORD, PHONE, page_of

HOSTILE = "<img src=x onerror=alert(1)>"
OVERHEAR = """async () => {
    const { listen } = await import("/static/web/lib/stream.js");
    window.heard = [];
    listen(({ action }) => action && heard.push(action));
}"""


def test_two_browsers_and_a_spectator_see_each_move_live(visit):
    host = visit("/#/new")
    host.page.get_by_label("Draw the order of play").uncheck()
    host.page.get_by_label("Public").check()
    host.press("Create the game")
    link = host.page.get_by_label("Invite link").input_value()
    friend = visit(link.removeprefix(host.url), **PHONE)
    friend.press("Join as a guest")
    host.sees("Your turn")
    spectator = visit("/#/lobby")
    spectator.page.click(f"a[href$='{host.game_id}']")
    spectator.pawn_is_on(0, "0,1")

    host.click("[data-action='walk:0,0']")
    host.click("[data-action=collect]")
    friend.pawn_is_on(0, "0,0")
    spectator.pawn_is_on(0, "0,0")
    assert spectator.page.locator(".card").count() == 0

    friend.click("[data-card=walk]")
    friend.click("[data-action='walk:-1,1']")
    friend.click("[data-action=collect]")
    host.pawn_is_on(1, "-1,1")
    host.sees("plays Walk and goes to A7", within=".recent")
    host.sees("3 days", within=".clock")

    friend.press("Game menu")
    friend.press("Resign")
    friend.sees("Resign this game?")
    friend.press("Resign")
    host.sees("You win!", within="dialog")


def test_the_form_lets_no_vacation_freeze_a_live_game(visit):
    host = visit("/#/new")
    host.page.get_by_label("Time for a turn").select_option("60")
    host.press("Create the game")
    path = f"/games/{host.game_id}"
    assert host.api.call("GET", path)["allow_vacation"] is False
    assert host.api.call("GET", path)["edition"] == "bieszczady-2"


def test_an_invite_link_opens_a_private_game(visit, server):
    game = server.guest().call("POST", "/games", seats=[{"kind": "me"}, {"kind": "open"}])
    friend = visit(game["invite"]["url"].removeprefix(server.url))
    friend.press("Join as a guest")
    friend.sees("Round 1")


def test_a_broken_stream_resumes_from_its_last_event(visit, server):
    ola, jan = server.user("Ola"), server.user("Jan")
    seats = [{"kind": "me"}, {"kind": "user", "username": "Jan"}]
    game = ola.call("POST", "/games", seats=seats, shuffle_seats=False)
    game = jan.call("POST", f"/games/{game['id']}/join")
    player = visit("/#/help", jan)
    player.sees("Controls")
    page = player.page
    page.evaluate(OVERHEAR)
    with page.expect_request("**/me/stream?*") as opening:
        page.evaluate("dispatchEvent(new Event('online'))")  # Opens the stream afresh, at once.
    assert opening.value.response().ok
    game = ola.call("POST", f"/games/{game['id']}/moves", version=game["version"], actions=["walk:-1,0"])
    page.wait_for_function("() => heard.includes('walk:-1,0')")

    held = []
    page.route("**/me/stream?*", lambda route: held.append(route), times=1)
    with page.expect_request("**/me/stream?*"):
        page.evaluate("stop()")  # Cuts every open request.
    ola.call("POST", f"/games/{game['id']}/moves", version=game["version"], actions=["collect"])
    eventually(lambda: page.evaluate("true") and held)[0].continue_()
    page.wait_for_function("() => heard.includes('collect')")
    assert page.evaluate("heard") == ["walk:-1,0", "collect"]


def test_a_guest_registers_and_keeps_the_game_then_logs_in_elsewhere(visit, server):
    guest = server.guest()
    game = guest.call("POST", "/games", **AGAINST_A_BOT)
    player = visit("/#/account", guest)
    player.press("Create an account")
    player.type("Name", "Łucja")
    player.type("Password", PASSWORD)
    player.press("Create an account")
    player.sees("Łucja", within=".games")

    player.press("Łucja")
    player.press("Log out")
    player.sees("No account needed.")
    assert guest.get("/me").status_code == 401

    player.go(page_of(game))
    player.type("Name", "łucja")
    player.type("Password", PASSWORD)
    player.page.keyboard.press("Enter")
    player.sees("Your turn", within=".status")
    player.forgive("401")


def test_an_invitation_arrives_live_and_is_accepted(visit, server):
    host, invited = server.user("Marek"), server.user("Zosia")
    player = visit("/", invited)
    player.sees("Find your way")
    host.call("POST", "/games", seats=[{"kind": "me"}, {"kind": "user", "username": "Zosia"}])
    player.sees("Invitations")
    player.page.click(".games a")
    player.press("Join")
    player.sees("Round 1")


def test_hostile_text_stays_text(visit, server):
    """The server refuses such names, so they are put into its replies here."""

    def rename(route):
        reply = route.fetch()
        route.fulfill(response=reply, body=reply.text().replace(me.username, HOSTILE))

    me = server.guest()
    game = me.call("POST", "/games", **AGAINST_A_BOT)
    player = visit("/#/help", me)
    player.page.route(lambda url: "/api/" in url and "/stream" not in url, rename)
    for path, within in [
        (page_of(game), ".hikers"),
        (page_of(game), ".turns"),
        ("/#/", ".games"),
        (f"/#/players/{me.username}", "h1"),
        ("/#/account", "h1"),
    ]:
        player.go(path).sees(HOSTILE, within)
        assert player.page.locator("img").count() == 0
    player.go(f"/#/new?with={HOSTILE}")
    assert player.page.get_by_label("Player's name").input_value() == HOSTILE
    player.page.unroute_all(behavior="ignoreErrors")


def test_polish_follows_the_browser_and_the_switch_overrides_it(visit):
    player = visit(locale="pl-PL")
    player.press("Zagraj z botami")
    player.sees("Twoja tura", within=".status")
    assert player.page.locator("html").get_attribute("lang") == "pl"
    plurals = """async () => {
        const { pointsInWords } = await import("/static/web/game/pieces.js");
        return [1, 2, 5, 12, 22].map(pointsInWords);
    }"""
    assert player.page.evaluate(plurals) == ["1 punkt", "2 punkty", "5 punktów", "12 punktów", "22 punkty"]
    player.sees("Spacer", within=".hand")

    player.page.get_by_label("Język").select_option("en")
    player.sees("Your turn", within=".status")
    player.sees("Walk", within=".hand")
