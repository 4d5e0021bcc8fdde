from games.models.game import BOT_MUST_MOVE, Game, Seat, StoredEdition
from games.models.log import Event, FeedEntry, Move
from games.models.player import Player
from games.models.uptime import Outage, UptimeMark

__all__ = [
    "BOT_MUST_MOVE",
    "Event",
    "FeedEntry",
    "Game",
    "Move",
    "Outage",
    "Player",
    "Seat",
    "StoredEdition",
    "UptimeMark",
]
