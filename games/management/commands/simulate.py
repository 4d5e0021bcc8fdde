"""Uniform random play, which measures the engine."""

import json
import time
from argparse import ArgumentParser
from random import Random
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from games.engine import bundled_edition
from games.engine.playout import play_randomly
from games.engine.things import MAX_PLAYERS, MIN_PLAYERS


class Command(BaseCommand):
    help = "Play games of uniformly random actions through the engine, and report its speed."
    requires_system_checks = []

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--players", type=int, choices=range(MIN_PLAYERS, MAX_PLAYERS + 1), default=4)
        parser.add_argument("--games", type=int, default=100)
        parser.add_argument("--seed", type=int, help="play the same games again")
        parser.add_argument("--json", action="store_true", help='print {"games", "actions", "seconds"}')

    def handle(self, *args: Any, **options: Any) -> None:
        games = options["games"]
        if games < 1:
            raise CommandError("--games must be at least 1")
        edition = bundled_edition()
        start = time.perf_counter()
        actions = play_randomly(edition, options["players"], games, Random(options["seed"]))
        seconds = time.perf_counter() - start
        if options["json"]:
            self.stdout.write(json.dumps({"games": games, "actions": actions, "seconds": round(seconds, 6)}))
        else:
            speed = f"{actions / seconds:,.0f} actions a second"
            self.stdout.write(f"{games:,} games, {actions:,} actions in {seconds:.2f} s: {speed}")
