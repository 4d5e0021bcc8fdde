"""The score sheet."""

from rest_framework.serializers import Serializer

from games.api.shapes.members import many, number, text


class ScoreItem(Serializer):
    part = text("`badges`, `panoramas`, `stones` or `campfires`.")
    points = number()
    count = number("How many badges of one value, or how many of `good`.", optional=True)
    subject = text("The panorama or the campfire card.", optional=True)
    level = number("The panorama's.", optional=True)
    good = text("What the campfire card counts.", optional=True)
    stone = number("The stone's size.", optional=True)
    target = text("The id of the stone's field.", optional=True)
    target_name = text(optional=True)
    peak_name = text(optional=True)
    text = text()


class SeatScore(Serializer):
    seat = number()
    total = number()
    rank = number("Once the game is finished.", optional=True)
    items = many(ScoreItem, "Their points add up to `total`.")


class ScoreSheet(Serializer):
    version = number()
    seats = many(SeatScore)
    ended = text("Once the game is finished, as in its `result`.", optional=True)
    reason = text("Why it ended, and who left it, in words.", optional=True)
