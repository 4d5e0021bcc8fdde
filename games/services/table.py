"""The unit of work: lock a game, change it, and store the log and the snapshot together."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from operator import itemgetter
from typing import Any
from uuid import UUID

from django.db import IntegrityError, transaction
from django.utils import timezone

from fivepeaks.core import shares
from fivepeaks.core.db import sql
from fivepeaks.core.errors import Unavailable
from games import engine
from games.models import Event, Game, Move, Seat, snapshots
from games.services import announcements, feed, schedule, selectors
from games.services.ratings import ladders


class Outrun(Unavailable):
    """Another write to the game came first, in spite of the lock. Nothing was stored."""


class Table:
    """A locked game with its seats. Whatever is changed on them is stored, with what has been logged."""

    def __init__(self, game: Game, seats: list[Seat]) -> None:
        self.game = game
        self.seats = seats
        self.now = timezone.now()
        #: New rows of `Event` and `Move`, as their fields.
        self.events: list[dict[str, Any]] = []
        self.moves: list[dict[str, Any]] = []
        #: For one player's feed alone, as a user's id, a kind and facts. It changes no version.
        self.news: list[tuple[int, str, dict[str, Any]]] = []
        #: Store the next due time, and wake the bot again, even though nothing has happened.
        self.reschedule = False
        self._stored_game = sql.Stored(game)
        self._stored_seats = [sql.Stored(seat) for seat in seats]
        # Taken now, so that someone who leaves still hears of it.
        self._audience = self._users()

    @cached_property
    def state(self) -> engine.State:
        return snapshots.read(self.game)

    def seat_of(self, user: Any) -> Seat | None:
        return selectors.seat_of(self.seats, user)

    def log(
        self, kind: Event.Kind, *, seat: int | None = None, action: str = "", user: Any = None, **data: Any
    ) -> dict[str, Any]:
        """Append an event, and give its `data`, which can be added to until the table is saved."""
        self.game.version += 1
        self.events.append(
            {
                "version": self.game.version,
                "kind": kind.value,
                "seat": seat,
                "action": action,
                "user_id": user.pk if user else None,
                "data": data,
            }
        )
        return data

    def count_seats(self) -> None:
        """Before the start: bring what follows from the seats up to date."""
        game = self.game
        game.open_seats = sum(seat.kind == Seat.Kind.OPEN for seat in self.seats)
        game.rated = not ladders.obstacle(game, self.seats)

    def new_events(self) -> list[Event]:
        """As they are stored, for a reply that needn't read them again."""
        return [sql.instance_of(Event, row) for row in self._stamped(self.events)]

    def save(self, *, last: bool = False) -> None:
        """Store it all. If this is the `last` thing in the `atomic` block, it commits in the same trip."""
        game, before = self.game, self._stored_game.values
        if self.events:
            game.updated_at = self.now
        if self.events and before["status"] == Game.Status.WAITING:
            self.count_seats()
        if self.moves or (not game.state and "state" in self.__dict__):
            snapshots.write(game, self.state)
        db = sql.database()
        seat_updates = [update for stored in self._stored_seats for update in stored.updates(db)]
        if not (self.events or self.news or self.reschedule or seat_updates or self._stored_game.changes()):
            return
        game.due_at = schedule.next_due(game, self.seats, self.now)
        game.urgency = schedule.urgency(game)
        if game.bot_must_move:
            game.share = game.share or shares.current() or shares.of_account(game.host_id)
            announcements.bot_must_move.send(Game, game_id=game.pk, version=game.version)
        else:
            game.share = ""
        # The lock should make the guard needless, but SQLite ignores row locks.
        statements = self._stored_game.updates(db, guard="version") + seat_updates
        for model, rows in ((Move, self.moves), (Event, self.events)):
            statements += sql.inserts(db, model, self._stamped(rows))
        if self.events:
            audience = self._audience | self._users()
            statements += feed.game_changed(db, game.pk, audience, before["version"] + 1, game.version)
        for user_id, kind, facts in sorted(self.news, key=itemgetter(0)):
            statements += feed.news(db, [user_id], kind, facts, game.pk)
        if statements:
            sql.run(db, *statements, last=last)

    def _stamped(self, rows: list[dict[str, Any]]) -> list[dict[str, Any]]:
        return [{"game_id": self.game.pk, "created_at": self.now, **row} for row in rows]

    def _users(self) -> set[int]:
        return {seat.user_id for seat in self.seats if seat.user_id}


@contextmanager
def open_table(game_id: UUID, *, skip_locked: bool = False) -> Iterator[Table]:
    """Lock a game. What the block changes is committed as it ends, and nothing is if it raises."""
    version = None
    try:
        with transaction.atomic():
            table = Table(*selectors.game_with_seats(game_id, lock=True, skip_locked=skip_locked))
            version = table.game.version
            yield table
            table.save(last=True)
    except IntegrityError:
        if version is not None and selectors.progress(game_id).version > version:
            raise Outrun from None
        raise
