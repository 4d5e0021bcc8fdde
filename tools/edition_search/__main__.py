"""Climb from an edition towards the aims of docs/balance.md, one small change at a time.

    python -m tools.edition_search my-box.json FOLDER --steps 40

The bots are refitted for each candidate, and all candidates are judged on the same deals. FOLDER gets the
best edition and its weights, and the same command goes on from where it was stopped. The best of many
looks better than it is, so measure it again with another seed.
"""

import argparse
import json
import sys
from collections.abc import Container
from pathlib import Path
from random import Random
from typing import Any

from bots.arena.aims import Finding, findings
from bots.arena.balance import absent_cards
from bots.arena.entrants import Entrant
from bots.arena.matches import available_cores
from bots.arena.study import Study, report_on
from bots.arena.tuning import tune
from bots.levels import LEVELS, WEIGHTED
from bots.management.options import whole_number
from bots.survey import weights_for
from bots.weights import Weights, load_weights
from games.engine import Edition, EditionError, parse_edition
from games.engine.editions.files import named_edition
from tools.edition_search.changes import changed

ROUNDS = (26.0, 36.0)
WINNING_SCORE = (85.0, 125.0)
_REFIT_STEP = 0.2  # small, as the fit begins at a close neighbour's weights
_SETTINGS = ("level", "games", "trials", "generations", "tables", "seed")


def misses(report: dict[str, Any], absent: Container[str] = ()) -> list[Finding]:
    found = list(findings(report, absent))
    for table in report["tables"]:
        for subject, value, aim in (
            ("take {} rounds", table["median_rounds"], ROUNDS),
            ("are won with {} points", table["winning_score"], WINNING_SCORE),
        ):
            subject = f"{table['players']}-player games {subject}"
            found.append(Finding(subject, value, (value, value), aim, table["games"]))
    return [finding for finding in found if finding.miss]


def distance(missed: list[Finding]) -> float:
    """A miss counts for less the less sure it is, lest the search chase noise."""
    return sum(each.miss**2 / (each.miss + each.interval[1] - each.interval[0]) for each in missed)


def judged(edition: Edition, weights: Weights, options: argparse.Namespace) -> dict[str, Any]:
    level = LEVELS[options.level]
    for generation in tune(
        edition,
        weights,
        level=level,
        nodes=None,
        players=2,
        generations=options.generations,
        tables=options.tables,
        step=_REFIT_STEP,
        seed=options.seed,
        processes=options.processes,
    ):
        weights = generation.weights
    study = Study(
        edition, Entrant(level.id, level, None, weights), options.games, options.trials, options.seed
    )
    report = report_on(study, options.processes, options.folder / "games.checkpoint")
    missed = misses(report, absent_cards(edition))
    return {
        "distance": round(distance(missed), 2),
        "misses": [str(finding) for finding in missed],
        "edition": edition.data,
        "weights": weights.as_dict(),
    }


def search(start: Edition, first: Weights, options: argparse.Namespace) -> dict[str, Any]:
    """The best candidate. Step 0 is the start itself."""
    settings = {name: getattr(options, name) for name in _SETTINGS} | {
        "start": start.data,
        "weights": first.as_dict(),
    }
    best: dict[str, Any] = {}
    for step in range(options.steps + 1):
        path = options.folder / f"step-{step:04}.json"
        if not path.exists():
            if best:
                change, edition = changed(parse_edition(best["edition"]), Random(f"{options.seed}/{step}"))
                weights = Weights(**best["weights"])
            else:
                change, edition, weights = "the start", start, first
            _write(path, {"change": change, **judged(edition, weights, options), "settings": settings})
        candidate = json.loads(path.read_text(encoding="utf-8"))
        if candidate["settings"] != settings:
            sys.exit(f"{options.folder} holds a search with another start or other settings.")
        better = not best or candidate["distance"] < best["distance"]
        print(f"{step}. {candidate['change']}: {candidate['distance']}{' (kept)' * better}", flush=True)
        if better:
            best = candidate
            _write(options.folder / "edition.json", best["edition"])
            Weights(**best["weights"]).save(options.folder / "weights.json")
        if not best["misses"]:
            break
    return best


def _write(path: Path, data: dict[str, Any]) -> None:
    """Whole or not at all."""
    draft = path.with_suffix(".draft")
    draft.write_text(json.dumps(data, ensure_ascii=False, indent=1) + "\n", encoding="utf-8")
    draft.replace(path)


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("start", type=Path, help="an edition's file, or a bundled one's id")
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--weights", type=Path, metavar="FILE", help="to begin with; default: the edition's own"
    )
    parser.add_argument("--level", choices=WEIGHTED, default="normal")
    parser.add_argument("--seed", type=int, default=1)
    for name, least, default, meaning in (
        ("steps", 0, 20, "changes to try"),
        ("games", 1, 300, "for each number of players"),
        ("trials", 0, 200, "deals for the cards' effects"),
        ("generations", 0, 6, "of each refit"),
        ("tables", 2, 200, "deals a generation"),
        ("processes", 1, available_cores(), "that play"),
    ):
        parser.add_argument(
            f"--{name}",
            type=whole_number(least, 100_000),
            default=default,
            help=f"{meaning} (default {default})",
        )
    options = parser.parse_args(arguments)
    try:
        start = named_edition(options.start)
        first = load_weights(options.weights) if options.weights else weights_for(start)
        options.folder.mkdir(parents=True, exist_ok=True)
    except EditionError as error:
        sys.exit(f"{options.start}: {error}")
    except ValueError as error:
        sys.exit(str(error))
    except OSError as error:
        sys.exit(f"{options.folder}: {error.strerror}")
    for miss in search(start, first, options)["misses"]:
        print(f"Still missed: {miss}")


if __name__ == "__main__":
    main()
