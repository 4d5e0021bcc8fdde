"""Keeping a person's list of games the same on all their devices. Their feed says what has changed."""

import re
from collections.abc import Collection
from itertools import chain
from typing import NamedTuple
from uuid import UUID

from django.db import transaction
from django.db.models import Max
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core.db import sql
from fivepeaks.core.errors import Invalid
from games.models import FeedEntry, Game, Seat
from games.services import feed, selectors

#: The kind of a feed entry that only says that a game has changed.
CHANGED = "listed"
_MARKS_PER_TRANSACTION = 200

# A feed entry, after which changes are yet to be told; and, until every game has been told, the last seat.
_CURSOR = re.compile(r"([0-9]{1,18})(?:\.([0-9]{1,18}))?")


class Changes(NamedTuple):
    seats: list[Seat]
    #: Games in which the person has no seat any more.
    left: list[UUID]
    cursor: str
    has_more: bool
    #: Whether these are all the games from the start, as the cursor was empty or could not be served.
    from_start: bool = False


def changes(user: User, cursor: str, limit: int) -> Changes:
    if cursor not in ("", "0"):  # Some generated clients drop an empty parameter.
        match = _CURSOR.fullmatch(cursor)
        if match is None:
            raise Invalid("changed_since", _("This cursor did not come from this list."))
        entry_id = int(match[1])
        found = (
            _all_after(user, entry_id, int(match[2]), limit) if match[2] else _since(user, entry_id, limit)
        )
        # Afterwards, as entries are pruned oldest first: if this one is still there, none was missed.
        if FeedEntry.objects.filter(pk=entry_id, user=user).exists():
            return found
    return _all_after(user, feed.head(user.pk).pk, 0, limit)._replace(from_start=True)


def mark_seen(game: Game, seat: Seat, version: int) -> None:
    """It only moves forward, so a device that is behind can't undo another's."""
    if version > game.version:
        raise Invalid("version", _("The game is only at version %d.") % game.version)
    if seat.user_id and version > seat.seen_version:
        with transaction.atomic():
            behind = Seat.objects.filter(pk=seat.pk, user=seat.user_id, seen_version__lt=version)
            if behind.update(seen_version=version):
                feed.post([seat.user_id], "seen", {}, game.pk, last=True)


def mark_changed(game_id: UUID, user_ids: Collection[int]) -> None:
    """Have these people's lists fetch a game again, though its version stays. Do it last in a transaction."""
    with transaction.atomic():
        feed.post(user_ids, CHANGED, {}, game_id, last=True)


def lists_that_name(user: User) -> list[tuple[int, UUID]]:
    """Each person who shares a game with the user, the user too, with that game."""
    company = Seat.objects.filter(game__seats__user=user, user__isnull=False)
    return list(company.values_list("user", "game"))


def mark_all_changed(marks: list[tuple[int, UUID]]) -> None:
    """Call it outside any transaction. There may be thousands, so no feed is held for all of them."""
    db, ordered = sql.database(), sorted(marks)  # Feeds are locked by id.
    for first in range(0, len(ordered), _MARKS_PER_TRANSACTION):
        batch = ordered[first : first + _MARKS_PER_TRANSACTION]
        with transaction.atomic():
            still_here = set(User.objects.filter(pk__in=dict(batch)).values_list("pk", flat=True))
            news = [feed.news(db, [user], CHANGED, {}, game) for user, game in batch if user in still_here]
            sql.run(db, *chain.from_iterable(news), last=True)


def _all_after(user: User, entry_id: int, seat_id: int, limit: int) -> Changes:
    seats = list(selectors.seats_taken_by(user).filter(pk__gt=seat_id).order_by("pk")[: limit + 1])
    if len(seats) > limit:
        return Changes(seats[:limit], [], f"{entry_id}.{seats[limit - 1].pk}", has_more=True)
    return Changes(seats, [], str(entry_id), has_more=False)


def _since(user: User, entry_id: int, limit: int) -> Changes:
    entries = FeedEntry.objects.filter(user=user, id__gt=entry_id, game__isnull=False)
    # By each game's newest entry, so that every game that is left for later has one after the new cursor.
    changed = list(entries.values_list("game").annotate(newest=Max("id")).order_by("newest")[: limit + 1])
    newest = dict(changed[:limit])
    seats = {seat.game_id: seat for seat in selectors.seats_taken_by(user).filter(game__in=newest)}
    return Changes(
        [seats[game_id] for game_id in newest if game_id in seats],
        [game_id for game_id in newest if game_id not in seats],
        str(max(newest.values(), default=entry_id)),
        has_more=len(changed) > limit,
    )
