"""An analysis as replies and the export show it."""

from typing import Any

from django.db.models import Q

from accounts.models import User
from bots.coach.decisions import Decision
from bots.coach.review import Turn, turning_points
from bots.models import Analysis
from bots.service import analyses, wording
from fivepeaks.core import shares
from fivepeaks.core.encoding import present
from games.models import Event, Game, Move, Seat


def report(analysis: Analysis, game: Game, seats: list[Seat]) -> dict[str, Any]:
    shown = {"status": analysis.status, "progress": int(100 * analysis.progress) / 100, "turns": []}
    if analysis.due_at:
        return shown
    review, log = analyses.review_of(game, seats, analysis.findings), _Log(game)
    turns = review.turns()
    return shown | {
        "start_win_chances": review.start_chances(),
        "turns": [_turn(turn, log) for turn in turns],
        "turning_points": [log.version_after(turn.decisions[-1]) for turn in turning_points(turns)],
    }


def exported(user: User) -> list[dict[str, Any]]:
    """Those of the user's games, and those that the user is waiting for."""
    asked = dict(analyses.asked_for_by(user).values_list("pk", "share"))
    own = Q(game__in=Seat.objects.filter(user=user).values("game")) | Q(pk__in=asked)
    return [
        present(
            game=analysis.pk,
            status=analysis.status,
            address_hash=shares.split(asked.get(analysis.pk, ""))[0] or None,
        )
        for analysis in Analysis.objects.filter(own).only("due_at").order_by("created_at")
    ]


class _Log:
    """Where a game's actions stand among its events, and who played them."""

    def __init__(self, game: Game) -> None:
        actions = game.events.filter(kind=Event.Kind.ACTION).order_by("version")
        self._versions = list(actions.values_list("version", flat=True))
        moves = game.moves.order_by("version").values_list("actions", "played_by")
        self._players = [played_by for actions, played_by in moves for _action in actions]

    def version_before(self, decision: Decision) -> int:
        return self._versions[decision.first] - 1

    def version_after(self, decision: Decision) -> int:
        return self._versions[decision.end - 1]

    def played_by(self, turn: Turn) -> str:
        """If a stand-in or a person took the turn over, the one who finished it."""
        return Move.PlayedBy(self._players[turn.decisions[-1].end - 1]).value


def _turn(turn: Turn, log: _Log) -> dict[str, Any]:
    shown = present(
        version=log.version_after(turn.decisions[-1]),
        seat=turn.seat,
        round=turn.decisions[0].before.round,
        played_by=log.played_by(turn),
        win_chances=turn.win_chances,
        loss=turn.loss,
        better=turn.better,
        grade=turn.grade,
        unjudged=not turn.judged or None,
    )
    if turn.worst is None:
        return shown
    return shown | {
        "decision_version": log.version_before(turn.worst),
        "played_actions": wording.described(turn.worst.before, turn.worst.actions),
        "better_actions": wording.described(turn.worst.before, turn.verdict["better"]),
        "points_lost": turn.verdict["points"],
        **wording.explained(turn.verdict["reason"]),
    }
