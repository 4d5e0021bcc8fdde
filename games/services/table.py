"""The unit of work: lock a game, change it, and store the log and the snapshot together."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils import timezone

from fivepeaks import sql
from fivepeaks.api import problems
from games import engine, feed, selectors, signals, snapshots
from games.models import Event, Game, Move, Seat
from games.services import schedule

_CHANGING_FIELDS = [
    "status",
    "rated",
    "turn_seconds",
    "open_seats",
    "state",
    "version",
    "action_version",
    "action_count",
    "result",
    "rematch_id",
    "updated_at",
    "active_seat",
    "awaiting_id",
    "turn_started_at",
    "deadline",
    "clock_since",
    "paused_seconds",
    "reminded",
    "urgency",
    "due_at",
]


class Table:
    """A locked game with its seats, and what has happened to it in this transaction."""

    def __init__(self, game: Game, seats: list[Seat]) -> None:
        self.game = game
        self.seats = seats
        self.now = timezone.now()
        #: New rows of `Event` and `Move`, as their fields.
        self.events: list[dict[str, Any]] = []
        self.moves: list[dict[str, Any]] = []
        #: Store the next due time, and wake the bot again, even though nothing has happened.
        self.reschedule = False
        self._stored = {name: getattr(game, name) for name in _CHANGING_FIELDS}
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

    def save(self) -> None:
        if not self.events and not self.reschedule:
            return
        game = self.game
        if self.events:
            game.updated_at = self.now
            if self._stored["status"] == Game.Status.WAITING:
                game.open_seats = sum(seat.kind == Seat.Kind.OPEN for seat in self.seats)
                game.rated = game.wants_rating and not any(map(_spoils_rating, self.seats))
            if "state" in self.__dict__:
                game.state = snapshots.write(self.state)
        game.due_at = schedule.next_due(game, self.seats, self.now)
        game.urgency = schedule.urgency(game)
        self._write()
        if game.bot_must_move:
            signals.bot_turn_due.send(Game, game_id=game.pk, version=game.version)

    def _write(self) -> None:
        game = self.game
        changes = {
            name: getattr(game, name)
            for name, stored in self._stored.items()
            if getattr(game, name) != stored
        }
        if not changes:
            return
        db = sql.database()
        # The lock should make the version needless here, but SQLite ignores row locks.
        statements = [sql.update(db, Game, changes, id=game.pk, version=self._stored["version"])]
        for model, rows in ((Move, self.moves), (Event, self.events)):
            stamped = [{"game_id": game.pk, "created_at": self.now, **row} for row in rows]
            statements += sql.inserts(db, model, stamped)
        if self.events:
            versions = self._stored["version"] + 1, game.version
            statements += feed.publish(db, game.pk, self._audience | self._users(), *versions)
        if not sql.run(db, *statements)[0].count_changed:
            raise problems.unavailable()

    def _users(self) -> set[int]:
        return {seat.user_id for seat in self.seats if seat.user_id}


def _spoils_rating(seat: Seat) -> bool:
    return seat.kind == Seat.Kind.BOT or bool(seat.user and seat.user.is_guest)


@contextmanager
def open_table(game_id: UUID) -> Iterator[Table]:
    """Lock a game. What the block changes is committed as it ends, and nothing is if it raises."""
    with transaction.atomic():
        table = Table(*selectors.game_with_seats(game_id, lock=True))
        yield table
        table.save()
