"""How much of a game each seat's person really played. It is read from the log, so a move counts nothing."""

from itertools import groupby
from operator import itemgetter
from typing import NamedTuple

from games.models import Move, Seat
from games.services.table import Table


class Part(NamedTuple):
    seat: Seat
    #: Every turn in which something was played for this seat.
    turns: int
    #: Those in which all of it was the person's own doing, with no stand-in.
    own_turns: int
    #: Empty, `resigned`, `timeout`, or the `Cause` that put the person out.
    left: str


def of(table: Table) -> list[Part]:
    """By seat, with the moves that the table has yet to store. It takes one query."""
    stored = table.game.moves.order_by("version").values_list("seat", "played_by")
    moves = [*stored, *((move["seat"], move["played_by"]) for move in table.moves)]
    turns: list[list[bool]] = [[] for _seat in table.seats]
    # No seat has two turns in a row, so each run of moves is one turn.
    for number, run in groupby(moves, key=itemgetter(0)):
        turns[number].append(all(played_by == Move.PlayedBy.PERSON for _number, played_by in run))
    return [
        Part(seat, len(own), sum(own), seat.forfeit_cause or seat.forfeit)
        for seat, own in zip(table.seats, turns, strict=True)
    ]
