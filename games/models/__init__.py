from games.models.game import (
    BOT_MUST_MOVE,
    MAX_STORED_TITLE,
    TITLE_HAS_NO_AUTHOR,
    Cause,
    Game,
    Seat,
    StoredEdition,
)
from games.models.log import Event, FeedEntry, Move
from games.models.player import Player
from games.models.uptime import Outage, UptimeMark

__all__ = [
    "BOT_MUST_MOVE",
    "MAX_STORED_TITLE",
    "TITLE_HAS_NO_AUTHOR",
    "Cause",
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
