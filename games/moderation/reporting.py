"""Taking a report, with a copy of what it is about."""

import hashlib
from dataclasses import asdict, dataclass
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import Q
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User
from fivepeaks.core import limits
from fivepeaks.core.encoding import encode, present
from fivepeaks.core.errors import Conflict, Invalid, KeyReused, NotFound
from games.chat import selectors as chat
from games.chat.models import Message
from games.chat.services import check_text
from games.models import Event, Game, Seat
from games.moderation.models import Report
from games.presentation.seats import name_of
from games.services import selectors
from games.tournaments.models import Tournament
from games.tournaments.services.selectors import visible_tournament

MAX_REASON_LENGTH = 2000
MAX_OPEN_REPORTS = 50
#: Messages that are kept beside a reported one. Without one, as many of the latest.
CONTEXT_BEFORE, CONTEXT_AFTER = 15, 5

About = Report.About


@dataclass(frozen=True)
class Complaint:
    username: str
    reason: str
    about: str = ""
    game: UUID | None = None
    message: int | None = None
    tournament: UUID | None = None


def report(*, reporter: User, complaint: Complaint, idempotency_key: str = "") -> Report:
    """File a report, or find the one that the same key has filed, or the same one that is still open."""
    check_text("reason", complaint.reason)
    digest = hashlib.sha256(encode(asdict(complaint))).hexdigest()
    if earlier := _filed_before(reporter, idempotency_key, digest):
        return earlier
    limits.spend("reports", f"user:{reporter.person_id}")
    new = _with_evidence(reporter, complaint)
    new.idempotency_key, new.request_digest = idempotency_key, digest
    with transaction.atomic():
        tokens.hold_account(reporter)
        if earlier := _filed_before(reporter, idempotency_key, digest):
            limits.waive()
            return earlier
        if Report.objects.filter(reporter=reporter, status=Report.Status.OPEN).count() >= MAX_OPEN_REPORTS:
            detail = _("You have %d reports that wait for a moderator, which is the most.") % MAX_OPEN_REPORTS
            raise Conflict("too_many_reports", detail)
        new.save()
    return new


def draft(reporter: User, subject: User | None, game: Game | None, tournament: Tournament | None) -> Report:
    """An unsaved report with the names as they are, and no messages."""
    return Report(
        reporter=reporter,
        subject=subject,
        subject_name=subject.username if subject else "",
        game_id=game.pk if game else None,
        tournament_id=tournament.pk if tournament else game.tournament if game else None,
        evidence=present(
            title=game.title if game else None,
            players=[name_of(seat) for seat in game.seats.select_related("user")] if game else None,
            tournament_name=tournament.name if tournament else None,
        ),
    )


def user_named(username: str) -> User | None:
    """Suspended people too."""
    try:
        return User.objects.get_by_natural_key(username, closing_since=None)
    except User.DoesNotExist:
        return None


def _filed_before(reporter: User, key: str, digest: str) -> Report | None:
    own = Report.objects.filter(reporter=reporter)
    if key and (earlier := own.filter(idempotency_key=key).first()):
        if earlier.request_digest != digest:
            raise KeyReused
        return earlier
    same = own.filter(request_digest=digest, status=Report.Status.OPEN).order_by("id").last()
    return None if same and _lacks_later_messages(same) else same


def _lacks_later_messages(earlier: Report) -> bool:
    """Whether it brought a table's latest talk, to which the person has added since."""
    if earlier.message_id or "messages" not in earlier.evidence:
        return False
    last = max((copy["id"] for copy in earlier.evidence["messages"]), default=0)
    return chat.standing().filter(game=earlier.game_id, author=earlier.subject_id, id__gt=last).exists()


def _with_evidence(reporter: User, complaint: Complaint) -> Report:
    about = _about(complaint)
    message = (
        None if complaint.message is None else _seen_message(reporter, complaint.message, complaint.game)
    )
    game, has_seat = None, False
    if game_id := message.game_id if message else complaint.game:
        game, seats = selectors.game_with_seats(game_id)
        seat = selectors.seat_of(seats, reporter)
        has_seat = seat is not None
        if not selectors.had_seat(game, reporter):
            selectors.check_visible(game, seat, reporter)
    tournament = visible_tournament(complaint.tournament, reporter) if complaint.tournament else None
    author_id = message.author_id if message else None
    if about == About.TITLE:
        author_id = tournament.organiser_id if tournament else game.host_id if game else None
    new = draft(reporter, _subject(reporter, complaint.username, author_id), game, tournament)
    new.about, new.reason, new.message_id = about, complaint.reason, complaint.message
    # A spectator's report must not open the players' talk to anyone.
    if game and (message or has_seat):
        new.evidence["messages"] = _context(game, message)
    return new


def _about(complaint: Complaint) -> str:
    if complaint.message is not None:
        return About.MESSAGE
    if complaint.about == About.MESSAGE:
        raise Invalid("message", _("Say which message it is."))
    if complaint.about == About.TITLE and not (complaint.game or complaint.tournament):
        raise Invalid("game", _("Say which game or tournament it is."))
    return complaint.about or About.PERSON


def _seen_message(reporter: User, message_id: int, game_id: UUID | None) -> Message:
    """Neither a block nor the loss of a seat, by whoever's choice, puts a message out of reach."""
    message = chat.standing().filter(Q(game=game_id) if game_id else Q(), pk=message_id).first()
    if message:
        there = {"game": message.game_id, "user": reporter}
        there_since = Event.objects.filter(**there, created_at__gte=message.created_at)
        if Seat.objects.filter(**there).exists() or there_since.exists():
            return message
    raise NotFound(_("There is no such message."))


def _subject(reporter: User, username: str, author_id: int | None) -> User:
    """The author of a message or a title may have a new name by now."""
    named = user_named(username)
    if author_id and named and named.pk != author_id:
        raise Invalid("username", _("Someone else wrote this."))
    subject = named or User.objects.filter(pk=author_id or 0).first()
    if subject is None:
        raise NotFound(_("Nobody has this name."))
    if subject == reporter:
        raise Invalid("username", _("You cannot report yourself."))
    return subject


def _context(game: Game, message: Message | None) -> list[dict[str, Any]]:
    messages = chat.standing().filter(game=game)
    if message:
        before = messages.filter(id__lt=message.pk).order_by("-id")[:CONTEXT_BEFORE]
        kept = [*before, message, *messages.filter(id__gt=message.pk).order_by("id")[:CONTEXT_AFTER]]
    else:
        kept = list(messages.order_by("-id")[: CONTEXT_BEFORE + CONTEXT_AFTER])
    return [
        {"id": each.pk, "username": each.author.username, "text": each.text, "at": each.created_at}
        for each in sorted(kept, key=lambda each: each.pk)
    ]
