"""Playing a bot's move in a stored game."""

import logging
import zlib
from functools import partial
from typing import NamedTuple
from uuid import UUID

from django.core.cache import cache
from django.db.models import Min

from bots.levels import LEVELS, Level
from bots.programs import plain_action
from bots.service import pool
from fivepeaks.core import shares
from fivepeaks.core.broker import link
from fivepeaks.core.errors import Unprocessable
from games import engine
from games.models import BOT_MUST_MOVE, Game, Seat, snapshots
from games.services import levels, moves

logger = logging.getLogger(__name__)

#: Time for a process to start and answer, beyond the deadline that the bot keeps itself.
GRACE_SECONDS = 3.0
#: No other worker takes a move for this long. That only spares it the same thinking: the version keeps a
#: move from being played twice.
CLAIM_SECONDS = 8
#: Of each share, only this many of the longest waiting are tried, which must exceed the number of workers.
CANDIDATES = 100
THINKING_TRIES = 3

_ledger = shares.Ledger("bots")


class Turn(NamedTuple):
    game_id: UUID
    version: int
    share: str
    others_wait: bool


def claim_next() -> Turn | None:
    """The longest waiting move of whoever has had least of the bots' time."""
    waiting = Game.objects.filter(BOT_MUST_MOVE)
    by_share = waiting.values_list("share").annotate(since=Min("updated_at")).order_by("since")
    in_order = _ledger.order(share for share, _since in by_share)
    for share in in_order:
        games = waiting.filter(share=share).order_by("updated_at").values_list("pk", "version")[:CANDIDATES]
        for index, (game_id, version) in enumerate(games, 1):
            claim = partial(cache.add, _claim(game_id, version), 1, CLAIM_SECONDS)
            if link.guarded(claim) is not False:
                return Turn(game_id, version, share, index < len(games) or share != in_order[-1])
    return None


def is_any_waiting() -> bool:
    """Whether there is a move that no worker has taken, other than spare work."""
    games = Game.objects.filter(BOT_MUST_MOVE).exclude(share=shares.SPARE)
    claims = [_claim(*game) for game in games.values_list("pk", "version")[:CANDIDATES]]
    return bool(claims) and len(link.guarded(lambda: cache.get_many(claims)) or ()) < len(claims)


def _claim(game_id: UUID, version: int) -> str:
    return f"thinking:{game_id}:{version}"


def play(turn: Turn) -> None:
    """Think, outside any transaction, and submit. Does nothing if the game has moved on."""
    game_id, version = turn.game_id, turn.version
    game = Game.objects.filter(pk=game_id, version=version).defer("setup").first()
    if game is None or not game.bot_must_move:
        return
    state = snapshots.read(game)
    seat = game.seats.get(number=state.seat)
    level = LEVELS[seat.level if seat.kind == Seat.Kind.BOT else levels.STAND_IN]
    try:
        with _ledger.charging(turn.share):
            actions = _think(state, level, _seed_for(game))
        moves.submit_for_bot(game_id=game_id, version=version, actions=actions or fallback(state))
    except (pool.ThinkingFailed, Unprocessable) as failure:
        logger.error("The %s bot failed in game %s at version %d: %s", level.id, game_id, version, failure)
        moves.submit_for_bot(game_id=game_id, version=version, actions=fallback(state))


def _think(state: engine.State, level: Level, seed: int) -> list[str]:
    view = engine.view(state, state.seat)
    timeout = level.deadline + GRACE_SECONDS
    think = partial(pool.think, state.edition, view, timeout=timeout, level=level.id, seed=seed)
    for _try in range(THINKING_TRIES - 1):
        try:
            return think()
        except pool.Interrupted as interruption:
            logger.warning("The %s bot thinks again: %s", level.id, interruption)
    return think()


def _seed_for(game: Game) -> int:
    """Made of public facts only."""
    return zlib.crc32(f"{game.pk}:{game.action_count}".encode())


def fallback(state: engine.State) -> list[str]:
    return [plain_action(state.legal())]
