"""New games."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, fields
from typing import Any
from uuid import UUID, uuid4

import orjson
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts.models import User
from fivepeaks.core import limits
from fivepeaks.core.errors import Invalid, KeyReused
from games import engine
from games.models import MAX_STORED_TITLE, Event, Game, Seat, editions
from games.services import announcements, course, schedule, seating
from games.services.seating import SeatRequest
from games.services.table import Table

DEFAULT_TURN_SECONDS = 3 * 24 * 3600

_random = secrets.SystemRandom()


@dataclass(frozen=True)
class Terms:
    """How a game is to be played."""

    shuffle_seats: bool = True
    visibility: str = Game.Visibility.PRIVATE
    turn_seconds: int | None = None
    allow_vacation: bool | None = None
    rated: bool = True
    #: Empty for the operator's default.
    edition: str = ""
    title: str = ""
    registered_only: bool = False
    allow_bot_accounts: bool | None = None


def create(*, host: User, seats: list[SeatRequest], terms: Terms, idempotency_key: str = "") -> UUID:
    """Create the game that a host asks for, or find the one that the same request and key have created."""
    digest = _digest(seats, terms) if idempotency_key else ""
    if earlier := _created_before(host, idempotency_key, digest):
        return earlier
    limits.spend("new_games", f"user:{host.person_id}")
    if terms.title:
        announcements.title_chosen.send(Game, user=host)
    edition = _offered(terms.edition)
    game = Game(host=host, idempotency_key=idempotency_key, request_digest=digest)
    _apply(terms, game, people=sum(seat.kind != "bot" for seat in seats))
    laid = _in_order(seating.for_new_game(game, host, seats), terms)
    edition = editions.keep(edition)
    try:
        with transaction.atomic():
            host_table(game, laid, edition).save(last=True)
    except IntegrityError:
        if earlier := _created_before(host, idempotency_key, digest):
            limits.waive()
            return earlier
        raise
    return game.pk


def arranged_table(
    *,
    organiser: User | None,
    people: Sequence[User],
    terms: Terms,
    tournament: UUID | None = None,
    game_id: UUID | None = None,
) -> Table:
    """Start a game among people who have already agreed to play, whatever their blocks and choices.

    The organiser may watch it. Save the table in the same transaction.
    """
    seats = _in_order([Seat(kind=Seat.Kind.USER, user=person) for person in people], terms)
    game = Game(id=game_id or uuid4(), host=organiser, tournament=tournament)
    _apply(terms, game, len(people))
    # An edition that is no longer offered still serves the later rounds of a tournament.
    return lay_table(game, seats, editions.keep(editions.find(terms.edition) or _offered(terms.edition)))


def lay_table(
    game: Game, seats: list[Seat], edition: engine.Edition, setup: engine.Setup | None = None
) -> Table:
    """Deal and store a new game, and start it if it is full. Save the table in the same transaction."""
    setup = setup or engine.deal(edition, len(seats), _random)
    game.edition_id = edition.id
    game.rules = game.rules or engine.RULES_REVISION
    game.players = len(seats)
    game.setup = setup.to_json()
    game.salt = secrets.token_hex(32)
    game.setup_hash = engine.commitment(
        engine.Record(edition.id, game.rules, game.players, setup, []), game.salt
    )
    game.invite_code = secrets.token_urlsafe(16)
    game.save(force_insert=True)
    for number, seat in enumerate(seats):
        seat.game, seat.number = game, number
    Seat.objects.bulk_create(seats)
    table = Table(game, seats)
    table.log(Event.Kind.CREATED, user=game.host)
    announcements.game_created.send(Game, table=table)
    if all(seat.is_filled for seat in seats):
        course.start(table)
    return table


def host_table(
    game: Game, seats: list[Seat], edition: engine.Edition, rematch_of: Game | None = None
) -> Table:
    """Lay a host's table, and invite those whom it names."""
    table = lay_table(game, seats, edition)
    if game.status == Game.Status.WAITING and schedule.is_live(game.turn_seconds):
        game.host_seen_at = table.now
    for seat in seats:
        if seat.invited:
            announcements.invited.send(Game, table=table, seat=seat, rematch_of=rematch_of)
    return table


def _offered(edition_id: str) -> engine.Edition:
    edition = editions.offered().get(edition_id or editions.default_id())
    if edition is None:
        raise Invalid("edition", _("There is no such edition. GET /editions lists them."))
    return edition


def _in_order(seats: list[Seat], terms: Terms) -> list[Seat]:
    if terms.shuffle_seats:
        _random.shuffle(seats)
    return seats


def _apply(terms: Terms, game: Game, people: int) -> None:
    # By default a vacation pauses no live game, or one player could freeze it for weeks.
    is_live = schedule.is_live(terms.turn_seconds)
    game.visibility = terms.visibility
    game.turn_seconds = terms.turn_seconds or (DEFAULT_TURN_SECONDS if people > 1 else None)
    game.default_clock = terms.turn_seconds is None
    game.allow_vacation = not is_live if terms.allow_vacation is None else terms.allow_vacation
    game.wants_rating = terms.rated
    game.title = terms.title[:MAX_STORED_TITLE]
    game.registered_only = terms.registered_only
    is_programs = bool(game.host and game.host.bot_account)
    game.allow_bot_accounts = is_programs if terms.allow_bot_accounts is None else terms.allow_bot_accounts


def _digest(seats: list[SeatRequest], terms: Terms) -> str:
    asked = {"seats": list(map(_choices, seats)), **_choices(terms)}
    if terms.edition == "bieszczady-1":
        del asked["edition"]  # It was the default in release 1.0.0, whose stored digests must still match.
    return hashlib.sha256(orjson.dumps(asked)).hexdigest()


def _choices(asked: Terms | SeatRequest) -> dict[str, Any]:
    """Without the defaults, so that a retry still matches after a release has added an option."""
    return {one.name: value for one in fields(asked) if (value := getattr(asked, one.name)) != one.default}


def _created_before(host: User, key: str, digest: str) -> UUID | None:
    if not key:
        return None
    # The exclusion repeats the index's condition, without which the index isn't used.
    keyed = Game.objects.filter(host=host, idempotency_key=key).exclude(idempotency_key="")
    earlier = keyed.only("request_digest").first()
    if earlier and earlier.request_digest != digest:
        raise KeyReused
    return earlier.pk if earlier else None
