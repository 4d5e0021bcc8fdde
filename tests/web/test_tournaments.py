from tests.servers import eventually
from tests.web.audit import audit
from tests.web.company import HOSTILE, answer, is_gone


def dealt(account, path):
    return eventually(lambda: account.call("GET", path)["tables"])


def test_an_organiser_runs_a_tournament_from_the_form_to_its_standings(visit, server):
    organiser = visit("/#/tournaments")
    page = organiser.page
    organiser.press("New tournament")
    organiser.type("Tournament's name", HOSTILE)
    page.get_by_label("Players at a table").select_option("2")
    page.get_by_text("More options").click()
    organiser.type("Rounds", "99")
    page.get_by_text("More options").click()
    organiser.press("Create the tournament")
    organiser.sees("30", ".more-options .error")  # They open again.
    organiser.forgive("400")
    audit(organiser, "new-tournament")
    organiser.type("Rounds", "1")
    organiser.press("Create the tournament")
    organiser.sees(HOSTILE, "h1")
    path, code = page.get_by_label("Invite link").input_value().split("#")[1].split("?invite=")

    friend = visit(f"/#{path}?invite={code}", phone=True, dark=True)
    friend.press("Enter as a guest")
    friend.sees("You have entered.")
    audit(friend, "tournament-entered")
    others = [server.guest() for _ in range(3)]
    for other in others:
        other.call("POST", f"{path}/join", invite=code)
    organiser.press(f"Remove {others.pop().username}")
    answer(organiser, "Remove")
    organiser.sees("4 entrants")
    audit(organiser, "tournament-waiting")

    organiser.press("Start now")
    answer(organiser, "Start now")
    friend.sees("Your tables")
    friend.sees("Round 1 of 1", ".title")
    assert friend.page.locator(".pairings a").count() == 2  # Their own, twice. The other is private.
    friend.press("Withdraw")
    answer(friend, "Withdraw")
    friend.sees("You have withdrawn.")

    for table in dealt(organiser.api, path):
        for other in others:
            if other.username in table["usernames"]:
                other.post(f"/games/{table['game']}/resign")
    organiser.sees("First place:")
    ranked = organiser.api.call("GET", path)["standings"]
    assert page.locator(".standings tbody bdi").all_text_contents() == [each["username"] for each in ranked]
    audit(organiser, "tournament-over")
    with page.expect_download() as download:
        organiser.press("Download as CSV")
    assert ranked[0]["username"] in download.value.path().read_text(encoding="utf-8")
    assert page.locator("img").count() == 0


def test_a_league_in_polish_is_found_followed_and_cancelled(visit, server):
    account = server.guest()
    terms = {"format": "league", "table_size": 2, "visibility": "public", "allow_bot_accounts": True}
    path = f"/tournaments/{account.call('POST', '/tournaments', name='Liga bieszczadzka', **terms)['id']}"
    bot = server.guest().sign_in("/me/bots", username="Łazik")
    rivals = [bot, *(server.guest() for _ in range(3))]
    for entrant in [account, *rivals]:
        entrant.call("POST", f"{path}/join")
    account.call("POST", f"{path}/start")
    elsewhere = [table for table in dealt(account, path) if account.username not in table["usernames"]]
    game = next(table["game"] for table in elsewhere if "Łazik" in table["usernames"])
    bot.call("POST", f"/games/{game}/resign")

    organiser = visit("/#/", account, phone=True, polish=True)
    organiser.sees("Liga bieszczadzka", ".link-list")
    organiser.go("/#/tournaments").sees("Nowy turniej")
    audit(organiser, "tournaments")
    organiser.page.click(f"a[href$='{path}']")
    organiser.sees("konto bota", ".standings")
    organiser.page.get_by_label("Pokaż punktację pomocniczą").check()
    organiser.sees("wygrane 1", ".standings")
    waiting = next(game for game in account.call("GET", "/me/games")["results"] if game["your_turn"])
    organiser.sees("Twoja tura", f".pairings a[href$='{waiting['id']}']")
    bye = next(bye for bye in account.call("GET", path)["byes"] if bye["username"] == "Łazik")
    organiser.page.get_by_label("Runda", exact=True).select_option(str(bye["round"]))
    organiser.sees("konto bota", ".bye")
    audit(organiser, "league")

    organiser.press("Odwołaj turniej")
    answer(organiser, "Odwołaj turniej")
    organiser.sees("Odwołany")
    organiser.sees(account.get(path, headers={"Accept-Language": "pl"}).json()["reason_text"])
    is_gone(organiser, "Odwołaj turniej")
