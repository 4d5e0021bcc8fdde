"""Play games while servers, workers, Redis and PostgreSQL fail, and check what is left."""

import argparse
import secrets

from tools.cluster import run_tool
from tools.drill import scripted
from tools.drill.seeded import running

FAULTS, SHORT_FAULTS = 60, 12


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m tools.drill", description=__doc__)
    parser.add_argument(
        "--short",
        action="store_true",
        help=f"{scripted.SHORT.games} games and each fault once, or with --random {SHORT_FAULTS} faults",
    )
    parser.add_argument(
        "--lossy-database", action="store_true", help="let PostgreSQL lose commits: the drill must then fail"
    )
    seeded = parser.add_argument_group("the seeded drill")
    seeded.add_argument("--random", action="store_true", help="draw the faults from a seed")
    seeded.add_argument("--seed", type=int, help="by default a new one")
    seeded.add_argument("--faults", type=int, help=f"how many (by default {FAULTS})")
    seeded.add_argument(
        "--only", action="append", metavar="WORDS", help="draw only faults whose names hold these; repeatable"
    )
    seeded.add_argument("--standalone", action="store_true", help="drill one process on SQLite")
    seeded.add_argument("--list", action="store_true", help="print the schedule, and run nothing")
    options = parser.parse_args()
    if not options.random:
        if (options.seed, options.faults, options.only) != (None,) * 3 or options.standalone or options.list:
            parser.error("the options of the seeded drill need --random")
        return scripted.run(scripted.SHORT if options.short else scripted.FULL, options.lossy_database)

    if options.faults is not None and options.faults < 1:
        parser.error("--faults must be at least 1")
    if options.standalone and options.lossy_database:
        parser.error("--lossy-database needs PostgreSQL, and --standalone has none")
    seed = secrets.randbelow(1_000_000) if options.seed is None else options.seed
    count = options.faults or (SHORT_FAULTS if options.short else FAULTS)
    try:
        plans = running.plans_for(seed, count, options.standalone, options.only or ())
    except ValueError as error:
        parser.error(str(error))
    if options.list:
        print(f"Seed {seed}", *plans, sep="\n")
        return 0
    return running.run(seed, plans, options.standalone, options.lossy_database)


if __name__ == "__main__":
    run_tool(main)
