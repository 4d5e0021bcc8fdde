"""Between a stored game and the engine's objects."""

import orjson

from games import engine
from games.models import Game, editions


def read(game: Game) -> engine.State:
    return engine.load(editions.of_games(game.edition_id), orjson.loads(game.state))


def write(state: engine.State) -> str:
    return orjson.dumps(engine.dump(state)).decode()


def as_dealt(game: Game) -> engine.State:
    edition = editions.of_games(game.edition_id)
    setup = engine.Setup.from_json(edition, game.players, game.setup)
    return engine.Record(edition.id, game.rules, game.players, setup, [], edition).start()


def logged_actions(game: Game) -> list[str]:
    """The actions that led to the game as it was read, even if it has moved on since."""
    moves = game.moves.order_by("version").values_list("actions", flat=True)
    return [action for actions in moves for action in actions][: game.action_count]


def replayed(game: Game, action_count: int | None = None) -> engine.State:
    """The position after the log's first `action_count` actions, or after all of them."""
    state = as_dealt(game)
    for action in logged_actions(game)[:action_count]:
        state.apply(action)
    return state
