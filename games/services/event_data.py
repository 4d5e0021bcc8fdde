"""What an action's event stores, and how its whole account is had again.

Release 1.0.0 shows these rows during an upgrade, so `details` and `played_by` hold all that it stored. Events
are the largest table, so the rest of an account is derived when it is read, or else packed into one short
string. That release's own rows lack the string, and are completed by replaying their game.
"""

from functools import lru_cache
from typing import Any
from uuid import UUID

from games import engine
from games.models import Event, Game, editions, snapshots

#: The key of `data` that holds the packed string, which no reply shows.
PACKED = "+"
# Each line of it is a letter and a value. An edition's names can't hold a line break.
_LETTERS = {
    "target_name": "t",
    "peak_name": "n",
    "direction": "d",
    "beside": "b",
    "map": "m",
    "score_change": "S",  # Capitals are for numbers.
    "pile": "P",
    "level": "L",
    "draws": "D",
    "buries": "B",
}
_KEYS = {letter: key for key, letter in _LETTERS.items()}
_REMEMBERED_GAMES = 64


def of_action(state: engine.State, details: dict[str, Any]) -> dict[str, Any]:
    """The `data` for an account from `engine.play`. `state` is the position after the action's move."""
    brief = details.copy()
    for key in _implied(details):
        del brief[key]
    if "added" in brief:
        brief["map"] = _map_words(state, details["kind"], brief.pop("added"))
    lines = [f"{_LETTERS[key]}{brief.pop(key)}" for key in list(brief) if key in _LETTERS]
    return {"details": brief, PACKED: "\n".join(lines)}


def details_of(event: Event) -> dict[str, Any]:
    """An action's account, as `engine.play` gave it or would have. It may be shared: only read it."""
    brief: dict[str, Any] = event.data["details"]
    if PACKED not in event.data:
        return brief | _left_out(event.game_id, event.version)
    details = brief | _implied(brief) | _unpacked(event.data[PACKED])
    if "map" in details:
        words = details.pop("map").split()
        is_tile = details["kind"] == "discover"
        details["added"] = _added_by_tile(*words) if is_tile else _added_by_peak(details, *words)
    return details


def _implied(details: dict[str, Any]) -> dict[str, Any]:
    match details["kind"]:
        case "rest" | "panorama":
            return {"takes_back": True}
        case "pick_up":
            return {"takes": {details["good"]: details["count"]}}
        case "discard":
            return {"pay": {details["good"]: 1}}
    return {}


@lru_cache(maxsize=1024)
def _unpacked(packed: str) -> dict[str, Any]:
    lines = packed.split("\n") if packed else []
    return {_KEYS[line[0]]: int(line[1:]) if line[0].isupper() else line[1:] for line in lines}


def _map_words(state: engine.State, kind: str, added: dict[str, Any]) -> str:
    """What an addition to the map follows from. In full, it would outweigh the rest of the log."""
    if kind == "discover":
        words = [state.edition.id, *[f"{tile},{i},{j}" for tile, i, j in state.board.tile_key]]
    else:
        words = [*added["fields"][0]["tiles"], *[end for path in added["paths"] for end in path.values()]]
    return " ".join(words)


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
        if PACKED in data:
            state.apply(action)
        else:
            account = engine.play(state, action)
            left_out[version] = {key: account[key] for key in account if key not in data["details"]}
    return left_out
