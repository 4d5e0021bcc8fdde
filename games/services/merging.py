"""Taking a guest's games along into an account."""

from accounts.models import User
from games.models import Cause, Event, Game, Seat
from games.services import clocks, leaving, lobby, syncing
from games.services.table import Table, open_table


def take_along(*, guest: User, user: User) -> None:
    """Each step is a transaction of its own, so after a crash this is simply done again."""
    for game_id in list(Seat.objects.filter(user=guest).values_list("game", flat=True)):
        with open_table(game_id) as table:
            _keep_one_seat(table, guest, user)
        with open_table(game_id) as table:
            if (seat := table.seat_of(guest)) and not table.seat_of(user):
                _hand_over(table, seat, guest, user)
        if table.game.awaiting_id == user.pk:  # The two may differ in being on vacation.
            clocks.tend(game_id)
    # Also those that the guest organised, and has no seat in.
    Game.objects.filter(host=guest).update(host=user, idempotency_key="")
    Event.objects.filter(user=guest).update(user=user)


def _keep_one_seat(table: Table, guest: User, user: User) -> None:
    """Where both sit, the account's seat stays, unless a table that waits has more need of the guest's."""
    game, own, guests = table.game, table.seat_of(user), table.seat_of(guest)
    is_waiting = game.status == Game.Status.WAITING
    if is_waiting and not game.rated:  # The others sat down, or stayed, at an unrated table.
        game.wants_rating = False
    if not (own and guests):
        return
    if is_waiting and (game.host_id == guest.pk or (own.invited and not guests.invited)):
        lobby.unseat(table, own)
    else:
        leaving.give_up(table, guests, Cause.SAME_PERSON)


def _hand_over(table: Table, seat: Seat, guest: User, user: User) -> None:
    game = table.game
    seat.user = user
    if game.awaiting_id == guest.pk:
        game.awaiting_id = user.pk
    if game.host_id == guest.pk:
        game.host_id, game.idempotency_key = user.pk, ""  # The account may have used the same key.
    if game.status == Game.Status.WAITING:
        lobby.part_blocked(table, user)
    table.news += [(other.user_id, syncing.CHANGED, {}) for other in table.seats if other.user_id]
