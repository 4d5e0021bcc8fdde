"""Plays a whole game against a bot, at random, through a generated client: python play.py URL"""

import random
import sys
from typing import TypeVar

from five_peaks import AuthenticatedClient, Client
from five_peaks.api.games import create_game, get_game, preview_move, submit_move
from five_peaks.api.signing_in import create_guest
from five_peaks.models import Game, MoveRequest, NewGameRequest, NewSeatRequest, Problem, SeatKind

T = TypeVar("T")


def ok(reply: T | Problem | None) -> T:
    if reply is None or isinstance(reply, Problem):
        sys.exit(f"Refused: {reply}")
    return reply


def merged(reply: Game, stored: Game) -> Game:
    if reply.board_unchanged:
        reply.board = stored.board
    return reply


def choose(stored: Game) -> MoveRequest:
    """A preview is only shown. The stored game stays as it is, for the next `since`."""
    move, shown = MoveRequest(version=stored.version, actions=[]), stored
    while shown.prompt:
        action = random.choice(shown.prompt.actions)
        move.actions.append(action.id)
        if action.reveals:
            break
        preview = preview_move.sync(stored.id, client=client, body=move, since=stored.version)
        shown = merged(ok(preview), stored)
    return move


url = sys.argv[1]
client = AuthenticatedClient(url, token=ok(create_guest.sync(client=Client(url))).token)  # It asks for gzip.
seats = [NewSeatRequest(kind=SeatKind.ME), NewSeatRequest(kind=SeatKind.BOT, level="easy")]
game = ok(create_game.sync(client=client, body=NewGameRequest(seats=seats)))

while not game.result:
    if game.prompt:
        reply = submit_move.sync(game.id, client=client, body=choose(game), since=game.version)
    else:
        reply = get_game.sync(game.id, client=client, since=game.version, wait=30, until="my_turn")
    game = merged(ok(reply), game)
    for event in game.events:
        print(event.text)

print(f"The map has {len(game.board.fields)} fields.")
for seat, score in zip(game.seats, game.result.scores, strict=True):
    print(f"{score.rank}. {seat.name}: {score.total}")
