"""A plan as its owner sees it. Nobody else does."""

import copy
from typing import Any
from uuid import UUID

from django.db.models import F, Q
from django.utils.translation import gettext as _

from accounts.models import User
from accounts.tokens import origins
from fivepeaks.core import shares
from fivepeaks.core.encoding import present
from games import engine
from games.models import Game, Seat
from games.plans import reasons
from games.plans.models import Plan
from games.presentation import games
from games.services import refusals


def plan(stored: Plan) -> dict[str, Any]:
    turns = [turn["actions"] for turn in stored.turns]
    cancelled, about = stored.status == Plan.Status.CANCELLED, stored.about or {}
    return present(
        game=stored.game_id,
        status=stored.status,
        turns=[] if cancelled else turns,
        played=stored.played,
        version=stored.version,
        stop_on_peak=stored.stop_on_peak,
        stop_on_end=stored.stop_on_end,
        created_at=stored.created_at,
        updated_at=stored.updated_at,
        reason=stored.reason or None,
        detail=_detail(stored.reason, about) if cancelled else None,
        cancelled_turns=turns if cancelled else None,
        action=about.get("action"),
        action_index=about.get("action_index"),
    )


def previewed(game: Game, seats: list[Seat], viewer: Seat, state: engine.State) -> dict[str, Any]:
    """The game with the viewer to act and no clock, unless it would be over."""
    if state.ended:
        return games.previewed(game, seats, viewer, state)
    imagined = copy.copy(game)
    imagined.active_seat, imagined.awaiting_id = viewer.number, viewer.user_id
    imagined.deadline = imagined.paused_seconds = None
    return {**games.full(imagined, seats, viewer, state), "preview": True}


def statuses(user: User, game_ids: list[UUID]) -> dict[UUID, str]:
    """For a list of games: plans that can still be played, and those cancelled in the awaited turn."""
    just_cancelled = Q(
        status=Plan.Status.CANCELLED, game__awaiting=user, updated_at__gte=F("game__turn_started_at")
    )
    shown = Plan.objects.filter(Q(status=Plan.Status.WAITING) | just_cancelled, user=user, game__in=game_ids)
    rows = list(shown.values_list("game", "status", "origin"))
    live = origins.live(origin for _game, status, origin in rows if status == Plan.Status.WAITING)
    return {game: status for game, status, origin in rows if status != Plan.Status.WAITING or origin in live}


def news(user_id: int, facts: dict[str, Any]) -> dict[str, Any] | None:
    """For a stream: the plan as it is when the entry is read."""
    stored = Plan.objects.filter(game=facts["game"], user=user_id).first()
    return plan(stored) if stored else None


def exported(user: User) -> list[dict[str, Any]]:
    return [
        plan(stored) | present(address_hash=shares.split(stored.share)[0] or None)
        for stored in Plan.objects.filter(user=user).order_by("created_at")
    ]


def _detail(reason: str, about: dict[str, Any]) -> str:
    detail = _(reasons.TEXTS[reason])
    if "template" in about:
        detail += f" {refusals.reason_of(engine.IllegalAction(about['template'], **about['params']))}."
    return detail
