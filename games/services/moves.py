"""The one door for moves: people's, bots' and stand-ins'."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.errors import (
    Unprocessable,
)
from games import engine
from games.models import Event, Game, Move, Seat, snapshots
from games.services import announcements, course, event_data, refusals, selectors
from games.services.table import Outrun, Table, open_table


def submit(*, game_id: UUID, user: User, version: int, actions: list[str]) -> Table:
    """Play a person's move, unless it is a retry of one that was accepted."""
    try:
        return _submit(game_id, user, version, actions)
    except Outrun:  # Judged again, it gets the answer that it would have got a moment later.
        return _submit(game_id, user, version, actions)


def _submit(game_id: UUID, user: User, version: int, actions: list[str]) -> Table:
    with open_table(game_id) as table:
        seat = selectors.own_seat(table.game, table.seats, user)
        if not _was_accepted(table.game, seat, version, actions):
            _check_turn(table.game, seat, version)
            play_own(table, seat, version, actions)
    return table


def play_own(table: Table, seat: Seat, version: int, actions: Sequence[str]) -> None:
    """The move of the person who is awaited, be it sent just now or left in a plan."""
    turn = table.state.turn
    append(table, version, actions, Move.PlayedBy.PERSON)
    if table.state.turn != turn:
        seat.misses = 0


def submit_for_bot(*, game_id: UUID, version: int, actions: Sequence[str]) -> bool:
    """Play a bot's move, and say whether it was played: it isn't if the game has moved on."""
    try:
        with open_table(game_id) as table:
            if table.game.version != version or not table.game.bot_must_move:
                return False
            own_seat = table.seats[table.state.seat].kind == Seat.Kind.BOT
            append(table, version, actions, Move.PlayedBy.BOT if own_seat else Move.PlayedBy.STAND_IN)
    except Outrun:
        return False
    return True


def preview(*, game: Game, seat: Seat, version: int, actions: Sequence[str]) -> engine.State:
    """The position that a move would lead to."""
    _check_turn(game, seat, version)
    state = snapshots.read(game)
    _play_all(state, actions, may_reveal=False)
    return state


def append(table: Table, version: int, actions: Sequence[str], played_by: Move.PlayedBy) -> None:
    """Apply the active seat's actions and log them."""
    game, state = table.game, table.state
    seat, turn = state.seat, state.turn
    accounts = _play_all(state, actions, may_reveal=True)
    table.moves.append(
        {"version": version, "seat": seat, "actions": list(actions), "played_by": played_by.value}
    )
    for action, details in zip(actions, accounts, strict=True):
        data = event_data.of_action(state, details)
        event = table.log(Event.Kind.ACTION, seat=seat, action=action, played_by=played_by.value, **data)
    game.action_version = game.version
    game.action_count += len(actions)
    announcements.move_played.send(Game, table=table, seat=table.seats[seat], played_by=played_by)
    if state.ended:
        course.finish(table, state.ended)
    elif state.turn != turn:
        course.begin_turn(table, event)


def _was_accepted(game: Game, seat: Seat, version: int, actions: list[str]) -> bool:
    if version >= game.action_version:
        return False
    earlier = game.moves.filter(version=version, seat=seat.number, played_by=Move.PlayedBy.PERSON).first()
    return earlier is not None and earlier.actions == actions


def check_version(game: Game, version: int) -> None:
    """Refuse unless the game is being played, and its position is as it was at that version."""
    if game.status != Game.Status.ACTIVE:
        raise refusals.not_active(game)
    if not game.action_version <= version <= game.version:
        raise refusals.stale(game, version)


def _check_turn(game: Game, seat: Seat, version: int) -> None:
    check_version(game, version)
    if game.awaiting_id != seat.user_id:
        raise refusals.not_your_turn(game, seat)


def _play_all(state: engine.State, actions: Sequence[str], *, may_reveal: bool) -> list[dict[str, Any]]:
    """Play a list within one turn. No refusal here may depend on what an earlier action turned up."""
    turn = state.turn
    accounts = []
    for index, action in enumerate(actions):
        place: dict[str, Any] = {"action": action, "action_index": index}
        if state.turn != turn or state.ended:
            raise Unprocessable("illegal_action", _("Your turn ends before this action."), **place)
        barred = not may_reveal or index < len(actions) - 1
        if barred and action in state.legal() and state.reveals(action):
            detail = _("This action turns up something hidden, so it must come last and can't be previewed.")
            raise Unprocessable("reveal_barrier", detail, **place)
        try:
            accounts.append(engine.play(state, action))
        except engine.IllegalAction as error:
            raise Unprocessable("illegal_action", refusals.reason_of(error), **place) from None
    return accounts
