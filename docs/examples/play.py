"""Plays a whole game against a bot, at random, through a generated client: python play.py URL"""

import random
import sys
from typing import TypeVar

from five_peaks import AuthenticatedClient, Client
from five_peaks.api.events import list_events
from five_peaks.api.games import create_game, get_game, submit_move
from five_peaks.api.signing_in import create_guest
from five_peaks.models import MoveRequest, NewGameRequest, NewSeatRequest, Problem, SeatKind

T = TypeVar("T")


def ok(reply: T | Problem | None) -> T:
    if reply is None or isinstance(reply, Problem):
        sys.exit(f"Refused: {reply}")
    return reply


url = sys.argv[1]
client = AuthenticatedClient(url, token=ok(create_guest.sync(client=Client(url))).token)
seats = [NewSeatRequest(kind=SeatKind.ME), NewSeatRequest(kind=SeatKind.BOT, level="easy")]
game = ok(create_game.sync(client=client, body=NewGameRequest(seats=seats)))

while not game.result:
    if game.prompt:
        move = MoveRequest(version=game.version, actions=[random.choice(game.prompt.actions).id])
        game = ok(submit_move.sync(game.id, client=client, body=move))
    else:
        for event in ok(list_events.sync(game.id, client=client, after=game.version, wait=30)).events:
            print(event.text)
        game = ok(get_game.sync(game.id, client=client))

for seat, score in zip(game.seats, game.result.scores, strict=True):
    print(f"{score.rank}. {seat.name}: {score.total}")
