"""The new game's form, the waiting room and the lobby."""

from tests.web.audit import audit
from tests.web.company import HOSTILE, ME, OPEN, answer, is_gone, named
from tests.web.visitor import page_of


def test_the_form_asks_for_what_was_chosen(visit, server):
    account, friend = server.user("Hortensja"), server.user("Igor")
    host = visit("/#/new?with=Igor", account, phone=True)
    page = host.page
    host.press("Add a player")
    levels = [f"bot:{bot['id']}" for bot in account.call("GET", "/bots")["results"]]
    seat = page.get_by_label("Seat 3", exact=True)
    assert seat.locator("option").evaluate_all("all => all.map((one) => one.value)") == [
        "open",
        "user",
        *levels,
    ]
    seat.select_option(levels[-1])
    host.press("Add a player")
    host.press("Remove seat 3")
    page.get_by_label("Draw the order of play").uncheck()
    host.press("Move seat 2 up")
    host.type("Title (optional)", HOSTILE)
    page.get_by_text("More options").click()
    page.get_by_label("Keep guests out").check()
    assert "recommended" in page.get_by_label("Edition").locator("option").first.text_content()
    host.type("Player's name", "Igorr")
    host.press("Create the game")
    host.sees("Nobody has this name.", ".seating li:first-child")
    host.forgive("400")
    audit(host, "new-game")
    host.type("Player's name", "Igor")
    host.press("Create the game")
    host.sees(HOSTILE, "h1")
    game = friend.call("GET", f"/games/{host.game_id}")
    assert [seat.get("username") or f"bot:{seat['level']}" for seat in game["seats"]] == [
        "Igor",
        "Hortensja",
        levels[-1],
    ]
    assert (game["title"], game["registered_only"], game["edition"]) == (HOSTILE, True, "bieszczady-2")


def test_the_host_changes_seats_and_is_asked_before_starting_or_cancelling(visit, server):
    account, absent, friend = server.guest(), server.guest(), server.guest()
    game = account.call("POST", "/games", seats=[ME, named(absent), OPEN, OPEN], turn_seconds=300)
    path = f"/games/{game['id']}"
    host = visit(page_of(game), account, phone=True)
    host.sees("no pause for vacations")
    host.sees("It closes sooner if its host is away for 10 minutes.")
    audit(host, "room-host")

    number = next(seat["seat"] for seat in game["seats"] if seat["status"] == "invited") + 1
    host.press(f"Change seat {number}")
    host.type("Player's name", "Nobody-at-all")
    answer(host, "Change the seat")
    host.sees("Nobody", "dialog .error")
    host.forgive("400")
    host.type("Player's name", friend.username)
    audit(host, "room-seat")
    answer(host, "Change the seat")
    host.sees(friend.username, ".room-seats")
    friend.call("POST", f"{path}/join")
    is_gone(host, "invited", ".room-seats")
    friend.call("POST", f"{path}/messages", text="Ready when you are")
    host.press("1 new message")
    is_gone(host, "1 new message")

    for button in ["Cancel the game", "Start now"]:
        host.press(button)
        answer(host, "Go back")
    assert account.call("GET", path)["status"] == "waiting"
    host.press("Start now")
    host.page.get_by_label("Bots for the empty seats").select_option("normal")
    answer(host, "Start with bots")
    host.settle()
    assert [seat["level"] for seat in account.call("GET", path)["seats"] if "level" in seat] == ["normal"] * 2

    other = account.call("POST", "/games", seats=[ME, OPEN])
    host.go(page_of(other)).press("Cancel the game")
    answer(host, "Cancel the game")
    host.sees("The game is cancelled.", ".room")


def test_join_goes_with_the_last_seat(visit, server):
    host, invited, quick = server.guest(), server.guest(), server.guest()
    game = host.call("POST", "/games", seats=[ME, named(invited), OPEN])
    path, code = f"/games/{game['id']}", game["invite"]["code"]
    slow = visit(f"{page_of(game)}?invite={code}")
    slow.sees("Join as a guest")
    quick.call("POST", f"{path}/join", invite=code)
    slow.sees("Every seat is taken")
    is_gone(slow, "Join as a guest")
    invited.call("POST", f"{path}/join")
    slow.sees("This table is closed to you")
    slow.forgive("401")


def test_someone_invited_is_asked_before_declining(visit, server):
    host, account = server.guest(), server.guest()
    game = host.call("POST", "/games", seats=[ME, named(account)], shuffle_seats=False)
    invited = visit(page_of(game), account)
    invited.sees(f"{host.username} invites you.")
    invited.press("Decline")
    answer(invited, "Go back")
    assert host.call("GET", f"/games/{game['id']}")["seats"][1]["status"] == "invited"
    invited.press("Decline")
    answer(invited, "Decline")
    invited.page.wait_for_url("**/#/")
    assert host.call("GET", f"/games/{game['id']}")["seats"][1]["status"] == "open"
    # A read that was under way finds the game closed to them.
    invited.overlook("404")


def test_the_lobby_filters_and_a_table_keeps_guests_out(visit, server):
    host = server.user("Jeremi")
    terms = {"title": "Piątkowa wyprawa", "visibility": "public", "registered_only": True}
    pair, trio = (host.call("POST", "/games", seats=[ME, *[OPEN] * free], **terms)["id"] for free in (1, 2))
    visitor = visit("/#/lobby", phone=True, polish=True, dark=True)
    page = visitor.page
    page.locator(f"a[href$='{pair}']").wait_for()
    page.get_by_text("Filtry").click()
    page.get_by_label("Gracze").select_option("players=3")
    page.locator(f"a[href$='{pair}']").wait_for(state="detached")
    audit(visitor, "lobby")
    page.click(f"a[href$='{trio}']")
    visitor.sees("Załóż konto", ".room")
    is_gone(visitor, "Dołącz jako gość")
    audit(visitor, "room-visitor")
