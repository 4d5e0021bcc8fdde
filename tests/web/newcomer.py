"""Someone who knows no rules, and does what the table's first goal says."""

FALLBACKS = ["collect", "end_turn", "camp:rest"]
AWAITED = ".game.my-turn[aria-busy=false], dialog .scores"


class Newcomer:
    """`look` is called before each decision. It reads the goal from the API, and acts only on the page."""

    def __init__(self, visitor, look=lambda: None):
        self.visitor, self.page, self.look = visitor, visitor.page, look
        self.api, self.path = visitor.api, f"/games/{visitor.game_id}"

    def play_turn(self):
        """Gives the ids of its actions, of which there are none once the game is over."""
        self.page.locator(AWAITED).first.wait_for()
        game = view = self.api.call("GET", f"{self.path}?explain=true")
        played, unsent, turn = [], [], game["turn"]
        while "prompt" in view and view["turn"] == turn:
            self.look()
            action = _wanted(view)
            self.take(action)
            played.append(action["id"])
            unsent.append(action["id"])
            if action["reveals"]:
                game = view = self.api.call("GET", f"{self.path}?explain=true")
                unsent = []
            elif self.api.call("GET", self.path)["version"] != game["version"]:
                return played
            else:
                move = {"version": game["version"], "actions": unsent}
                view = self.api.call("POST", f"{self.path}/preview?explain=true", **move)
        if unsent:
            self.look()
            self.press(".decision .choice.primary")
        return played

    def take(self, action):
        if "card" in action and not self.page.locator(".hand [aria-pressed=true]").count():
            self.press(f".hand [data-card={action['card']}]")
        named = f"[data-action='{action['id']}']"
        if self.page.locator(f".dock {named}").count():
            self.press(f".dock {named}")
        else:
            # The keyboard reaches a target that the camera doesn't show.
            self.page.locator(f".target{named}").press("Enter")
            self.visitor.settle()
        if self.page.locator(f".peek {named}").is_visible():
            self.press(f".peek {named}")
        if self.page.locator("dialog[open] .check").count():
            self.press("dialog .primary")

    def press(self, selector):
        self.page.locator(selector).first.press("Enter")
        self.visitor.settle()


def _wanted(view):
    offered = {action["id"]: action for action in view["prompt"]["actions"]}
    advised = [goal["action"] for goal in view["goals"] if "action" in goal]
    return next(offered[each] for each in [*advised, *FALLBACKS, *offered] if each in offered)
