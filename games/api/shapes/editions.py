"""What is in the box."""

from rest_framework.serializers import Serializer

from games.api.shapes import position
from games.api.shapes.members import flag, many, number, numbers, one, text


class Thing(Serializer):
    id = text()
    name = text()


class Named(Thing):
    recommended = flag("Only in the list of editions, where it is true of one.", optional=True)


class Card(Thing):
    copies = number("Absent for a starting card.", optional=True)
    price = number("In endorphins, for a hiking card.", optional=True)
    text = text("Its rule.")


class EditionPanorama(position.Panorama):
    min_players = number()


class EditionTile(Serializer):
    """Coordinates are offsets from the tile's centre."""

    id = text()
    terrain = text()
    covers = many(position.Cell, optional=True)
    fields = many(position.TileField)
    sites = many(position.Point)
    paths = many(position.Trail)


class Edition(Thing):
    note = text(optional=True)
    round_limit = number()
    backpack_limit = number()
    stones = numbers()
    bank = one(position.Goods)
    goods = many(Named)
    terrains = many(Named)
    starting_cards = many(Card)
    hiking_cards = many(Card)
    campfire_cards = many(Card)
    badges = many(position.Badges)
    peaks = many(position.Peak)
    panoramas = many(EditionPanorama)
    start_tile = one(EditionTile)
    tiles = many(EditionTile)


class Drawing(Serializer):
    """A picture of one thing, as an SVG that needs nothing else."""

    id = text("`KIND-SUBJECT`, such as `card-walk`. It never changes.")
    kind = text(
        "`icon`, `card`, `back`, `panorama`, `terrain`, `mountain`, `field`, `marker`, `peak`, `pawn`, "
        "`stone` or `badge`. More may be added."
    )
    subject = text(
        "What it shows, as other replies name it: an id, a field's kind, a pawn's seat, "
        "`SEAT-SIZE` for a stone, or `TERRAIN-POINTS` for a badge."
    )
    name = text("For a caption or a screen reader.")
    url = text("It names the language, so it needs no headers.")
    width = number("In pixels at its natural size. It can be scaled freely.")
    height = number()


class Colour(Serializer):
    id = text("Such as `paper`, `seat-0`, `forest` or `berry`. It never changes.")
    light = text("`#rrggbb`, for a light theme. The drawings use this one.")
    dark = text("`#rrggbb`, for a dark theme.")


class Kit(Serializer):
    edition = text()
    drawings = many(Drawing)
    colours = many(Colour)


class EditionList(Serializer):
    results = many(Named)
