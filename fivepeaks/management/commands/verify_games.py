from typing import Any

import orjson
from django.core.management import BaseCommand, CommandError
from tqdm import tqdm

from games import engine
from games.models import Game, editions, snapshots


class Command(BaseCommand):
    help = "Replay every stored game and compare it with its snapshot. It is safe while the service runs."

    def handle(self, *args: Any, **options: Any) -> None:
        checked = faulty = 0
        games = Game.objects.order_by("pk")
        for game in tqdm(games.iterator(200), total=games.count(), unit="game", leave=False, disable=None):
            checked += 1
            if fault := _fault_of(game):
                faulty += 1
                self.stdout.write(f"{game.pk}: {fault}")
        if faulty:
            raise CommandError(f"{faulty} of {checked} games are damaged.")
        self.stdout.write(f"All {checked} games replay to their snapshots.")


def _fault_of(game: Game) -> str | None:
    # The game may have moved on since it was read.
    logged = game.events.filter(version__lte=game.version).order_by("version")
    events = list(logged.values_list("version", "action"))
    if [version for version, _ in events] != list(range(1, game.version + 1)):
        return "an event is missing"
    moves = game.moves.filter(version__lt=game.version).order_by("version").values_list("actions", flat=True)
    actions = [action for move in moves for action in move]
    if actions != [action for _, action in events if action] or len(actions) != game.action_count:
        return "its moves and its events differ"
    if not game.state:
        return "its snapshot is missing" if actions or game.status == Game.Status.ACTIVE else None
    try:
        snapshot = engine.load(editions.of_games(game.edition_id), orjson.loads(game.state))
        same = engine.dump(snapshots.replayed(game)) == engine.dump(snapshot)
    except (engine.IllegalAction, ValueError, LookupError, TypeError) as error:
        return f"it can't be replayed: {error!r}"
    return None if same else "its log does not lead to its snapshot"
