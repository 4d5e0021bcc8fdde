"""The map. A Board never changes: laying a tile or a peak gives a new one, and positions share them."""

from threading import Lock
from typing import Any, Final

from ..cards import CARDS
from ..editions.edition import EDGES, TILE_SIZE, Edition, Peak, Spot, Tile
from ..things import add_amounts

_KEPT_BOARDS: Final = 512
_NEW_BOARDS: Final = 32

TileKey = tuple[tuple[str, int, int], ...]  # (tile id, i, j) of each tile after the start tile, as laid.
PeakKey = tuple[tuple[str, str], ...]  # (field id, peak id), sorted.


class Point:
    """A pair of coordinates, with the ids that mention it."""

    __slots__ = ("add_peak", "id", "moves")

    def __init__(self, x: int, y: int) -> None:
        self.id = f"{x},{y}"
        self.moves = [f"{card}:{self.id}" for card in CARDS]
        self.add_peak = f"add_peak:{self.id}"


_POINTS: Final[dict[tuple[int, int], Point]] = {}


def _point(x: int, y: int) -> Point:
    point = _POINTS.get((x, y))
    if point is None:
        point = _POINTS[x, y] = Point(x, y)
    return point


class Field:
    """A field, or a free peak site (kind "site"), which keeps its index when a peak makes it a field."""

    __slots__ = (
        *("bicycle", "bit", "gain", "id", "index", "json", "kind", "moves", "peak", "peak_cost"),
        *("spot", "terrains", "tiles", "trades", "x", "y"),
    )

    def __init__(self, index: int, x: int, y: int, spot: Spot, tile: int, terrain: int) -> None:
        point = _point(x, y)
        self.index = index
        self.bit = 1 << index
        self.id = point.id
        self.moves = point.moves  # By card: the id of the move to here.
        self.x = x
        self.y = y
        self.spot = spot
        self.kind = spot.kind
        self.gain = spot.gain
        self.trades = spot.trades
        self.peak_cost = spot.peak_cost
        self.bicycle = spot.bicycle
        self.peak: Peak | None = None
        self.tiles: tuple[int, ...] = (tile,)  # Indexes into Board.tiles.
        self.terrains: tuple[int, ...] = (terrain,)
        self.json: dict[str, Any] | None = None  # Filled by the first view.

    def _remade(self) -> "Field":
        return Field(self.index, self.x, self.y, self.spot, self.tiles[0], self.terrains[0])

    def joined(self, half: Spot, tile: int, terrain: int) -> "Field":
        field = self._remade()
        field.gain = add_amounts(self.gain, half.gain)
        field.tiles = (self.tiles[0], tile)
        if terrain != self.terrains[0]:
            field.terrains = (self.terrains[0], terrain)
        return field

    def with_peak(self, peak: Peak) -> "Field":
        field = self._remade()
        field.kind = "peak"
        field.peak = peak
        return field


class LaidTile:
    __slots__ = ("exits", "i", "j", "sites", "tile")

    def __init__(self, tile: Tile, i: int, j: int) -> None:
        self.tile = tile
        self.i = i
        self.j = j
        self.sites: list[tuple[int, str]] = []  # (index in Board.fields, its add_peak id), free or not.
        self.exits: list[tuple[int, int, int]] = []  # (i, j) of the cell across a triangle, and its field.


class Reach:
    """Known answers for one card from one field, keyed by the pawns on the fields that matter."""

    __slots__ = ("actions", "matters")

    def __init__(self, matters: int, actions: dict[int, list[str]]) -> None:
        self.matters = matters
        self.actions = actions


class Board:
    def __init__(self, edition: Edition, parent: "Board | None") -> None:
        self.edition = edition
        self.tile_key: TileKey = parent.tile_key if parent else ()
        self.peak_key: PeakKey = parent.peak_key if parent else ()
        self.tiles: list[LaidTile] = parent.tiles if parent else []
        self.fields: list[Field] = parent.fields.copy() if parent else []
        self.index: dict[str, int] = parent.index if parent else {}  # By field or site id.
        self.links: list[tuple[int, ...]] = parent.links if parent else []  # Paths, those of sites too.
        self.free_sites: int = parent.free_sites if parent else 0  # A set of Field.bit.
        self.taken_cells: set[tuple[int, int]] = parent.taken_cells if parent else set()
        self.names: list[str] = parent.names if parent else []  # Of the first fields; `naming` adds the rest.
        # What the rules and the view have worked out for this map.
        self.reach: dict[int, Reach] = {}
        self.landings: dict[int, list[Field]] = {}
        self.discoveries: dict[int, list[str]] = {}
        self.routes: dict[tuple[int, int, int], dict[int, tuple[int, ...]]] = {}
        self.json: dict[str, Any] | None = None

    def neighbours(self, index: int) -> list[int]:
        """The fields one path away."""
        return [other for other in self.links[index] if self.fields[other].kind != "site"]

    def field_at(self, x: int, y: int) -> Field | None:
        index = self.index.get(f"{x},{y}")
        if index is None or self.fields[index].kind == "site":
            return None
        return self.fields[index]

    def with_tile(self, tile: Tile, i: int, j: int) -> "Board":
        tile_key = (*self.tile_key, (tile.id, i, j))
        board = _recall(self.edition, tile_key, self.peak_key)
        if board is None:
            board = Board(self.edition, self)
            board.tile_key = tile_key
            board._own_layout()
            board._lay(tile, i, j)
            _remember(board)
        return board

    def with_peak(self, site: int, peak: Peak) -> "Board":
        peak_key = tuple(sorted([*self.peak_key, (self.fields[site].id, peak.id)]))
        board = _recall(self.edition, self.tile_key, peak_key)
        if board is None:
            board = Board(self.edition, self)
            board.peak_key = peak_key
            board._raise_peak(site, peak)
            _remember(board)
        return board

    def _own_layout(self) -> None:
        self.tiles = self.tiles.copy()
        self.index = self.index.copy()
        self.links = self.links.copy()
        self.taken_cells = self.taken_cells.copy()

    def _lay(self, tile: Tile, i: int, j: int) -> None:
        laid = LaidTile(tile, i, j)
        number, fields, links = len(self.tiles), self.fields, self.links
        indexes: list[int] = []
        for spot in tile.spots:
            x, y = TILE_SIZE * i + spot.dx, TILE_SIZE * j + spot.dy
            field = Field(len(fields), x, y, spot, number, tile.terrain)
            index = self.index.setdefault(field.id, field.index)
            if index == field.index:
                fields.append(field)
                links.append(())
            else:
                fields[index] = fields[index].joined(spot, number, tile.terrain)
            indexes.append(index)
            if spot.kind == "site":
                self.free_sites |= field.bit
                laid.sites.append((index, _point(x, y).add_peak))
            elif spot.kind == "triangle":
                di, dj = EDGES[spot.name]
                laid.exits.append((i + di, j + dj, index))
        for a, b in tile.paths:
            links[indexes[a]] += (indexes[b],)
            links[indexes[b]] += (indexes[a],)
        self.tiles.append(laid)
        self.taken_cells.add((i, j))
        self.taken_cells.update(tile.covers)

    def _raise_peak(self, site: int, peak: Peak) -> None:
        self.fields[site] = self.fields[site].with_peak(peak)
        self.free_sites &= ~self.fields[site].bit


# A board is kept for long only once it has been asked for twice. Most that a playout makes never are,
# and holding on to them would keep the garbage collector busy.
_new: Final[dict[tuple[Edition, TileKey, PeakKey], Board]] = {}
_kept: Final[dict[tuple[Edition, TileKey, PeakKey], Board]] = {}  # The least recently used comes first.
_lock: Final = Lock()


def _recall(edition: Edition, tiles: TileKey, peaks: PeakKey) -> Board | None:
    key = (edition, tiles, peaks)
    with _lock:
        board = _kept.pop(key, None) or _new.pop(key, None)
        if board is not None:
            _kept[key] = board
            if len(_kept) > _KEPT_BOARDS:
                del _kept[next(iter(_kept))]
    return board


def _remember(board: Board) -> None:
    with _lock:
        _new[board.edition, board.tile_key, board.peak_key] = board
        if len(_new) > _NEW_BOARDS:
            del _new[next(iter(_new))]


def laid_out(edition: Edition, tiles: TileKey) -> Board:
    """A new map with no peak, which no position shares."""
    board = Board(edition, None)
    board.tile_key = tiles
    board._lay(edition.start_tile, 0, 0)
    for tile, i, j in tiles:
        board._lay(edition.tiles[tile], i, j)
    return board


def board_for(edition: Edition, tiles: TileKey, peaks: PeakKey) -> Board:
    """The map with these tiles and peaks. A field's index depends only on the order of the tiles."""
    board = _recall(edition, tiles, peaks)
    if board is None:
        board = laid_out(edition, tiles)
        board.peak_key = peaks
        for site, peak in peaks:
            board._raise_peak(board.index[site], edition.peaks[peak])
        _remember(board)
        _recall(edition, tiles, peaks)  # A stored game will be loaded again.
    return board
