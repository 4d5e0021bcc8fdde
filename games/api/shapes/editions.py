"""What is in the box."""

from rest_framework.serializers import Serializer

from games.api.shapes import position
from games.api.shapes.members import many, number, numbers, one, text


class Named(Serializer):
    id = text()
    name = text()


class Card(Named):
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


class Edition(Named):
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


class EditionList(Serializer):
    results = many(Named)
