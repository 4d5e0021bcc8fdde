"""Train the expert's network by self-play."""

import gc
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from bots.management import options as shared
from games.engine import BUNDLED_IDS, bundled_edition


class Command(BaseCommand):
    help = "Train the network of the level `expert` by self-play. Run it again to resume."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("output", type=Path, help="the .npz file to write; its checkpoint lies beside it")
        parser.add_argument(
            "--games",
            type=shared.whole_number(1, 100_000_000),
            default=40_000,
            help="in all, those of the checkpoint included; learning slows as they run out (default 40000)",
        )
        parser.add_argument("--start", type=Path, metavar="FILE", help="a network; default: an untrained one")
        parser.add_argument(
            "--edition",
            type=Path,
            action="append",
            metavar="FILE",
            help="or the id of a bundled one; it can be repeated (default: all the bundled ones)",
        )
        parser.add_argument("--seed", type=int, default=0, help="of the deals and the first weights")
        shared.add_processes_option(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        from bots.expert.network import load_network  # Listing the commands needs no numpy.
        from bots.expert.training.course import Course

        output: Path = options["output"]
        shared.check_output(output)
        checkpoint = output.with_name(output.name + ".checkpoint")
        editions = [shared.chosen_edition(path) for path in options["edition"] or []]
        gc.set_threshold(50_000, 20, 100)  # A game makes many short-lived objects, and few cycles.
        try:
            start = load_network(options["start"]) if options["start"] else None
            course = Course(editions or [bundled_edition(id) for id in BUNDLED_IDS], options["seed"], start)
            if checkpoint.exists():
                course.resume(checkpoint)
        except ValueError as error:
            raise CommandError(error) from error
        try:
            with tqdm(total=options["games"], initial=course.games, unit="game", disable=None) as bar:
                for progress in course.run(options["games"], options["processes"]):
                    course.save(checkpoint)
                    course.learner.network().save(output)
                    bar.update(progress.games - bar.n)
                    with tqdm.external_write_mode():
                        self.stdout.write(str(progress))
                        self.stdout.flush()
            course.learner.network().save(output)
        except OSError as error:
            raise CommandError(f"{error.filename or output}: {error.strerror}") from error
        self.stdout.write(f"Wrote {output} after {course.games} games. Try it: arena expert@{output} expert")
