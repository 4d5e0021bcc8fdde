"""The unit of work: lock a tournament, change it or its rows, and call the director."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from games.tournaments.models import Tournament
from games.tournaments.services import refusals


class Overtaken(Exception):
    """The tournament has changed since it was read, so what was worked out from it must be done again."""


class Unchanged(Exception):
    """Ends a `changing` block with nothing stored, so that repeating a request overtakes no work."""


def lock(tournament_id: UUID) -> Tournament:
    """For the rest of the transaction."""
    found = (
        Tournament.objects.select_for_update(no_key=True).defer("tallies").filter(pk=tournament_id).first()
    )
    if found is None:
        raise refusals.no_such_tournament(user=True)
    return found


def store(tournament: Tournament) -> None:
    tournament.version += 1
    tournament.due_at = timezone.now()
    tournament.save()


@contextmanager
def changing(tournament_id: UUID) -> Iterator[Tournament]:
    with suppress(Unchanged), transaction.atomic():
        tournament = lock(tournament_id)
        yield tournament
        store(tournament)


@contextmanager
def changing_as_read(read: Tournament) -> Iterator[Tournament]:
    """For storing slow work that was done with no lock. Read the tournament before its rows."""
    with changing(read.pk) as tournament:
        if tournament.version != read.version:
            raise Overtaken
        yield tournament
