"""Who reads which messages."""

from collections.abc import Collection
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import Count, Exists, Max, OuterRef, Q, QuerySet
from django.db.models.functions import Coalesce
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import Block, User
from fivepeaks.core.errors import Forbidden
from games.chat.models import Message, Reader, Silence
from games.models import Game, Seat
from games.services import selectors

#: Seats whose people are at the table. An invitation counts until it lapses.
AT_THE_TABLE = Q(invited=False) | Q(game__status=Game.Status.WAITING)


def check_player(game_id: UUID, user: User, *, lock: bool = False) -> list[Seat]:
    """Refuse anyone who is not at the table. Gives the seats of those who are."""
    game, seats = selectors.game_with_seats(game_id, lock=lock)
    own = selectors.own_seat(game, seats, user)
    company = [
        seat for seat in seats if seat.user and (not seat.invited or game.status == Game.Status.WAITING)
    ]
    if own not in company:
        raise Forbidden("not_a_player", _("You have no seat in this game."))
    return company


def standing() -> QuerySet[Message]:
    """Those that no moderator has removed, and whose authors' accounts are still there."""
    return Message.objects.filter(removed=False, author__closing_since=None).select_related("author")


def blocks() -> QuerySet[Any]:
    """With the `person` behind whoever is blocked, since an owner and their bot accounts count as one."""
    return Block.objects.annotate(person=Coalesce("blocked__owner", "blocked"))


def readable(user_id: int) -> QuerySet[Message]:
    """A block hides one way alone. Otherwise it would show itself, and put its maker beyond reports."""
    seated = Seat.objects.filter(AT_THE_TABLE, game=OuterRef("game"), user=user_id)
    blocked = blocks().filter(blocker=user_id).values("person")
    messages = standing().filter(Exists(seated)).alias(person=Coalesce("author__owner", "author"))
    return messages.exclude(person__in=blocked)


def unread(user_id: int) -> QuerySet[Message]:
    """Others' messages after the last that was seen. A muted table has none."""
    passed = Reader.objects.filter(Q(muted=True) | Q(seen__gte=OuterRef("id")), game=OuterRef("game"))
    return readable(user_id).filter(~Exists(passed.filter(user=user_id))).exclude(author=user_id)


def unread_counts(user: User, game_ids: Collection[UUID]) -> dict[UUID, int]:
    counts = unread(user.pk).filter(game__in=game_ids).values_list("game").annotate(Count("id"))
    return dict.fromkeys(game_ids, 0) | dict(counts)


def muted_tables(user: User, game_ids: Collection[UUID]) -> dict[UUID, bool]:
    return dict(Reader.objects.filter(user=user, game__in=game_ids, muted=True).values_list("game", "muted"))


def reader(game_id: UUID, user_id: int) -> Reader:
    which = {"game_id": game_id, "user_id": user_id}
    return Reader.objects.filter(**which).first() or Reader(**which)


def silenced_until(user: User) -> datetime | None:
    silences = Silence.objects.filter(user__in={user.pk, user.person_id}, until__gt=timezone.now())
    return silences.aggregate(last=Max("until"))["last"]
