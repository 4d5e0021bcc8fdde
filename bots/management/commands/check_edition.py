"""Names the mistakes in an edition file, and play-tests one that has none."""

import math
import statistics
from argparse import ArgumentParser
from pathlib import Path
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bots.levels import LEVELS
from bots.thinking import plan_turn
from games.engine import Edition, EditionError, State, bundled_edition, deal, view
from games.engine.editions.files import has_edition_name, read_edition_file
from games.engine.rules.ending import END_CONDITIONS
from games.engine.things import MAX_PLAYERS, MIN_PLAYERS


def play_test(edition: Edition, players: int, level: str, seed: str) -> State:
    state = State(edition, deal(edition, players, Random(seed)))
    while not state.ended:
        for action in plan_turn(edition, view(state, state.seat), level=level, seed=seed, deadline=math.inf):
            state.apply(action)
    return state


def summary(players: int, games: list[State]) -> str:
    finished = sum(state.ended == END_CONDITIONS for state in games)
    rounds = statistics.mean(state.round for state in games)
    points = statistics.mean(max(score.total for score in state.scores()) for state in games)
    return (
        f"{players} players: {finished} of {len(games)} games ended by the end conditions; "
        f"on average {rounds:.0f} rounds, and {points:.0f} points for the winner"
    )


def is_bundled(edition_id: str) -> bool:
    try:
        bundled_edition(edition_id)
    except EditionError:
        return False
    return True


class Command(BaseCommand):
    help = "Check an edition file, naming every mistake with its place, and play-test it with bots."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", type=Path, metavar="FILE")
        parser.add_argument(
            "--games", type=int, default=2, help="games for each number of players; 0 for none"
        )
        parser.add_argument("--level", choices=list(LEVELS), default="easy")
        parser.add_argument("--seed", type=int, default=0)

    def handle(self, *args: Any, **options: Any) -> None:
        path = options["file"]
        if options["games"] < 0:
            raise CommandError("--games can't be negative")
        try:
            edition = read_edition_file(path)
        except EditionError as error:
            count = f"{len(error.problems)} mistake{'' if len(error.problems) == 1 else 's'}"
            raise CommandError("\n  ".join([f"{path} has {count}:", *error.problems])) from None
        self.stdout.write(f"{path}: no mistakes in {edition.id} ({edition.name}).")
        if is_bundled(edition.id):
            self.stdout.write("Warning: a bundled edition has this id. Choose another to serve this file.")
        if not has_edition_name(path):
            self.stdout.write(
                "Warning: to be served, a file's name must end in .json and not begin with a dot."
            )
        if options["games"]:
            self.play(edition, options["games"], options["level"], options["seed"])

    def play(self, edition: Edition, count: int, level: str, seed: int) -> None:
        endings = []
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            numbers = tqdm(range(count), f"{players} players", leave=False, disable=None)
            games = [play_test(edition, players, level, f"{seed}/{players}/{number}") for number in numbers]
            self.stdout.write(summary(players, games))
            endings += [state.ended for state in games]
        if stalled := len(endings) - endings.count(END_CONDITIONS):
            self.stdout.write(
                f"Warning: {stalled} of {len(endings)} games were stopped by round_limit "
                f"({edition.round_limit}). "
                "Raise it, or check that the map gives all the goods that peaks and panoramas cost."
            )
