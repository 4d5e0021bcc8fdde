"""Finished games, and which of them a caller may see."""

from collections.abc import Iterator
from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Prefetch, Q, QuerySet
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.errors import Invalid
from games.models import Game, Seat

GAMES_PER_READ = 25

_WITH_SEATS = Prefetch("game__seats", Seat.objects.select_related("user"))


def finished_seats(viewer: User | None, player: User | None = None) -> QuerySet[Seat]:
    """The player's seat in each game, or else its first. Seats have the time of the end, and its indexes."""
    seats = Seat.objects.filter(Q(user=player) if player else Q(number=0), finished_at__isnull=False)
    visible = Q(game__visibility=Game.Visibility.PUBLIC)
    if viewer:
        visible |= Q(game__host=viewer) | Q(Exists(Seat.objects.filter(game=OuterRef("game"), user=viewer)))
    return seats.filter(visible).select_related("game").defer("game__state").prefetch_related(_WITH_SEATS)


class Reader:
    """Goes through finished games, the earliest first. Between two reads it holds only its place."""

    def __init__(
        self,
        viewer: User | None,
        player: User | None,
        since: datetime | None,
        after: UUID | None,
        edition: str,
    ) -> None:
        self._seats = finished_seats(viewer, player).order_by("finished_at", "game_id")
        if since:
            self._seats = self._seats.filter(finished_at__gte=since)
        if edition:
            self._seats = self._seats.filter(game__edition_id=edition)
        self._place = _place_of(after, viewer) if after else None
        self.is_done = False

    def read(self) -> Iterator[Game]:
        """The next few games. The place moves only past those that are taken."""
        seats = self._seats.all()
        if self._place:
            moment, game_id = self._place
            seats = seats.filter(Q(finished_at__gt=moment) | Q(game_id__gt=game_id), finished_at__gte=moment)
        found = list(seats[:GAMES_PER_READ])
        for seat in found:
            assert seat.finished_at
            self._place = seat.finished_at, seat.game_id
            yield seat.game
        self.is_done = len(found) < GAMES_PER_READ


def _place_of(game_id: UUID, viewer: User | None) -> tuple[datetime, UUID]:
    moment = finished_seats(viewer).filter(game_id=game_id).values_list("finished_at", flat=True).first()
    if moment is None:
        raise Invalid("after", _("This is no finished game that you may see."))
    return moment, game_id
