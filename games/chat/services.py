"""Writing, marking and removing messages. Feeds and notices get ids alone, so a message has no copies."""

import re
import unicodedata
from collections.abc import Iterable
from datetime import datetime, timedelta
from uuid import UUID

from django.db import IntegrityError, transaction
from django.db.models import Count, Max, Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts.models import User, times
from accounts.notices import outbox
from fivepeaks.core import limits
from fivepeaks.core.errors import Conflict, Forbidden, Invalid, KeyReused, Unavailable
from games.chat import selectors
from games.chat.models import Message, Reader, Silence
from games.models import Seat
from games.services import feed

MAX_LENGTH = 1000
MAX_IN_A_GAME = 2500
#: Below the game's cap, so that nobody can use up the others' room.
MAX_BY_ONE_PERSON = 500
#: Messages that follow an unread one this closely share its notice.
NOTICE_COVERS = timedelta(hours=1)

#: Kinds in feeds. The first is also the kind of notice.
MESSAGE, CHANGED, SEEN = "message", "chat_changed", "chat_seen"

# All but tabs and the ends of lines. A terminal would obey them, and PostgreSQL refuses NUL.
_CONTROLS = re.compile(r"[\x00-\x08\x0b\x0c\x0e-\x1f\x7f-\x84\x86-\x9f]")
# Fillers, variation selectors and the empty Braille cell, which Unicode counts as letters, marks and symbols.
_BLANKS = re.compile("[\u034f\u115f\u1160\u2800\u3164\uffa0\ufe00-\ufe0f\U000e0100-\U000e01ef]")


def post(*, game_id: UUID, author: User, text: str, idempotency_key: str = "") -> Message:
    """Post a message, or find the one that the same text and key have posted."""
    check_text("text", text)
    # Before the limit, which a retry must not spend.
    if earlier := _posted_before(game_id, author, text, idempotency_key):
        return earlier
    limits.spend("messages", f"user:{author.person_id}")
    try:
        with transaction.atomic():
            company = selectors.check_player(game_id, author, lock=True)
            if earlier := _posted_before(game_id, author, text, idempotency_key):
                limits.waive()
                return earlier
            _check_may_write(game_id, author)
            message = Message.objects.create(
                game_id=game_id, author=author, text=text, idempotency_key=idempotency_key
            )
            _spread(message, company)
    except IntegrityError:  # An account at the table was deleted at this very moment.
        raise Unavailable from None
    return message


def check_text(field: str, text: str) -> None:
    """What passes is kept exactly as it is."""
    if found := _CONTROLS.search(text):
        raise Invalid(field, _("The control character U+%s is not allowed.") % f"{ord(found[0]):04X}")
    if all(
        character.isspace() or unicodedata.category(character) == "Cf" for character in _BLANKS.sub("", text)
    ):
        raise Invalid(field, _("Write something that can be seen."))


def mark_seen(*, game_id: UUID, user: User, up_to: int | None = None) -> None:
    """It only moves forward, and never past the last message, so none is seen before it is written."""
    messages = Message.objects.filter(game=game_id)
    if up_to is not None:
        messages = messages.filter(id__lte=up_to)
    if last := messages.aggregate(last=Max("id"))["last"]:
        _change_reader(game_id, user, Q(seen__lt=last), seen=last)


def set_muted(*, game_id: UUID, user: User, muted: bool) -> None:
    _change_reader(game_id, user, ~Q(muted=muted), muted=muted)


@transaction.atomic
def set_removed(message: Message, *, removed: bool) -> bool:
    """Whether that changed anything."""
    changed = Message.objects.filter(pk=message.pk).exclude(removed=removed).update(removed=removed)
    if changed:
        announce_change(message.game_id)
    return bool(changed)


def check_not_silenced(user: User, **details: object) -> None:
    if until := selectors.silenced_until(user):
        raise Forbidden("silenced", _("A moderator has silenced you until %s.") % times.moment(until, user))


def silence(user: User, until: datetime) -> None:
    Silence.objects.update_or_create(user=user, defaults={"until": until})


def lift_silence(user: User) -> bool:
    """Whether there was one."""
    return bool(Silence.objects.filter(user=user, until__gt=timezone.now()).delete()[0])


def announce_change(game_id: UUID, only: User | None = None) -> None:
    """Tell the table that earlier messages have gone, come back, or changed their author."""
    seats = Seat.objects.filter(selectors.AT_THE_TABLE, game=game_id, user__is_active=True)
    user_ids = (seats.filter(user=only) if only else seats).values_list("user", flat=True)
    feed.post(list(user_ids), CHANGED, {}, game_id)


def _posted_before(game_id: UUID, author: User, text: str, key: str) -> Message | None:
    if not key:
        return None
    keyed = Message.objects.filter(game=game_id, author=author, idempotency_key=key)
    earlier = keyed.select_related("author").first()
    if earlier and earlier.text != text:
        raise KeyReused
    return earlier


def _check_may_write(game_id: UUID, author: User) -> None:
    check_not_silenced(author)
    counts = Message.objects.filter(game=game_id).aggregate(
        all=Count("id"), own=Count("id", filter=Q(author=author))
    )
    if counts["own"] >= MAX_BY_ONE_PERSON:
        detail = _("You can write at most %d messages in one game.") % MAX_BY_ONE_PERSON
        raise Conflict("too_many_messages", detail)
    if counts["all"] >= MAX_IN_A_GAME:
        raise Conflict("too_many_messages", _("A game holds at most %d messages.") % MAX_IN_A_GAME)


def _spread(message: Message, company: Iterable[Seat]) -> None:
    people = {seat.user.pk: seat for seat in company if seat.user and seat.user.is_active}
    blocking = selectors.blocks().filter(blocker__in=people, person=message.author.person_id)
    muting = Reader.objects.filter(game=message.game_id, muted=True).values_list("user")
    listeners = (
        people.keys()
        - {user_id for (user_id,) in blocking.values_list("blocker").union(muting)}
        - {message.author_id}
    )
    for seat in map(people.__getitem__, listeners):
        # Not before an invitation is accepted, or inviting would be a way to write to anyone's phone.
        if seat.user and seat.user.reachable and not seat.invited and _needs_notice(seat.user, message):
            outbox.post(seat.user, MESSAGE, {"game": str(message.game_id), "message": message.pk})
    feed.post([*listeners, message.author_id], MESSAGE, {"id": message.pk}, message.game_id, last=True)


def _needs_notice(user: User, message: Message) -> bool:
    lately = Q(game=message.game_id, id__lt=message.pk, created_at__gt=message.created_at - NOTICE_COVERS)
    return not selectors.unread(user.pk).filter(lately).exists()


@transaction.atomic
def _change_reader(game_id: UUID, user: User, differs: Q, **values: object) -> None:
    Reader.objects.bulk_create([Reader(game_id=game_id, user=user)], ignore_conflicts=True)
    if Reader.objects.filter(differs, game=game_id, user=user).update(**values):
        feed.post([user.pk], SEEN, {}, game_id, last=True)
