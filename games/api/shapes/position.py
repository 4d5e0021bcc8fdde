"""What lies on the table."""

from rest_framework.serializers import Serializer

from games.api.shapes.members import flag, many, number, numbers, one, text, texts


class Goods(Serializer):
    """Amounts of things. Zeros are left out, except in a `bank`. A `campfire` is a draw of campfire cards."""

    mushroom = number(optional=True)
    berry = number(optional=True)
    herb = number(optional=True)
    basket = number(optional=True)
    jar = number(optional=True)
    pouch = number(optional=True)
    endorphin = number(optional=True)
    campfire = number(optional=True)


class Trade(Serializer):
    pay = one(Goods)
    gain = one(Goods)


class Peak(Serializer):
    id = text()
    name = text()
    terrain = text()
    value = number("A stone here scores its size times this.")
    reward = one(Goods)


class Stone(Serializer):
    seat = number()
    size = number()


class Cell(Serializer):
    """A square of the tile grid. Its centre is at x = 4i, y = 4j, and it reaches 2 each way."""

    i = number()
    j = number()


class CellCentre(Cell):
    x = number()
    y = number()


class Tile(CellCentre):
    id = text()
    name = text("A letter, in the order of laying. The names of its places start with it.")
    terrain = text("`forest`, `meadow` or `rock`.")
    covers = many(Cell, "Further cells that it fills.", optional=True)


class Point(Serializer):
    id = text("On the board, `X,Y`. On an edition's tile, a name.")
    x = number("East is positive.")
    y = number("South is positive.")


class TileField(Point):
    kind = text("`parking`, `plain`, `gain`, `trade`, `peak_cost`, `triangle` or `peak`.")
    gain = one(Goods, optional=True)
    trades = many(Trade, optional=True)
    peak_cost = one(Goods, optional=True)
    bicycle = flag(optional=True)


class BoardField(TileField):
    """A place where a pawn can stand. `goods` are those that lie here to be picked up."""

    name = text("Such as `C4`: unique on the map, and the same all game.")
    terrains = texts()
    tiles = texts("The one or two tiles that it belongs to.")
    goods = one(Goods, optional=True)
    peak = one(Peak, optional=True)
    stones = many(Stone, "The cairn, from the bottom.", optional=True)


class Site(Point):
    """A place for a peak that has none yet."""

    name = text("The field keeps it once a peak is added.")
    tile = text()
    terrain = text()


class Trail(Serializer):
    """A path between two fields, by their ids. It goes both ways."""

    a = text()
    b = text()


class Board(Serializer):
    tiles = many(Tile)
    fields = many(BoardField)
    paths = many(Trail)
    sites = many(Site)


class BoardAddition(Serializer):
    """What a tile or a peak adds to the map. A field takes the place of any field or site with its id.

    Goods that lie on a joined triangle stay there, and are not repeated here.
    """

    tiles = many(Tile, optional=True)
    fields = many(BoardField)
    paths = many(Trail)
    sites = many(Site, optional=True)


class MarketCard(Serializer):
    card = text()
    price = number("In endorphins.")


class Panorama(Serializer):
    id = text()
    level = number()
    cost = one(Goods)
    points = number()


class PanoramaPile(Serializer):
    pile = number()
    size = number()
    top = one(Panorama, optional=True)


class PeakStack(Serializer):
    terrain = text()
    size = number()
    next_badge = number("Points for adding its next peak.", optional=True)


class Stacks(Serializer):
    """How much is left face down."""

    hiking = number()
    campfire = number()
    terrain = number()
    next_terrain = text("The terrain of the next tile.", optional=True)
    peaks = many(PeakStack)


class Ending(Serializer):
    """Progress toward the end of the game."""

    rock_peaks = number()
    rock_peaks_needed = number()
    all_stones = flag("Someone has placed every stone.")
    all_panoramas = flag("Someone has every panorama.")
    conditions_met = number()
    conditions_needed = number()
    triggered = flag()
    turns_left = number("Last turns yet to be finished, once it is triggered.", optional=True)


class EndCondition(Serializer):
    kind = text("`rock_peaks`, `all_stones` or `all_panoramas`.")
    seat = number("Who meets it. Absent for `rock_peaks`.", optional=True)


class Pending(Serializer):
    """What the present turn has yet to settle."""

    then = text("The step that follows what is pending.", optional=True)
    campfire_draws = number("Draws yet to start.", optional=True)
    drawn_count = number("Campfire cards that the active seat is looking at.", optional=True)
    picked_up = texts("Goods already picked up on this arrival.", optional=True)


class Score(Serializer):
    badges = number()
    panoramas = number()
    stones = number()
    campfires = number()
    total = number()


class Badges(Serializer):
    terrain = text()
    points = numbers("From the top.")
