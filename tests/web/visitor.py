"""A person at a browser."""

import json

from tests.servers import Remote

PATIENCE_SECONDS = 90
PASSWORD = "a long walk uphill"
PHONE = {"viewport": {"width": 360, "height": 700}, "has_touch": True, "is_mobile": True}
AGAINST_A_BOT = {"seats": [{"kind": "me"}, {"kind": "bot"}], "shuffle_seats": False}
CUT_MOVES = """() => {
  const real = fetch;
  window.fetch = (url, how) => (/moves/.test(url) ? Promise.reject(new TypeError()) : real(url, how));
}"""


class Visitor:
    def __init__(self, browser, url, account, **options):
        self.url = url
        defaults = {"viewport": {"width": 1280, "height": 800}, "locale": "en-GB", "reduced_motion": "reduce"}
        if account:
            stored = [{"name": "fivepeaks.token", "value": json.dumps(account.token)}]
            defaults["storage_state"] = {"origins": [{"origin": url, "localStorage": stored}]}
        self.page = browser.new_context(**defaults | options).new_page()
        self.page.set_default_timeout(PATIENCE_SECONDS * 1000)
        self.errors = []
        self.page.on("console", lambda line: line.type == "error" and self.errors.append(line.text))
        self.page.on("pageerror", lambda error: self.errors.append(error.stack))

    def go(self, path):
        self.page.goto(self.url + path)
        return self

    def press(self, name):
        """Clicks the button or link with this name."""
        named = {"name": name, "exact": True}
        self.page.get_by_role("button", **named).or_(self.page.get_by_role("link", **named)).last.click()

    def type(self, label, text):
        self.page.get_by_label(label, exact=True).fill(text)

    def sees(self, text, within="body"):
        try:
            self.page.locator(within).get_by_text(text).locator("visible=true").first.wait_for()
        except Exception as error:
            error.add_note(f"Logged: {self.errors}\nShown: {self.page.inner_text('body')[:1500]!r}")
            raise

    def click(self, selector):
        self.page.locator(selector).first.click()
        self.settle()

    def tap(self, selector):
        self.page.wait_for_timeout(400)  # Any sooner, it could count as the second half of a double tap.
        self.page.locator(selector).first.tap()
        self.settle()

    def settle(self):
        self.page.locator(".game[aria-busy=false]").wait_for()

    def pawn_is_on(self, seat, field):
        self.page.locator(f".pawns .seat-{seat}[data-position='{field}']").wait_for()

    def lose_connection(self):
        """A page that is being left can reach the network again, so this one's moves are cut for good."""
        self.page.context.set_offline(True)
        self.page.evaluate(CUT_MOVES)

    def forgive(self, text):
        """Drops the console errors that a refusal or a cut connection is bound to cause."""
        assert any(text in error for error in self.errors), self.errors
        self.overlook(text)

    def overlook(self, *texts):
        """Drops console errors that may or may not have come."""
        self.errors[:] = [error for error in self.errors if not any(text in error for text in texts)]

    @property
    def game_id(self):
        self.page.wait_for_url("**/#/games/*")
        return self.page.url.split("/games/")[1].split("?")[0]

    @property
    def api(self):
        """The API, as whoever is signed in here."""
        remote = Remote(self.url)
        token = json.loads(self.page.evaluate("localStorage['fivepeaks.token']"))
        remote.headers["Authorization"] = f"Bearer {token}"
        return remote


def page_of(game):
    return f"/#/games/{game['id']}"


def actions_played(account, game_id, seat=0):
    events = account.call("GET", f"/games/{game_id}/events?limit=1000")["events"]
    return [event["action"] for event in events if "action" in event and event["seat"] == seat]
