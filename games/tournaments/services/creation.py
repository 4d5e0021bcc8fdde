"""New tournaments."""

import hashlib
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

import orjson
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext as _

from accounts import tokens
from accounts.models import User
from fivepeaks.core import limits, shares
from fivepeaks.core.errors import Conflict, Invalid, KeyReused
from games import engine
from games.models import editions
from games.services import announcements, schedule
from games.services.creation import DEFAULT_TURN_SECONDS
from games.tournaments.models import Tournament

DEFAULT_TABLE_SIZE = 4
MOST_ORGANISED = 30
LONGEST_NOTICE = timedelta(days=180)


def create(*, organiser: User, asked: dict[str, Any], idempotency_key: str = "") -> UUID:
    """`asked` holds fields of `Tournament`. The same request with the same key finds what it has created."""
    digest = hashlib.sha256(orjson.dumps(asked, option=orjson.OPT_SORT_KEYS)).hexdigest()
    if earlier := _created_before(organiser, idempotency_key, digest):
        return earlier
    limits.spend("new_tournaments", f"user:{organiser.person_id}")
    announcements.title_chosen.send(Tournament, user=organiser)
    tournament = _as_asked(asked)
    tournament.organiser, tournament.share = organiser, shares.current() or shares.of_account(organiser.pk)
    tournament.idempotency_key, tournament.request_digest = idempotency_key, digest
    with transaction.atomic():
        tokens.hold_account(organiser)
        if earlier := _created_before(organiser, idempotency_key, digest):
            limits.waive()
            return earlier
        _check_room(organiser)
        tournament.save(force_insert=True)
    return tournament.pk


def _as_asked(asked: dict[str, Any]) -> Tournament:
    terms = {"table_size": DEFAULT_TABLE_SIZE, "turn_seconds": DEFAULT_TURN_SECONDS, **asked}
    edition = editions.offered().get(terms.pop("edition", engine.RECOMMENDED_ID))
    if edition is None:
        raise Invalid("edition", _("There is no such edition. GET /editions lists them."))
    _check_start(terms.get("starts_at"))
    # A Swiss round waits for its slowest game, so there one vacation would hold up the whole field.
    is_slow = not schedule.is_live(terms["turn_seconds"])
    terms.setdefault("allow_vacation", is_slow and terms["format"] == Tournament.Format.LEAGUE)
    return Tournament(edition_id=editions.keep(edition).id, due_at=timezone.now(), **terms)


def _check_start(starts_at: datetime | None) -> None:
    if starts_at and not timedelta(0) < starts_at - timezone.now() <= LONGEST_NOTICE:
        raise Invalid("starts_at", _("Give a time within the next %d days.") % LONGEST_NOTICE.days)


def _check_room(organiser: User) -> None:
    accounts = User.objects.filter(Q(pk=organiser.person_id) | Q(owner=organiser.person_id))
    unfinished = Tournament.objects.filter(organiser__in=accounts, status__in=Tournament.UNFINISHED)
    if unfinished.count() >= MOST_ORGANISED:
        detail = _("You can organise at most %d tournaments at a time.") % MOST_ORGANISED
        raise Conflict("too_many_tournaments", detail)


def _created_before(organiser: User, key: str, digest: str) -> UUID | None:
    if not key:
        return None
    earlier = (
        Tournament.objects.filter(organiser=organiser, idempotency_key=key).only("request_digest").first()
    )
    if earlier and earlier.request_digest != digest:
        raise KeyReused
    return earlier.pk if earlier else None
