"""Getting into an account, and from one into another."""

from tests.servers import Server, eventually
from tests.web.audit import audit
from tests.web.visitor import AGAINST_A_BOT, PASSWORD, Visitor, page_of


def sign_in(visitor, name, label="Name", button="Sign in"):
    visitor.type(label, name)
    visitor.type("Password", PASSWORD)
    visitor.press(button)


def test_an_error_is_under_its_own_field_and_back_makes_no_second_account(visit, server):
    server.user("Milena")
    visitor = visit("/#/lobby", timezone_id="Europe/Warsaw").go("/#/sign-up")
    page = visitor.page

    def complaints(field):
        page.locator(f"[name={field}][aria-invalid]:focus").wait_for()
        assert page.locator(".error:not(:empty)").count() == 1
        return page.inner_text(f"label:has([name={field}]) + .error")

    visitor.type("Name", "Milena")
    visitor.type("Password", "short")
    visitor.press("Create an account")
    assert "8" in complaints("password")
    audit(visitor, "sign-up")
    sign_in(visitor, "Milena", button="Create an account")
    assert complaints("username") == "This name is taken."
    sign_in(visitor, "Mirka", button="Create an account")
    visitor.sees("Your account is ready.")
    visitor.sees("Mirka", within="#bar")
    assert visitor.api.call("GET", "/me")["time_zone"] == "Europe/Warsaw"

    page.wait_for_url("**/#/")
    page.go_back()
    visitor.sees("Lobby", within="h1")
    visitor.go("/#/sign-up")
    page.wait_for_url("**/#/")
    visitor.forgive("400")
    visitor.forgive("409")


def test_a_mailed_link_offers_another_account_and_a_guests_games_come_along(visit, server):
    guest, nina, olaf = server.guest(), server.user("Nina"), server.user("Olaf")
    games = {each: each.call("POST", "/games", **AGAINST_A_BOT) for each in (guest, nina, olaf)}
    visitor = visit(page_of(games[nina]), guest, phone=True)
    visitor.sees(f"You are signed in as {guest.username}")
    audit(visitor, "other-account")
    visitor.press("Sign in as someone else")
    visitor.sees("Bring along the games")
    visitor.page.evaluate("localStorage['fivepeaks.draft'] = '\"Unsent\"'")
    audit(visitor, "sign-in-as-guest", axe=False)
    sign_in(visitor, "Nina")
    visitor.settle()
    assert visitor.game_id == games[nina]["id"]
    assert nina.call("GET", f"/games/{games[guest]['id']}")["your_seat"] == 0
    assert visitor.page.evaluate("localStorage['fivepeaks.draft']") == '"Unsent"'

    as_nina = visitor.api
    visitor.go(page_of(games[olaf])).press("Sign in as someone else")
    visitor.sees("Signing in logs Nina out")
    sign_in(visitor, "Olaf")
    visitor.settle()
    eventually(lambda: as_nina.get("/me").status_code == 401)
    assert visitor.page.evaluate("localStorage['fivepeaks.draft']") is None
    visitor.overlook("404", "401")


def test_signing_in_works_behind_a_proxy_that_keeps_well_known_for_itself(visit, server):
    server.user("Oktawia")
    visitor = visit("/")
    visitor.page.route("**/.well-known/*", lambda route: route.fulfill(status=404))
    sign_in(visitor.go("/#/sign-in"), "Oktawia")
    visitor.sees("Oktawia", within="#bar")
    visitor.forgive("404")


def test_with_password_login_off_it_signs_in_through_oauth(browser, tmp_path):
    with Server(tmp_path, FIVEPEAKS_PASSWORD_LOGIN="off") as server:
        guest = server.guest()
        game = guest.call("POST", "/games", **AGAINST_A_BOT)
        visitor = Visitor(browser, server.url, guest, service_workers="block").go("/#/sign-up")
        visitor.sees("on the next page")
        visitor.press("Create an account")
        sign_in(visitor, "Patryk", "User name", "Create an account")
        visitor.sees("Patryk", within=".games")
        assert visitor.page.url == f"{server.url}/#/"
        visitor.api.call("POST", "/me/tokens", name="Only a sign-in's token can", scopes=["read"])
        with visitor.page.expect_request("**/oauth/authorize?*"):
            visitor.page.evaluate("history.back()")
        visitor.page.wait_for_url(f"{server.url}/")  # Not the form, which would make a second account.
        visitor.sees("Patryk", within=".games")

        visitor.go("/#/account").press("Log out")
        visitor.sees("No account needed.")
        visitor.go(page_of(game)).sees("on the next page")
        visitor.press("Sign in")
        sign_in(visitor, "Patryk", "User name")
        visitor.settle()
        assert visitor.game_id == game["id"]
        visitor.page.context.close()
