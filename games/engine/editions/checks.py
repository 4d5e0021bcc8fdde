"""Whether an edition makes a game that can be played to its end."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Any

from ..cards import EXTRA_FOR, NO_CARD
from ..things import (
    BACKPACK_LIMIT,
    CAMPFIRE,
    ENDORPHIN,
    GOODS,
    MAX_PLAYERS,
    MIN_PLAYERS,
    PANORAMA_LEVELS,
    RESOURCES,
    ROCK,
    ROCK_PEAKS_NEEDED,
    TERRAINS,
    Amounts,
    pile_count,
)
from .edition import Edition, Tile, Trade, panorama_ids, peak_ids
from .form import MAX_BANK, check_form

# Empty parts, which stand in for unreadable ones so that the rest can still be checked.
_STAND_INS: dict[str, Any] = {
    "id": "",
    "name": "",
    "round_limit": 1,
    "stones": [],
    "bank": dict.fromkeys(RESOURCES, MAX_BANK),
    "hiking_cards": {},
    "campfire_cards": {},
    "badges": {terrain: [] for terrain in TERRAINS},
    "peaks": [],
    "panoramas": [],
    "start_tile": {"id": "", "terrain": "forest", "edges": {}, "fields": {}, "paths": []},
    "tiles": [],
}


def edition_problems(data: Any) -> list[str]:
    """The mistakes in a document's form, then those that would spoil play."""
    form = check_form(data)
    readable = {key: stand_in if key in form.broken else data[key] for key, stand_in in _STAND_INS.items()}
    tiles = readable["tiles"]
    readable["tiles"] = [tile for index, tile in enumerate(tiles) if f"tiles[{index}]" not in form.broken]
    broken = form.broken | ({"tiles"} if len(readable["tiles"]) < len(tiles) else set())
    problems = list(form.problems)
    for problem in _play_problems(Edition(readable), broken):
        # A misspelt good can make a trade look free: don't report one slip twice.
        place = problem.partition(": ")[0]
        if not (place.endswith(".trades") and any(known.startswith(place) for known in form.problems)):
            problems.append(problem)
    return problems


def _play_problems(edition: Edition, broken: set[str]) -> Iterator[str]:
    if "peaks" not in broken:
        if (peaks := len(peak_ids(edition, ROCK))) < ROCK_PEAKS_NEEDED:
            yield f"peaks: too few rock peaks: the end of the game needs {ROCK_PEAKS_NEEDED}, not {peaks}"
        if "badges" not in broken:
            yield from _badge_problems(edition)
    if "panoramas" not in broken:
        yield from _panorama_problems(edition)
    if "tiles" not in broken:
        rock = [spot for tile in edition.tiles.values() if tile.terrain == ROCK for spot in tile.spots]
        if (sites := sum(spot.kind == "site" for spot in rock)) < ROCK_PEAKS_NEEDED:
            yield f"tiles: too few rock sites: the end of the game needs {ROCK_PEAKS_NEEDED}, not {sites}"
    if "start_tile" not in broken:
        yield from _tile_problems(edition, "start_tile", edition.start_tile)
    for tile in edition.tiles.values():
        yield from _tile_problems(edition, f"tiles[{tile.id}]", tile)


def _badge_problems(edition: Edition) -> Iterator[str]:
    for terrain, name in enumerate(TERRAINS):
        badges, peaks = len(edition.badges[terrain]), len(peak_ids(edition, terrain))
        if badges != peaks:
            yield f"badges.{name}: needs one badge for each of the {peaks} {name} peaks, but has {badges}"


def _panorama_problems(edition: Edition) -> Iterator[str]:
    for level in range(1, PANORAMA_LEVELS + 1):
        for players in range(MIN_PLAYERS, MAX_PLAYERS + 1):
            needed, found = pile_count(players), len(panorama_ids(edition, players, level))
            if found < needed:
                yield f"panoramas: {players} players need {needed} cards of level {level}, but have {found}"
                break
    for card in edition.panoramas.values():
        yield from _cost_problems(edition, f"panoramas[{card.id}].cost", card.cost)


def _cost_problems(edition: Edition, place: str, cost: Amounts) -> Iterator[str]:
    if sum(count for resource, count in cost if resource < GOODS) > BACKPACK_LIMIT:
        yield f"{place}: can never be paid, as a backpack holds {BACKPACK_LIMIT} goods"
    for resource, count in cost:
        if count > (stock := edition.bank[resource]):
            yield f"{place}.{RESOURCES[resource]}: can never be paid, as the bank has only {stock}"


def _tile_problems(edition: Edition, place: str, tile: Tile) -> Iterator[str]:
    kinds = {spot.kind for spot in tile.spots}
    if "triangle" not in kinds:
        yield f"{place}.edges: needs at least one triangle, or no path joins the tile to another"
    if "site" in kinds and "peak_cost" not in kinds:
        yield f"{place}.sites: no field of the tile has a peak_cost, so no peak can be added"
    if "peak_cost" in kinds and "site" not in kinds:
        yield f"{place}.sites: a field has a peak_cost, but the tile has no site"
    reachable = _reachable(tile)
    for index, spot in enumerate(tile.spots):
        group = {"triangle": "edges", "site": "sites"}.get(spot.kind, "fields")
        where = f"{place}.{group}.{spot.name}"
        if index not in reachable:
            yield f"{where}: is unreachable: no path joins it to the rest of the tile"
        yield from _cost_problems(edition, f"{where}.peak_cost", spot.peak_cost)
        for number, trade in enumerate(spot.trades):
            yield from _cost_problems(edition, f"{where}.trades[{number}].pay", trade.pay)
        if can_loop([_effect(edition, trade) for trade in spot.trades]):
            yield f"{where}.trades: could loop for ever, as they can win back all that they cost"


def _reachable(tile: Tile) -> set[int]:
    """The spots that a pawn can get to, whichever triangle it comes in by."""
    fields = [index for index, spot in enumerate(tile.spots) if spot.kind != "site"]
    main = max((_joined(tile, start, over_peaks=False) for start in fields), key=len, default=set())
    if not any(tile.spots[index].peak_cost for index in main):
        return main
    # Peaks can be added, so a field may lie behind one. A way in may not.
    behind_peaks = _joined(tile, min(main), over_peaks=True)
    return main | {index for index in behind_peaks if tile.spots[index].kind not in ("triangle", "parking")}


def _joined(tile: Tile, start: int, over_peaks: bool) -> set[int]:
    part, frontier = {start}, [start]
    while frontier:
        here = frontier.pop()
        for there in {end for path in tile.paths if here in path for end in path} - part:
            part.add(there)
            if over_peaks or tile.spots[there].kind != "site":
                frontier.append(there)
    return part


def _effect(edition: Edition, trade: Trade) -> list[int]:
    """The most that one trade changes each resource by, with every extra_… campfire card kept."""
    change = [0] * (ENDORPHIN + 1)
    for resource, count in trade.pay:
        change[resource] -= count
    for resource, count in trade.gain:
        if resource != CAMPFIRE:
            extra = EXTRA_FOR[resource] != NO_CARD and edition.campfire_copies[EXTRA_FOR[resource]] > 0
            change[resource] += count + extra
    return change


def can_loop(changes: list[list[int]]) -> bool:
    """Whether some mix of these changes loses nothing.

    No mix does exactly when the resources have prices, none negative, at which every change is a loss
    (Ville's theorem). So this asks a small linear programme for such prices.
    """
    if not changes:
        return False
    # Lifted to be positive, the matrix is a zero-sum game whose value is 1 / the programme's optimum.
    lift = 1 + max(abs(amount) for change in changes for amount in change)
    return 1 / _largest_sum([[amount + lift for amount in change] for change in changes]) >= lift


def _largest_sum(rows: list[list[int]]) -> Fraction:
    """The largest sum of x ≥ 0 with row · x ≤ 1 for each positive row: exact simplex, with Bland's rule."""
    width, height = len(rows[0]), len(rows)
    table = [
        [Fraction(value) for value in (*row, *(int(k == r) for k in range(height)), 1)]
        for r, row in enumerate(rows)
    ]
    goal = [Fraction(value) for value in [-1] * width + [0] * (height + 1)]
    basis = list(range(width, width + height))
    while (column := next((c for c, value in enumerate(goal[:-1]) if value < 0), None)) is not None:
        *_, r = min((row[-1] / row[column], basis[r], r) for r, row in enumerate(table) if row[column] > 0)
        pivot = [value / table[r][column] for value in table[r]]
        *table, goal = [
            [a - row[column] * b for a, b in zip(row, pivot, strict=True)] for row in (*table, goal)
        ]
        table[r], basis[r] = pivot, column
    return goal[-1]
