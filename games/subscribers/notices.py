"""Telling people about games while their app is closed. Each notice is worded, or dropped, as it is sent."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.utils.translation import gettext as _

from accounts.models import User
from accounts.notices import outbox
from fivepeaks.core.encoding import present
from games.models import Game, Seat
from games.presentation import events, games
from games.presentation.seats import name_of, name_of_user
from games.services import announcements, selectors
from games.services.table import Table

#: A subject and a text, or None if the notice is no longer true.
Wording = tuple[str, str] | None


def connect() -> None:
    announcements.game_created.connect(_invite)
    announcements.turn_began.connect(partial(_tell_mover, outbox.YOUR_TURN), weak=False)
    announcements.turn_handed_back.connect(partial(_tell_mover, outbox.YOUR_TURN), weak=False)
    announcements.time_ran_low.connect(partial(_tell_mover, outbox.TIME_LOW), weak=False)
    announcements.game_finished.connect(_tell_result)
    for kind, word in [
        (outbox.YOUR_TURN, _word_your_turn),
        (outbox.TIME_LOW, _word_time_low),
        (outbox.INVITATION, _word_invitation),
        (outbox.GAME_OVER, _word_game_over),
    ]:
        outbox.register(kind, partial(_compose, word))


def _invite(table: Table, **details: Any) -> None:
    for seat in table.seats:
        if seat.invited:
            _post(outbox.INVITATION, table.game, seat)


def _tell_mover(kind: str, table: Table, **details: Any) -> None:
    seat = table.seats[table.state.seat]
    if table.game.awaiting_id and not seat.has_plan:
        _post(kind, table.game, seat)


def _tell_result(table: Table, **details: Any) -> None:
    for seat in table.seats:
        if seat.forfeit != Seat.Forfeit.RESIGNED:
            _post(outbox.GAME_OVER, table.game, seat)


def _post(kind: str, game: Game, seat: Seat) -> None:
    if seat.user:
        outbox.post(seat.user, kind, {"game": str(game.pk), "turn": _turn(game)})


def _turn(game: Game) -> str:
    return game.turn_started_at.isoformat() if game.turn_started_at else ""


def _compose(
    word: Callable[[Game, list[Seat], Seat, str], Wording], user: User, facts: dict[str, Any]
) -> outbox.Message | None:
    game = selectors.listed_games().filter(pk=facts["game"]).first()
    seats = list(game.seats.all()) if game else []
    seat = selectors.seat_of(seats, user)
    if not (game and seat and (wording := word(game, seats, seat, facts["turn"]))):
        return None
    deadline = game.deadline_text if game.awaiting_id == user.pk else None
    data = present(game=str(game.pk), version=game.version, seat=seat.number, deadline=deadline)
    return outbox.Message(*wording, url=games.page_url(game.pk), data=data, collapse_key=str(game.pk))


def _word_your_turn(game: Game, seats: list[Seat], seat: Seat, turn: str) -> Wording:
    if game.awaiting_id != seat.user_id or _turn(game) != turn:
        return None
    return _("Your turn in Five Peaks"), _turn_text(game, seats, seat)


def _word_time_low(game: Game, seats: list[Seat], seat: Seat, turn: str) -> Wording:
    if not (game.deadline and game.reminded and _word_your_turn(game, seats, seat, turn)):
        return None
    return _("Your time in Five Peaks is running low"), _turn_text(game, seats, seat)


def _word_invitation(game: Game, seats: list[Seat], seat: Seat, turn: str) -> Wording:
    if game.status != Game.Status.WAITING or not seat.invited:
        return None
    return _("An invitation to Five Peaks"), _("%s invites you to a game.") % name_of_user(game.host)


def _word_game_over(game: Game, seats: list[Seat], seat: Seat, turn: str) -> Wording:
    assert game.result
    text = _("Your game with %(others)s is over. First place: %(winners)s. Your place: %(rank)d.") % {
        "others": _others(seats, seat),
        "winners": events.winners(game.result, seats),
        "rank": seat.rank,
    }
    return _("Your game of Five Peaks is over"), text


def _turn_text(game: Game, seats: list[Seat], seat: Seat) -> str:
    text = _("It is your turn in your game with %s.") % _others(seats, seat)
    if game.deadline:
        text += " " + _("Move by %s UTC.") % game.deadline.strftime("%Y-%m-%d %H:%M:%S")
    return text


def _others(seats: list[Seat], seat: Seat) -> str:
    return ", ".join(name_of(other) for other in seats if other.number != seat.number)
