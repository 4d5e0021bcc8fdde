from typing import Any

from games import engine
from games.engine.editions.files import DEFAULT_EDITION
from games.models import Game, Seat, editions, snapshots
from games.presentation.seats import identity


def record(game: Game, seats: list[Seat]) -> dict[str, Any]:
    """A finished game with all its secrets, complete enough to replay where its edition is unknown."""
    edition = editions.of_games(game.edition_id)
    setup = engine.Setup.from_json(edition, game.players, game.setup)
    written = engine.Record(edition.id, game.rules, game.players, setup, snapshots.logged_actions(game))
    leavers = sorted((seat for seat in seats if seat.forfeit), key=lambda seat: seat.forfeit_version or 0)
    return {
        **written.to_json(),
        # Every release knows the engine's default edition.
        **({} if edition.id == DEFAULT_EDITION else {"edition_data": edition.data}),
        "game": game.pk,
        "finished_at": seats[0].finished_at,
        "seats": [identity(seat, game.version, finished=True) for seat in seats],
        "result": game.result,
        "forfeits": [
            {"seat": seat.number, "reason": seat.forfeit, "after_actions": seat.forfeit_after_actions}
            for seat in leavers
        ],
        "fairness": {"salt": game.salt, "hash": game.setup_hash},
    }
