"""Practice games: a record's actions played into a new game, which goes on against bots."""

from typing import Any
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.errors import Invalid
from games import engine
from games.models import Event, Game, Move, Seat, editions, snapshots
from games.services import creation, levels, moves, refusals, selectors


def read_record(written: dict[str, Any]) -> engine.Record:
    """A record from a request, whose members have the right types. It can't bring an edition of its own."""
    edition = editions.find(written["edition"])
    if edition is None:
        raise Invalid("record.edition", _("There is no such edition. GET /editions lists them."))
    if written.get("edition_data", edition.data) != edition.data:
        raise Invalid("record.edition_data", _("This server's edition of that id is different."))
    try:
        return engine.parse_record({**written, "edition_data": None}, lambda _id: edition)
    except engine.RecordError as error:
        place, _colon, mistake = str(error).partition(": ")
        raise Invalid(f"record.{place}", _("The record is damaged: %s.") % mistake) from None


def record_so_far(*, user: User, game_id: UUID, version: int) -> engine.Record:
    """A finished game up to that version. One that is still in play would give its stacks away."""
    game, _seats = selectors.visible_game(game_id, user)
    if game.status != Game.Status.FINISHED:
        raise refusals.not_finished()
    if version > game.version:
        raise Invalid("at", _("The game is only at version %d.") % game.version)
    count = game.events.filter(kind=Event.Kind.ACTION, version__lte=version).count()
    return snapshots.record(game, snapshots.logged_actions(game)[:count])


def create(*, user: User, record: engine.Record, seat: int | None, level: str) -> UUID:
    """Without `seat`, the user takes the one that must act, or the first if the game is over."""
    levels.check("level", level)
    if seat is not None and seat >= record.players:
        raise Invalid("seat", _("This game's seats are 0 to %d.") % (record.players - 1))
    state = record.start()
    recorded_moves = _play_through(state, record.actions)
    if seat is None:
        seat = 0 if state.ended else state.seat
    edition = editions.keep(state.edition)
    seats = [Seat(kind=Seat.Kind.BOT, level=level) for _number in range(record.players)]
    # The user sits down after the recorded turns, so that none of them sends a notice.
    own = seats[seat] = Seat(kind=Seat.Kind.USER)
    game = Game(host=user, practice=True, rules=record.rules)
    with transaction.atomic():
        table = creation.lay_table(game, seats, edition, record.setup)
        for actions in recorded_moves:
            moves.append(table, game.version, actions, Move.PlayedBy.RECORD)
        own.user = user
        if game.active_seat == seat:
            game.awaiting_id = user.pk
        table.save(last=True)
    return game.pk


def _play_through(state: engine.State, actions: list[str]) -> list[list[str]]:
    """Apply the actions, and group them as a client would: a move stops at a reveal or at the turn's end."""
    grouped: list[list[str]] = [[]]
    for index, action in enumerate(actions):
        turn, reveals = state.turn, state.reveals(action)
        try:
            state.apply(action)
        except engine.IllegalAction as error:
            raise Invalid(f"record.actions[{index}]", refusals.reason_of(error)) from None
        grouped[-1].append(action)
        if reveals or state.turn != turn:
            grouped.append([])
    return [move for move in grouped if move]
