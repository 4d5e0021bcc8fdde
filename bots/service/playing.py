"""Playing a bot's move in a stored game."""

import logging
import zlib
from uuid import UUID

from django.core.cache import cache

from bots.levels import LEVELS
from bots.service import pool
from fivepeaks.core.broker import link
from fivepeaks.core.errors import Refusal
from games import engine
from games.models import Game, Seat, snapshots
from games.services import levels, moves

logger = logging.getLogger(__name__)

#: Time for a process to start and answer, beyond the deadline that the bot keeps itself.
GRACE_SECONDS = 3.0


def play(game_id: UUID, version: int) -> None:
    """Think, outside any transaction, and submit. Does nothing if the game has moved on."""
    game = Game.objects.filter(pk=game_id, version=version).defer("setup").first()
    if game is None or not game.bot_must_move:
        return
    state = snapshots.read(game)
    seat = game.seats.get(number=state.seat)
    level = LEVELS[seat.level if seat.kind == Seat.Kind.BOT else levels.STAND_IN]
    timeout = level.deadline + GRACE_SECONDS
    # Only spares a second worker the same thinking: the version keeps a move from being played twice.
    if link.guarded(lambda: cache.add(f"thinking:{game_id}:{version}", 1, timeout)) is False:
        return
    try:
        view = engine.view(state, state.seat)
        (actions,) = pool.think(state.edition, view, timeout=timeout, level=level.id, seed=seed_for(game))
        moves.submit_for_bot(game_id=game_id, version=version, actions=actions or fallback(state))
    except (pool.ThinkingFailed, Refusal) as failure:
        logger.error("The %s bot failed in game %s at version %d: %s", level.id, game_id, version, failure)
        moves.submit_for_bot(game_id=game_id, version=version, actions=fallback(state))


def seed_for(game: Game) -> int:
    """Made of public facts only."""
    return zlib.crc32(f"{game.pk}:{game.action_count}".encode())


def fallback(state: engine.State) -> list[str]:
    """A legal action that brings the turn nearer its end."""
    legal = state.legal()
    return [next((action for action in ("collect", "end_turn", "camp:rest") if action in legal), legal[0])]
