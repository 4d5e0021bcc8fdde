"""Stores a game for each seed on standard input, and prints their paths and their players' authorizations.

It runs with any revision first on the path, so that each stores games in its own way. So it keeps to names
that every revision since 1.0.0 has.
"""

import json
import random
import sys

import django


def main() -> None:
    django.setup()
    from games import engine
    from tools.bench import seeding

    setups = (engine.deal(engine.bundled_edition(), 2, random.Random(seed)) for seed in json.load(sys.stdin))
    games = [seeding.start_game(seeding.Script(setup, [])) for setup in setups]
    json.dump([(game.path, game.authorizations) for game in games], sys.stdout)


if __name__ == "__main__":
    main()
