"""Tables of people, set up through the API."""

ME, OPEN = {"kind": "me"}, {"kind": "open"}
HOSTILE = "<img src=x onerror=alert(1)>"


def named(account):
    return {"kind": "user", "username": account.username}


def game_of(host, *others, **terms):
    """A game that has started, with the host to move."""
    game = host.call("POST", "/games", seats=[ME, *map(named, others)], shuffle_seats=False, **terms)
    for other in others:
        game = other.call("POST", f"/games/{game['id']}/join")
    return game


def beat(winner, loser, **terms):
    """A game that is played long enough to be rated."""
    game = game_of(winner, loser, **terms)
    for player in [winner, loser] * 3:
        game = player.call(
            "POST", f"/games/{game['id']}/moves", version=game["version"], actions=["camp:rest"]
        )
    return loser.call("POST", f"/games/{game['id']}/resign")


def answer(visitor, button):
    """Presses a button of the dialog that is open, or about to be."""
    visitor.page.locator("dialog").get_by_role("button", name=button, exact=True).click()


def is_gone(visitor, text, within="body"):
    visitor.page.locator(within).get_by_text(text, exact=True).wait_for(state="hidden")
