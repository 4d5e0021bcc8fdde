"""What cards are worth in an edition, as far as its numbers and its map tell.

A bundled edition has weights fitted by self-play. Any other takes those of the bundled edition that it is
most like, each scaled by how the two differ in what that weight stands for.
"""

from dataclasses import replace
from functools import lru_cache
from math import log
from random import Random
from statistics import fmean

from bots.search.backpack import effort
from bots.search.packed import bundle
from bots.search.trails import FAR, Trails
from bots.weights import FITTED, Weights, bundled_weights
from games.engine import Edition, bundled_edition
from games.engine.cards import CARD_TABLE, MOVE_CARDS
from games.engine.pieces.board import Board, board_for
from games.engine.pieces.dealing import terrain_stack
from games.engine.things import BASIC_GOODS

_LEAST = 0.05  # a measure of nothing counts as this, so that two can always be divided
_MOST_GOALS = 24  # sites to which ways are measured, which bounds the time on a huge map
_MOST_SCALED = 5.0  # either way: beyond that, a fit to another edition says little

# The measures that a weight is in proportion to. Goods need none: the search values them by the panoramas
# and peaks that they buy, and plays worse if their weights follow those points as well.
_SCALES = {
    **{CARD_TABLE[card].id: (CARD_TABLE[card].id,) for card in MOVE_CARDS if not CARD_TABLE[card].starting},
    **dict.fromkeys(("small_harvest", "big_harvest"), ("scarcity",)),
    "packing_card": ("containers",),
    "extra_good": ("kinds",),
    "extra_peak": ("badge", "paired_sites"),
    "endorphin_points": ("endorphins",),
}


@lru_cache(maxsize=16)
def weights_for(edition: Edition) -> Weights:
    """Always the same object for an edition, because appraisals are remembered by their weights."""
    if edition.id in FITTED and edition.data == bundled_edition(edition.id).data:
        return bundled_weights(edition.id)
    own = survey(edition)
    likenesses = {name: _ratios(own, survey(bundled_edition(name))) for name in FITTED}
    nearest = min(likenesses, key=lambda name: sum(abs(log(ratio)) for ratio in likenesses[name].values()))
    fitted, ratios = bundled_weights(nearest), likenesses[nearest]
    if set(ratios.values()) == {1.0}:
        return fitted
    return scaled(fitted, ratios)


def scaled(weights: Weights, ratios: dict[str, float]) -> Weights:
    changes = {}
    for name, measures in _SCALES.items():
        factor = 1.0
        for measure in measures:
            factor *= ratios[measure]
        changes[name] = getattr(weights, name) * min(_MOST_SCALED, max(1 / _MOST_SCALED, factor))
    return replace(weights, **changes)


@lru_cache(maxsize=16)
def survey(edition: Edition) -> dict[str, float]:
    trails = Trails(_whole_map(edition), frozenset())
    gains = [spot.gain for spot in trails.spots if spot.gain is not None] or [bundle(())]
    tiles = [edition.start_tile, *edition.tiles.values()]
    costs = [bundle(card.cost).goods for card in edition.panoramas.values()]
    sites = [sum(spot.kind == "site" for spot in tile.spots) for tile in tiles]
    return {
        # A harvest competes with the fields.
        "scarcity": 1 / max(0.5, fmean(effort(gain.goods) for gain in gains)),
        "containers": fmean(effort(cost >> 8 * BASIC_GOODS) for cost in costs),
        # How many kinds of basic goods a field gives, and so how often an extra one comes with them.
        "kinds": fmean(
            sum(gain.goods >> 8 * good & 255 > 0 for good in range(BASIC_GOODS)) for gain in gains
        ),
        "endorphins": 1 + fmean(gain.endorphins for gain in gains),  # the 1 stands for rests
        "badge": fmean(badge for badges in edition.badges for badge in badges),
        "paired_sites": sum(count for count in sites if count > 1) / sum(sites),
        **_strides(trails),
    }


def _ratios(own: dict[str, float], other: dict[str, float]) -> dict[str, float]:
    return {measure: max(_LEAST, own[measure]) / max(_LEAST, other[measure]) for measure in own}


def _strides(trails: Trails) -> dict[str, float]:
    """By movement card: the steps that one play saves on the way to a peak, near peaks counting most."""
    starts = [field for field, spot in enumerate(trails.spots) if not spot.free_site]
    ways = [trails.steps_to(field) for field, spot in enumerate(trails.spots) if spot.free_site][:_MOST_GOALS]
    strides = {}
    for card in MOVE_CARDS:
        if CARD_TABLE[card].starting:
            continue
        saved = counted = 0.0
        for start in starts:
            ends = [start, *trails.moves(card, start)]
            for steps in ways:
                if steps[start] < FAR:
                    saved += (steps[start] - min([steps[end] for end in ends])) / steps[start] ** 2
                    counted += 1 / steps[start] ** 2
        strides[CARD_TABLE[card].id] = saved / counted if counted else 0.0
    return strides


def _whole_map(edition: Edition) -> Board:
    """All the tiles that will go on, each beside a recent one, as wandering hikers lay them."""
    rng = Random(0)
    board = board_for(edition, (), ())
    for tile in terrain_stack(edition, sorted(edition.tiles), rng):
        cells = [(i, j) for laid in board.tiles for i, j, _ in laid.exits if (i, j) not in board.taken_cells]
        if cells:
            board = board.with_tile(edition.tiles[tile], *rng.choice(cells[-6:]))
    return board
