"""Hints: asked for in a web process, worked out on a worker, and passed back through the cache."""

import hashlib
import logging
import time
from typing import Any
from uuid import UUID

from django.conf import settings
from django.core.cache import cache
from django.db.models import QuerySet

from bots.levels import LEVELS
from bots.models import HintRequest
from bots.service import pool, wording
from fivepeaks.core import shares
from fivepeaks.core.broker import link
from fivepeaks.core.live import hub
from games import engine
from games.models import Game, snapshots
from games.presentation import games

logger = logging.getLogger(__name__)

COUNT = 3
NODES = LEVELS["expert"].nodes
#: When this has passed, the hint is what has been found so far.
MOST_THINKING_SECONDS = 4.0
KEEP_SECONDS = 600
#: The share of the time left that goes to thinking; the rest is for starting and answering.
THINKING_SHARE = 0.5
#: A hint with less time left is not begun.
LEAST_SECONDS = 1.5

_ledger = shares.Ledger("hints")


def topic(game_id: UUID, version: int, actions: list[str]) -> str:
    digest = hashlib.blake2b(" ".join(actions).encode(), digest_size=8).hexdigest()
    return f"hint:{game_id}:{version}:{digest}"


def ask(game_id: UUID, version: int, actions: list[str], wanted_by: float) -> bool:
    """Whether this is the only request that waits for that hint."""
    request = _request(game_id, version, actions, wanted_by)
    others = _waiting().filter(topic=request.topic).exists()
    _store(request, again=True)
    return not others


def abandon(key: str, wanted_by: float) -> None:
    """Unless it has been asked for again since."""
    HintRequest.objects.filter(topic=key, wanted_by=wanted_by).update(waiting=False)


def is_any_waiting() -> bool:
    return _waiting().exists()


def work_out_next(game_id: UUID, version: int, actions: list[str], wanted_by: float) -> None:
    """Each request sends one task, but that works on whichever request is fairest, not always its own."""
    _store(_request(game_id, version, actions, wanted_by), again=False)  # Release 1.0.0 stores none.
    HintRequest.objects.filter(wanted_by__lt=time.time()).delete()
    waiting = _waiting(min(LEAST_SECONDS, settings.HINT_SECONDS / 2))
    requests = list(waiting.order_by("wanted_by"))
    for share in _ledger.order(request.share for request in requests):
        for request in requests:
            if request.share == share and waiting.filter(pk=request.pk).update(waiting=False):
                with _ledger.charging(share):
                    _work_out(request)
                return


def _waiting(seconds_left: float = 0) -> QuerySet[HintRequest]:
    return HintRequest.objects.filter(waiting=True, wanted_by__gt=time.time() + seconds_left)


def _request(game_id: UUID, version: int, actions: list[str], wanted_by: float) -> HintRequest:
    key = topic(game_id, version, actions)
    return HintRequest(key, game_id, version, actions, shares.current(), wanted_by, waiting=True)


def _store(request: HintRequest, *, again: bool) -> None:
    renewal = {
        "update_conflicts": True,
        "unique_fields": ["topic"],
        "update_fields": ["wanted_by", "waiting"],
    }
    options: dict[str, Any] = renewal if again else {"ignore_conflicts": True}
    HintRequest.objects.bulk_create([request], **options)


def _work_out(request: HintRequest) -> None:
    key, game_id, version, actions = request.topic, request.game_id, request.version, request.actions
    seconds = request.wanted_by - time.time()
    game = Game.objects.filter(pk=game_id, version=version).defer("setup").first()
    if game is None or cache.get(key):
        return
    state = snapshots.read(game)
    for action in actions:
        state.apply(action)
    try:
        advice = pool.consult(
            "hint",
            state.edition,
            engine.view(state, state.seat),
            timeout=seconds,
            count=COUNT,
            nodes=NODES,
            deadline=min(seconds * THINKING_SHARE, MOST_THINKING_SECONDS),
        )
    except pool.ThinkingFailed as failure:
        logger.error("The hint failed in game %s at version %d: %s", game_id, version, failure)
        return
    cache.set_many({_advice_key(key): advice, key: [each["plan"] for each in advice]}, KEEP_SECONDS)
    hub.announce(f"hint@{time.time()}", [key])


def ready(key: str, version: int, state: engine.State) -> dict[str, Any] | None:
    cached = link.guarded(lambda: cache.get_many([key, _advice_key(key)])) or {}
    if not cached.get(key):
        return None
    advice = cached.get(_advice_key(key)) or [{"plan": plan} for plan in cached[key]]
    firsts = games.actions(state, [each["plan"][0] for each in advice])
    plans = [_plan(state, each) for each in advice]
    reasons = [plan.get("reason") for plan in plans]
    for plan, first, reason in zip(plans, firsts, reasons, strict=True):
        if reason and reasons.count(reason) > 1:  # No two actions have the same label.
            plan["reason"] = f"{first['label']}. {reason}"
    return {"version": version, "actions": firsts, "plans": plans}


def _plan(state: engine.State, advice: dict[str, Any]) -> dict[str, Any]:
    plan: dict[str, Any] = {"actions": wording.described(state, advice["plan"])}
    if "reason" in advice:
        plan.update(wording.explained(advice["reason"]), win_chance=advice["win_chance"])
    return plan


def _advice_key(key: str) -> str:
    """Under the key itself are the bare plans, which release 1.0.0 reads and writes during an upgrade."""
    return f"{key}:advice"
