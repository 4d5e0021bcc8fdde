"""What tournaments do when a game ends, or something happens to an account."""

from typing import Any

from django.db import transaction
from django.db.models.signals import pre_delete

from accounts import signals
from accounts.models import User
from fivepeaks.core.broker.tasks import wake
from games.services import announcements
from games.services.table import Table
from games.tournaments import tasks
from games.tournaments.models import Match
from games.tournaments.services import accounts


def connect() -> None:
    announcements.game_finished.connect(_call_director)
    announcements.game_aborted.connect(_call_director)
    signals.account_suspended.connect(_withdraw)
    signals.account_closing.connect(_forget)
    # Again as the row goes, so that no way of deleting a user leaves them in a field.
    pre_delete.connect(_withdraw, sender=User)
    signals.guest_merging.connect(_merge)


def _call_director(table: Table, **details: Any) -> None:
    if table.game.tournament:
        Match.objects.filter(game=table.game.pk, outcome="").update(awaits_count=True)
        transaction.on_commit(lambda: wake(tasks.direct), robust=True)


def _withdraw(user: User | None = None, **details: Any) -> None:
    accounts.withdraw(user or details["instance"])


def _forget(user: User, **details: Any) -> None:
    accounts.forget(user)


def _merge(guest: User, user: User, **details: Any) -> None:
    accounts.merge(guest, user)
