"""What games do when something happens to an account."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete

from accounts import signals
from accounts.api import export
from accounts.models import User
from games.api.shapes import players as shapes
from games.models import Cause, Game, Move, Seat
from games.presentation import games, players
from games.services import leaving, merging, selectors, syncing


def connect() -> None:
    signals.account_closing.connect(_leave_games)
    # Again as the row goes, so that no way of deleting a user leaves a game waiting for nobody.
    pre_delete.connect(_forget, sender=User)
    signals.account_suspended.connect(_forfeit_games)
    signals.guest_merging.connect(_take_games_along)
    signals.user_renamed.connect(_refresh_lists)
    signals.user_blocked.connect(_part)
    export.register("play", _export, shapes.PlayExport())


def _leave_games(user: User, **details: Any) -> None:
    leaving.leave_every_game(user, Cause.ACCOUNT_CLOSED)


def _forget(instance: User, **details: Any) -> None:
    """The games and their seats outlive the account, without what the person wrote or read."""
    _leave_games(instance)
    Seat.objects.filter(user=instance).update(seen_version=0, was_bot_account=instance.bot_account)
    Game.objects.filter(host=instance, tournament=None).exclude(title="").update(title="")
    others = [mark for mark in syncing.lists_that_name(instance) if mark[0] != instance.pk]
    transaction.on_commit(lambda: syncing.mark_all_changed(others), robust=True)


def _forfeit_games(user: User, **details: Any) -> None:
    leaving.leave_every_game(user, Cause.MODERATOR)


def _take_games_along(guest: User, user: User, **details: Any) -> None:
    merging.take_along(guest=guest, user=user)


def _refresh_lists(user: User, **details: Any) -> None:
    syncing.mark_all_changed(syncing.lists_that_name(user))


def _part(blocker: User, blocked: User, **details: Any) -> None:
    leaving.part(blocker=blocker, blocked=blocked)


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
        "rivals": players.rivals(user),
        "vacation": players.vacation(player),
        "games": [
            {"game": games.listed(seat.game, user), "actions": own_actions.get(seat.game_id, [])}
            for seat in seats
        ],
    }
