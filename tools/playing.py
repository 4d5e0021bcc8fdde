"""Playing a game over the API as the easy bot would, which ends it far sooner than random moves do."""

from collections.abc import Callable, Sequence
from typing import Any

from bots.thinking import plan_turn
from games import engine

Json = dict[str, Any]


def plan(game: Json) -> list[str]:
    """A move for the seat whose view this is."""
    view = {**game, "viewer": game["your_seat"]}
    return plan_turn(engine.bundled_edition(game["edition"]), view, level="easy", seed=game["version"])


def play_until(
    people: Sequence[Any],
    game: Json,
    is_reached: Callable[[Json], bool] = lambda game: False,
    choose: Callable[[Json], list[str]] = plan,
) -> Json:
    """Play until the end, or until a prompt where `is_reached`. `people` are the first seats' `Remote`s."""
    path = f"/games/{game['id']}"
    while game["status"] == "active":
        seat = game["active_seat"]
        if seat >= len(people):
            if not people[0].call("GET", f"{path}/events?after={game['version']}&wait=40")["events"]:
                raise TimeoutError(f"The bot in {path} does not move.")
            game = people[0].call("GET", path)
        elif "prompt" not in game:
            game = people[seat].call("GET", path)
        elif is_reached(game):
            break
        else:
            game = people[seat].call("POST", f"{path}/moves", version=game["version"], actions=choose(game))
    return game
