"""Hints: asked for in a web process, worked out on a worker, and passed back through the cache."""

import hashlib
import logging
import time
from typing import Any
from uuid import UUID

from django.core.cache import cache

from bots.levels import LEVELS
from bots.service import playing, pool
from fivepeaks.core.broker import link
from fivepeaks.core.live import hub
from games import engine
from games.models import Game, snapshots
from games.presentation import games

logger = logging.getLogger(__name__)

LEVEL = "hard"
COUNT = 3
KEEP_SECONDS = 600
#: The share of the time left that goes to thinking; the rest is for starting and answering.
THINKING_SHARE = 0.5


def topic(game_id: UUID, version: int, actions: list[str]) -> str:
    digest = hashlib.blake2b(" ".join(actions).encode(), digest_size=8).hexdigest()
    return f"hint:{game_id}:{version}:{digest}"


def work_out(game_id: UUID, version: int, actions: list[str], wanted_by: float) -> None:
    key, seconds = topic(game_id, version, actions), wanted_by - time.time()
    game = Game.objects.filter(pk=game_id, version=version).defer("setup").first()
    if game is None or seconds <= 0 or cache.get(key):
        return
    state = snapshots.read(game)
    for action in actions:
        state.apply(action)
    try:
        plans = pool.think(
            state.edition,
            engine.view(state, state.seat),
            timeout=seconds,
            level=LEVEL,
            seed=playing.seed_for(game),
            count=COUNT,
            deadline=min(seconds * THINKING_SHARE, LEVELS[LEVEL].deadline),
        )
    except pool.ThinkingFailed as failure:
        logger.error("The hint failed in game %s at version %d: %s", game_id, version, failure)
        return
    cache.set(key, plans, KEEP_SECONDS)
    hub.announce(f"hint@{time.time()}", [key])


def ready(key: str, version: int, state: engine.State) -> dict[str, Any] | None:
    plans = link.guarded(lambda: cache.get(key))
    if not plans:
        return None
    firsts = games.actions(state, [plan[0] for plan in plans])
    return {
        "version": version,
        "actions": firsts,
        "plans": [{"actions": _described(state.copy(), plan)} for plan in plans],
    }


def _described(state: engine.State, plan: list[str]) -> list[dict[str, Any]]:
    described = []
    for action in plan:
        described += games.actions(state, [action])
        if described[-1]["reveals"]:
            break
        state.apply(action)
    return described
