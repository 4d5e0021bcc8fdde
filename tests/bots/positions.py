"""Positions for the bots' tests."""

import copy
import json
from functools import cache
from pathlib import Path
from random import Random

from bots.search.evaluation import Evaluator
from bots.search.outlook import Outlook
from bots.search.situation import situation_of
from bots.weights import bundled_weights
from games.engine import State, bundled_edition, deal, parse_edition, parse_record

CONFORMANCE = Path(__file__).parent.parent / "games" / "engine" / "conformance"


def record_data(name):
    return json.loads((CONFORMANCE / f"{name}.json").read_text(encoding="utf-8"))


@cache
def positions(name):
    """The position before each action of a game. They are shared: copy one before changing it."""
    record = parse_record(record_data(name))
    state, found = record.start(), []
    for action in record.actions:
        found.append(state.copy())
        state.apply(action)
    return found


@cache
def varied_positions(each=3):
    """A few positions at every step of a turn, from games of two to five players."""
    by_step = {}
    for name in ("two-campfires", "three-mixed", "four-erratic", "five-purposeful"):
        for state in positions(name):
            by_step.setdefault(state.step, []).append(state)
    rng = Random(1)
    return [state for states in by_step.values() for state in rng.sample(states, min(each, len(states)))]


def new_game(players=2, seed=1, edition=None):
    edition = edition or bundled_edition()
    return State(edition, deal(edition, players, Random(seed)))


def edition_data(**changes):
    return copy.deepcopy(bundled_edition().data) | {"id": "other-1"} | changes


def odd_edition_data(round_limit):
    data = edition_data(round_limit=round_limit, stones=[5, 4, 3, 1, 1])
    data["bank"] |= {"basket": 4, "herb": 7, "endorphin": 20}
    for card in data["panoramas"]:
        card["cost"] = {"berry": card["level"] // 2 + 1, "endorphin": 1}
    for tile in data["tiles"]:
        for field in tile["fields"].values():
            if "peak_cost" in field:
                field["peak_cost"] = {"endorphin": 2}
    return data


def changed_edition(**changes):
    return parse_edition(edition_data(**changes))


def evaluator_for(state, weights=None):
    return Evaluator(Outlook(situation_of(state), weights or bundled_weights()))
