"""What the bots think things are worth. Each bundled edition has a file of them, which `tune` writes."""

import json
from dataclasses import MISSING, asdict, dataclass, fields
from functools import cache
from importlib.resources import files
from pathlib import Path

from games.engine.editions.files import DEFAULT_EDITION
from games.engine.jsonfile import UnreadableFile, read_json

MAX_BYTES = 64 * 1024
FITTED = {"bieszczady-1": "weights.json", "bieszczady-2": "weights-bieszczady-2.json"}  # by edition


@dataclass(frozen=True, eq=False)
class Weights:
    """Points, unless a comment calls it a share (a factor, usually between 0 and 1)."""

    # Time
    haste: float  # share of its worth that a gain loses for each turn of waiting
    rival_pace: float  # factor on the estimated number of turns until a rival ends the game
    victory: float  # ending the game clearly ahead rather than level

    # The backpack
    basic_good: float
    container: float
    surplus: float  # share kept by each further spare good of one kind
    late_goods: float  # share kept by spare goods once the panoramas are complete
    panorama_step: float  # each panorama, on top of its points
    panorama_effort: float  # share by which a panorama is valued by its cost rather than its points
    panorama_goods: float  # share of the next panorama's worth credited for holding its price
    panorama_after: float  # the same for the panorama after that
    ingredient: float  # share of a missing container's worth credited for the two goods that make it
    hoard: float  # share of a container's campfire points credited while panoramas remain
    dropped_goods: float  # share of their worth credited for goods lying on a field close by

    # Endorphins, each
    first_endorphins: float
    further_endorphins: float
    spare_endorphins: float
    scoring_endorphins: float  # with the campfire card that scores them

    # Hiking cards, owned for a whole game
    sightseeing: float
    run: float
    shortcut: float
    bicycle: float
    paraglider: float
    small_harvest: float
    big_harvest: float
    packing_card: float
    further_move: float  # share kept by each further movement card
    further_harvest: float  # share kept by each further harvest card
    further_packing: float  # share kept by each further packing card
    move_in_hand: float
    other_in_hand: float

    # Stones and peaks
    stone_kept: float  # share of what a stone might score later
    stone_kept_draw: float  # share of a campfire draw that a stone might bring later
    stone_pull: float  # share of a stone's gain credited for standing next to the peak
    site_pull: float  # the same for adding a peak
    site_stone: float  # share of the stone that could follow, counted towards adding a peak
    site_missing: float  # share of that pull kept for each good that is missing
    source_pull: float  # share of a wanted good's worth credited for standing at its source
    distance: float  # how fast a pull fades with each step

    # Rivals
    race: float  # share of a gain lost when a rival gets there first
    denial: float  # share of a gain credited again for taking it from under a rival's nose
    badge_taken: float  # share of a badge credited again, as no rival can have it
    blocking: float  # share of the points that a stone stops a rival from scoring on its peak
    gift: float  # share of a new peak's value lost when a rival can climb it at once

    # Exploring: a new tile of each terrain, with the two goods that it usually brings
    explore_forest: float
    explore_meadow: float
    explore_rock: float
    explore_first: float  # share of a tile's badge credited for being nearer to it than any rival

    # Campfire cards, kept early
    draw: float  # share of the expected best card credited for a draw
    extra_good: float
    extra_peak: float
    container_points: float
    endorphin_points: float

    # A file may leave these out
    pace: float = 1.0  # factor on the estimated number of turns that tiles, peaks, stones and panoramas take
    same_move: float = 0.8  # share kept by each further copy of a movement card
    lookout_gift: float = 0.6  # share of a fresh market's gain that is lost, as a rival buys from it too
    lookout: float = 0.0  # share of a fresh market's edge credited for owning Lookout; 0 never plans on it
    harvest_left: float = (
        0.0  # lost for each good that a harvest leaves on the field, where a rival may take it
    )
    packing_left: float = 0.0  # the same for each container that packing leaves
    extra_demand: float = 0.0  # share by which an extra good's worth follows what the panoramas to come cost

    def as_dict(self) -> dict[str, float]:
        return asdict(self)

    def save(self, path: Path) -> None:
        rounded = {name: round(value, 3) for name, value in self.as_dict().items()}
        path.write_text(json.dumps(rounded, indent=2) + "\n", encoding="utf-8")


def load_weights(path: Path) -> Weights:
    """Read a weights file; a ValueError names what is wrong with it."""
    try:
        with path.open("rb") as file:
            data = read_json(file.read(MAX_BYTES + 1), MAX_BYTES)
    except OSError as error:
        raise ValueError(f"{path}: {error.strerror}") from error
    except UnreadableFile as error:
        raise ValueError(f"{path}: the file is {error}") from error
    if not isinstance(data, dict):
        raise ValueError(f"{path}: must be a JSON object of weights")
    names = {field.name for field in fields(Weights)}
    required = {field.name for field in fields(Weights) if field.default is MISSING}
    for problem, culprits in (("missing", required - data.keys()), ("unknown", data.keys() - names)):
        if culprits:
            raise ValueError(f"{path}: {problem} weights: {', '.join(sorted(culprits))}")
    for name, value in data.items():
        if type(value) not in (int, float) or not 0 <= value <= 1000:
            raise ValueError(f"{path}: {name} must be a number from 0 to 1000")
    return Weights(**{name: float(value) for name, value in data.items()})


@cache
def bundled_weights(edition: str = DEFAULT_EDITION) -> Weights:
    folder = files("bots")  # `__file__` is unreliable in a compiled build
    return load_weights(Path(str(folder / FITTED[edition])))
