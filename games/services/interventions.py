"""What a moderator or an organiser does to a game. The caller has checked that they may."""

from datetime import timedelta
from uuid import UUID

from django.db import transaction
from django.utils.translation import gettext as _

from fivepeaks.core.errors import Conflict, Invalid
from games.models import MAX_STORED_TITLE, Cause, Event, Game, Seat
from games.services import course, leaving, refusals, schedule, selectors, syncing
from games.services.table import Table, open_table

LONGEST_EXTENSION_SECONDS = 30 * 24 * 3600


def forfeit(*, game_id: UUID, seat: int, cause: Cause = Cause.MODERATOR) -> Table:
    """Put a person out of a game, vacation or not. Doing it again changes nothing."""
    with open_table(game_id) as table:
        if not 0 <= seat < len(table.seats) or table.seats[seat].kind != Seat.Kind.USER:
            raise Invalid("seat", _("No person has this seat."))
        if table.game.is_over and not table.seats[seat].forfeit:
            raise refusals.not_active(table.game)
        leaving.give_up(table, table.seats[seat], cause)
    return table


def extend_clock(*, game_id: UUID, seconds: int) -> Table:
    """Add time to the present turn, whether its clock runs or is paused."""
    if not 0 < seconds <= LONGEST_EXTENSION_SECONDS:
        raise Invalid("seconds", _("Give between 1 and %d seconds.") % LONGEST_EXTENSION_SECONDS)
    with open_table(game_id) as table:
        game = table.game
        if game.status != Game.Status.ACTIVE:
            raise refusals.not_active(game)
        if game.paused_seconds is not None:
            game.paused_seconds += seconds
        elif game.deadline:
            game.deadline = max(game.deadline, table.now) + timedelta(seconds=seconds)
            game.reminded = game.reminded and schedule.low_time_from(game) <= table.now
        else:
            raise Conflict("no_clock", _("No clock is running in this game."))
        event = table.log(Event.Kind.CLOCK_EXTENDED, seat=game.active_seat, cause=Cause.MODERATOR.value)
        if game.deadline:
            event["deadline"] = game.deadline_text
    return table


def void(*, game_id: UUID, cause: Cause = Cause.MODERATOR) -> Table:
    """End an unfinished game with no result and no ratings. Doing it again changes nothing."""
    with open_table(game_id) as table:
        if table.game.status == Game.Status.FINISHED:
            raise refusals.not_active(table.game)
        if table.game.status != Game.Status.ABORTED:
            course.abort(table, course.CANCELLED, cause)
            table.game.rated = table.game.wants_rating = False  # Only now, as subscribers ask what it was.
    return table


def set_title(*, game_id: UUID, title: str) -> str:
    """Replace or remove a game's title, and give the one that it had. This is no event of the game."""
    with transaction.atomic():
        game, seats = selectors.game_with_seats(game_id, lock=True)
        Game.objects.filter(pk=game_id).update(title=title[:MAX_STORED_TITLE])
        syncing.mark_changed(game_id, [seat.user_id for seat in seats if seat.user_id])
    return game.title
