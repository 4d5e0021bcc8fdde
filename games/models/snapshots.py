"""Between a stored game and the engine's objects."""

import orjson

from games import engine
from games.models import Event, Game, editions


def read(game: Game) -> engine.State:
    return engine.load(editions.of_games(game.edition_id), orjson.loads(game.state))


def write(game: Game, state: engine.State) -> None:
    game.state = orjson.dumps(engine.dump(state)).decode()
    game.scores, game.scores_after_actions = _scores_of(state), game.action_count


def scores(game: Game) -> list[dict[str, int]]:
    """By seat, or none before the start."""
    if game.status not in (Game.Status.ACTIVE, Game.Status.FINISHED):
        return []
    return (
        game.scores
        if game.scores and game.scores_after_actions == game.action_count
        else _scores_of(read(game))
    )


def record(game: Game, actions: list[str]) -> engine.Record:
    edition = editions.of_games(game.edition_id)
    setup = engine.Setup.from_json(edition, game.players, game.setup)
    return engine.Record(edition.id, game.rules, game.players, setup, actions, edition)


def as_dealt(game: Game) -> engine.State:
    return record(game, []).start()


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


def at_version(game: Game, version: int) -> engine.State | None:
    """The position just after that event, or None before the start."""
    kinds = list(game.events.filter(version__lte=version).values_list("kind", flat=True))
    return replayed(game, kinds.count(Event.Kind.ACTION)) if Event.Kind.STARTED in kinds else None


def _scores_of(state: engine.State) -> list[dict[str, int]]:
    return [score.to_json() for score in state.scores()]
