"""Offering a finished game's players another."""

from uuid import UUID

from accounts.models import User
from games.models import Cause, Event, Game, Seat, editions
from games.services import creation, lobby, refusals, seating, selectors
from games.services.seating import SeatRequest
from games.services.table import open_table


def offer_or_accept(*, game_id: UUID, user: User) -> UUID:
    """Offer the same table again, with the seats moved on by one, or accept the offer that stands."""
    with open_table(game_id) as table:
        old = table.game
        seat = selectors.own_seat(old, table.seats, user)
        if old.status != Game.Status.FINISHED:
            raise refusals.not_finished()
        offer = old.rematch
        if offer is None or offer.status == Game.Status.ABORTED:
            game = Game(
                host=user,
                visibility=old.visibility,
                turn_seconds=old.turn_seconds,
                default_clock=old.default_clock,
                allow_vacation=old.allow_vacation,
                wants_rating=old.wants_rating,
                # A title is its host's words: they answer for it, and it goes with their account.
                title=old.title if old.host_id == user.pk and not old.tournament else "",
                registered_only=old.registered_only,
                allow_bot_accounts=old.allow_bot_accounts,
            )
            asked = [_same_seat(other, user) for other in table.seats[1:] + table.seats[:1]]
            seats = seating.for_new_game(game, user, asked)
            creation.host_table(game, seats, editions.of_games(old.edition_id), rematch_of=old).save()
            old.rematch = game
            table.log(Event.Kind.REMATCH, seat=seat.number, rematch=str(game.pk))
            return game.pk
    lobby.join(game_id=offer.pk, user=user, invite_code=offer.invite_code)
    return offer.pk


def end_offer(*, game_id: UUID, offer: Game) -> None:
    """Have a finished game stop naming an offer that was aborted, unless another has taken its place."""
    with open_table(game_id) as table:
        if table.game.rematch_id == offer.pk:
            table.game.rematch_id = None
            seat = next((one.number for one in table.seats if one.user_id == offer.host_id), None)
            table.log(Event.Kind.REMATCH, seat=seat, rematch=str(offer.pk), cause=Cause.REMATCH_ENDED.value)


def _same_seat(seat: Seat, caller: User) -> SeatRequest:
    if seat.kind == Seat.Kind.BOT:
        return SeatRequest("bot", level=seat.level)
    if seat.user is None or not seat.user.is_active:
        return SeatRequest("open")
    return (
        SeatRequest("me") if seat.user_id == caller.pk else SeatRequest("user", username=seat.user.username)
    )
