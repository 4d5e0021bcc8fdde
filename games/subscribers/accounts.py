"""What games do when something happens to an account."""

from typing import Any

from django.db.models.signals import pre_delete

from accounts import signals
from accounts.api import export
from accounts.models import User
from games.api.shapes import players as shapes
from games.models import Cause, Move, Seat
from games.presentation import games, players
from games.services import leaving, selectors


def connect() -> None:
    signals.account_closing.connect(_leave_games)
    # Again as the row goes, so that no way of deleting a user leaves a game waiting for nobody.
    pre_delete.connect(_leave_games, sender=User)
    signals.user_blocked.connect(_decline_invitations)
    export.register("play", _export, shapes.PlayExport())


def _leave_games(user: User | None = None, **details: Any) -> None:
    user = user or details["instance"]
    leaving.leave_every_game(user, Cause.ACCOUNT_CLOSED)
    Seat.objects.filter(user=user).update(seen_version=0)  # The seats outlive the account.


def _decline_invitations(blocker: User, blocked: User, **details: Any) -> None:
    leaving.decline_invitations_from(host=blocked, user=blocker)


def _export(user: User) -> dict[str, Any]:
    own_actions: dict[Any, list[str]] = {}
    seats = list(selectors.seats_taken_by(user).order_by("taken_at"))
    numbers = {seat.game_id: seat.number for seat in seats}
    moves = Move.objects.filter(game__seats__user=user).order_by("game", "version")
    for game_id, number, actions in moves.values_list("game", "seat", "actions").iterator():
        if number == numbers.get(game_id):
            own_actions.setdefault(game_id, []).extend(actions)
    player = selectors.player_of(user)
    return {
        "profile": players.profile(player),
        "vacation": players.vacation(player),
        "games": [
            {"game": games.listed(seat.game, user), "actions": own_actions.get(seat.game_id, [])}
            for seat in seats
        ],
    }
