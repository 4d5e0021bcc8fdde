"""Fit the bots' weights by self-play."""

from argparse import ArgumentParser
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bots.arena.tuning import tune
from bots.levels import LEVELS, WEIGHTED
from bots.management import options as shared
from bots.survey import weights_for
from bots.weights import Weights, load_weights
from games.engine.things import MAX_PLAYERS, MIN_PLAYERS


class Command(BaseCommand):
    help = "Fit the bots' evaluation weights by self-play with CMA-ES, saving them after each generation."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", type=Path, help="the JSON file to write")
        parser.add_argument("--start", type=Path, metavar="FILE", help="default: the edition's own weights")
        parser.add_argument("--level", choices=WEIGHTED, default="normal")
        parser.add_argument("--players", type=int, choices=range(MIN_PLAYERS, MAX_PLAYERS + 1), default=2)
        parser.add_argument("--generations", type=shared.whole_number(1, 100_000), default=20)
        parser.add_argument(
            "--tables", type=shared.whole_number(2, 10_000), default=50, help="deals a generation"
        )
        parser.add_argument(
            "--step", type=float, default=0.35, help="the typical relative change of a weight"
        )
        shared.add_nodes_option(parser)
        shared.add_processes_option(parser)
        shared.add_common_options(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        if not 0 < options["step"] <= 2:
            raise CommandError("--step must be above 0 and at most 2")
        if find_spec("cma") is None:
            raise CommandError('Tuning needs the cma package: pip install ".[tune]"')
        edition = shared.chosen_edition(options["edition"])
        try:
            start = load_weights(options["start"]) if options["start"] else weights_for(edition)
        except ValueError as error:
            raise CommandError(error) from error
        output = options["output"]
        shared.check_output(output)
        names = ("nodes", "players", "generations", "tables", "step", "seed", "processes")
        generations = tune(
            edition, start, level=LEVELS[options["level"]], **{name: options[name] for name in names}
        )
        progress = tqdm(generations, total=options["generations"], unit="generation", disable=None)
        for number, generation in enumerate(progress, start=1):
            _save(generation.weights, output)
            with tqdm.external_write_mode():
                self.stdout.write(
                    f"generation {number}: {generation.mean_score:.1f} points "
                    f"in {generation.mean_rounds:.1f} rounds"
                )
                self.stdout.flush()
        self.stdout.write(f"Wrote {output}. Try it: arena {options['level']}@{output} {options['level']}")


def _save(weights: Weights, path: Path) -> None:
    try:
        weights.save(path)
    except OSError as error:
        raise CommandError(f"{path}: {error.strerror}") from error
