"""A rematch that never starts is taken off the game that it was to follow."""

from typing import Any

from django.db import transaction

from games.services import announcements, rematches, selectors
from games.services.table import Table


def connect() -> None:
    announcements.game_aborted.connect(_end_offer)


def _end_offer(table: Table, **details: Any) -> None:
    """After the commit, so that two games are never locked at once."""
    offer = table.game
    if not offer.state and (finished := selectors.rematch_of(offer)):
        transaction.on_commit(lambda: rematches.end_offer(game_id=finished, offer=offer), robust=True)
