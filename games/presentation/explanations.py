"""What `explain` adds to a reply."""

from typing import Any

from games import engine
from games.models import Game, Seat, snapshots
from games.presentation import goals, obstacles


def of_stored(game: Game, viewer: Seat | None, state: engine.State | None = None) -> dict[str, Any]:
    """Pass `state` if it is at hand."""
    if viewer is None or viewer.forfeit or game.status != Game.Status.ACTIVE:
        return {"unavailable": [], "goals": []}
    return of_position(state or snapshots.read(game), viewer.number)


def of_position(state: engine.State, seat: int, last_action: str | None = None) -> dict[str, Any]:
    """`last_action` is the seat's own, which led here."""
    if last_action:
        unavailable = obstacles.after(state, seat, last_action)
    else:
        unavailable = obstacles.now(state) if state.seat == seat else []
    return {"unavailable": unavailable, "goals": goals.of_seat(state, seat)}
