"""Practice games in positions that are hard on a small screen."""

import json

from tests.servers import ROOT

#: A scenario's record, and how many of its actions are played.
LATE = {2: ("two-players-long", 379), 5: ("five-players", 283)}
TWO_SITES = ("five-players", 32)


def position(account, name, played):
    record = json.loads((ROOT / "games" / "scenarios" / f"{name}.json").read_bytes())
    record["actions"] = record["actions"][:played]
    return account.call("POST", "/practice-games", record=record)


def scenario(account, name):
    return account.call("POST", "/practice-games", scenario=name)


def between_people(server, **terms):
    """A started game as its host sees it, who moves first; the host; and the friend."""
    host, friend = server.guest(), server.guest()
    seats = [{"kind": "me"}, {"kind": "open"}]
    game = host.call("POST", "/games", seats=seats, shuffle_seats=False, **terms)
    friend.call("POST", f"/games/{game['id']}/join", invite=game["invite"]["code"])
    return host.call("GET", f"/games/{game['id']}"), host, friend


def play(account, game, *actions):
    path = f"/games/{game['id']}"
    version = account.call("GET", path)["version"]
    return account.call("POST", f"{path}/moves", version=version, actions=actions)
