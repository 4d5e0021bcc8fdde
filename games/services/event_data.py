"""What an action's event stores, and how its whole account is had again.

Release 1.0.0 shows these rows during an upgrade, so `details` and `played_by` hold all that it stored. Its
own rows have less in their `details`: they lack `full`, and are completed by replaying their game.
"""

from functools import lru_cache
from typing import Any
from uuid import UUID

from games import engine
from games.models import Event, Game, editions, snapshots

#: Keys of `data` that no reply shows.
PRIVATE_KEYS = ("full", "map")
_REMEMBERED_GAMES = 64


def of_action(state: engine.State, details: dict[str, Any]) -> dict[str, Any]:
    """The `data` for an account from `engine.play`. `state` is the position after the action's move."""
    if "added" not in details:
        return {"details": details, "full": True}
    # What is added to the map would outweigh the rest of the log, so `map` holds only what it follows from.
    brief = details.copy()
    added = brief.pop("added")
    if details["kind"] == "discover":
        words = [state.edition.id, *[f"{tile},{i},{j}" for tile, i, j in engine.dump(state)["tiles"]]]
    else:
        words = [*added["fields"][0]["tiles"], *[end for path in added["paths"] for end in path.values()]]
    return {"details": brief, "full": True, "map": " ".join(words)}


def details_of(event: Event) -> dict[str, Any]:
    """An action's account, as `engine.play` gave it or would have. It may be shared: only read it."""
    data = event.data
    details: dict[str, Any] = data["details"]
    if "full" not in data:
        return details | _left_out(event.game_id, event.version)
    if "map" not in data:
        return details
    words = data["map"].split()
    added = _added_by_tile(*words) if details["kind"] == "discover" else _added_by_peak(details, *words)
    return details | {"added": added}


def _added_by_tile(edition_id: str, *laid: str) -> dict[str, Any]:
    tiles = tuple([(tile, int(i), int(j)) for tile, i, j in [each.split(",") for each in laid]])
    return engine.added_by_tile(editions.of_games(edition_id), tiles)


def _added_by_peak(details: dict[str, Any], tile: str, *ends: str) -> dict[str, Any]:
    x, y = map(int, details["target"].split(","))
    peak = details["peak"]
    place = {"id": details["target"], "name": details["target_name"], "x": x, "y": y}
    return {
        "fields": [place | {"kind": "peak", "terrains": [peak["terrain"]], "tiles": [tile], "peak": peak}],
        "paths": [{"a": a, "b": b} for a, b in zip(ends[::2], ends[1::2], strict=True)],
    }


def _left_out(game_id: UUID, version: int) -> dict[str, Any]:
    known = _known_of(game_id)
    if version not in known:
        known.update(_replay(game_id))
    return known[version]


@lru_cache(maxsize=_REMEMBERED_GAMES)
def _known_of(game_id: UUID) -> dict[int, dict[str, Any]]:
    """By version, to be filled. A log never changes, so nothing here goes stale."""
    return {}


def _replay(game_id: UUID) -> dict[int, dict[str, Any]]:
    game = Game.objects.only("edition", "players", "rules", "setup").get(pk=game_id)
    state = snapshots.as_dealt(game)
    log = game.events.filter(kind=Event.Kind.ACTION).order_by("version")
    left_out = {}
    for version, action, data in log.values_list("version", "action", "data"):
        if "full" in data:
            state.apply(action)
        else:
            account = engine.play(state, action)
            left_out[version] = {key: account[key] for key in account if key not in data["details"]}
    return left_out
