"""A game for a client that holds an earlier version: with the events since, and without the same board."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from games import engine
from games.models import Event, Game, Seat, snapshots
from games.presentation import events
from games.services import selectors

MAX_EVENTS = 200

#: What these put on the board never leaves it. All else that changes a board is goods, left or picked up.
_LASTING_MARKS = ("discover", "add_peak", "stone")


def since(
    version: int,
    shown: dict[str, Any],
    game: Game,
    seats: list[Seat],
    viewer: Seat | None,
    newest: Sequence[Event] = (),
) -> dict[str, Any]:
    """Make a view lean, in place. `newest` are the game's last events, if they are at hand."""
    missed = game.version - version
    if missed <= len(newest):
        stored = newest[len(newest) - missed :][:MAX_EVENTS]
    else:
        stored = selectors.events_after(game, version, MAX_EVENTS)
    shown["events"] = [events.event(each, seats, viewer) for each in stored]
    shown["has_more_events"] = missed > MAX_EVENTS
    # A client that is ahead, as after a restored backup, may hold any board.
    shown["board_unchanged"] = missed >= 0 and "board" in shown and _board_is_as_at(version, shown, game)
    if shown["board_unchanged"]:
        del shown["board"]
    return shown


def _board_is_as_at(version: int, shown: dict[str, Any], game: Game) -> bool:
    """The events nearly always tell. Where they can't, the old board is made again."""
    lying: Counter[str] = Counter()
    for event in shown["events"]:
        details = event.get("details", {})
        if event["kind"] == Event.Kind.STARTED or details.get("kind") in _LASTING_MARKS:
            return False
        if "leaves" in details or "takes" in details:
            lying.update(details.get("leaves"))
            lying.subtract(details.get("takes"))
    is_whole_story = not (shown["has_more_events"] or "preview" in shown)
    if is_whole_story and (not lying or any(lying.values())):
        return not lying
    then = snapshots.at_version(game, version) if lying or shown["has_more_events"] else snapshots.read(game)
    return then is not None and engine.view(then, None)["board"] == shown["board"]
