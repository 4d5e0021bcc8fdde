"""New games, and rematches."""

import hashlib
import secrets
from dataclasses import dataclass, fields
from typing import Any
from uuid import UUID

import orjson
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from accounts import blocks
from accounts.models import User
from fivepeaks.api import limits, problems
from fivepeaks.api.problems import Problem
from games import editions, engine, notices, refusals, selectors, signals
from games.models import Event, Game, Seat
from games.services import lobby
from games.services.table import Table, open_table

DEFAULT_TURN_SECONDS = 3 * 24 * 3600
#: By default a vacation pauses no shorter clock, or one player could freeze a live game for weeks.
SHORTEST_PAUSED_TURN_SECONDS = 3600

_random = secrets.SystemRandom()


@dataclass(frozen=True)
class SeatWish:
    kind: str
    level: str = ""
    username: str = ""


@dataclass(frozen=True)
class GameWish:
    seats: list[SeatWish]
    shuffle_seats: bool = True
    visibility: str = Game.Visibility.PRIVATE
    turn_seconds: int | None = None
    allow_vacation: bool | None = None
    rated: bool = True
    edition: str = editions.DEFAULT_ID


def create(*, host: User, wish: GameWish, idempotency_key: str = "") -> UUID:
    """Create a game, or find the one that the same request with the same key has created."""
    digest = hashlib.sha256(orjson.dumps(_choices(wish))).hexdigest() if idempotency_key else ""
    if earlier := _created_before(host, idempotency_key, digest):
        return earlier
    edition = editions.offered().get(wish.edition)
    if edition is None:
        raise problems.invalid("edition", _("There is no such edition. GET /editions lists them."))
    seats = _seats_for(host, wish.seats)
    if wish.shuffle_seats:
        _random.shuffle(seats)
    people = sum(seat.kind != Seat.Kind.BOT for seat in seats)
    is_live = (wish.turn_seconds or DEFAULT_TURN_SECONDS) < SHORTEST_PAUSED_TURN_SECONDS
    game = Game(
        host=host,
        visibility=wish.visibility,
        turn_seconds=wish.turn_seconds or (DEFAULT_TURN_SECONDS if people > 1 else None),
        default_clock=wish.turn_seconds is None,
        allow_vacation=not is_live if wish.allow_vacation is None else wish.allow_vacation,
        wants_rating=wish.rated,
        idempotency_key=idempotency_key,
        request_digest=digest,
    )
    edition = editions.keep(edition)
    try:
        with transaction.atomic():
            lay_table(game, seats, edition).save()
    except IntegrityError:
        if earlier := _created_before(host, idempotency_key, digest):
            return earlier
        raise
    return game.pk


def rematch(*, game_id: UUID, user: User) -> UUID:
    """Offer the same table again, with the seats moved on by one, or accept the offer that stands."""
    with open_table(game_id) as table:
        old = table.game
        seat = selectors.own_seat(old, table.seats, user)
        if old.status != Game.Status.FINISHED:
            raise refusals.not_finished()
        offer = old.rematch
        if offer is None or offer.status == Game.Status.ABORTED:
            seats = _seats_for(user, [_same_seat(other, user) for other in table.seats[1:] + table.seats[:1]])
            game = Game(
                host=user,
                visibility=old.visibility,
                turn_seconds=old.turn_seconds,
                default_clock=old.default_clock,
                allow_vacation=old.allow_vacation,
                wants_rating=old.wants_rating,
            )
            lay_table(game, seats, editions.of_games(old.edition_id)).save()
            old.rematch = game
            table.log(Event.Kind.REMATCH, seat=seat.number, rematch=str(game.pk))
            return game.pk
    lobby.join(game_id=offer.pk, user=user, invite_code=offer.invite_code)
    return offer.pk


def lay_table(
    game: Game, seats: list[Seat], edition: engine.Edition, setup: engine.Setup | None = None
) -> Table:
    """Deal and store a new game, and start it if it is full. Save the table in the same transaction."""
    setup = setup or engine.deal(edition, len(seats), _random)
    game.edition_id = edition.id
    game.rules = engine.RULES_REVISION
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
    notices.invitations(game, seats)
    lobby.start_if_full(table)
    return table


def check_level(field: str, level: str) -> str:
    if level not in signals.bot_levels:
        raise problems.invalid(field, _("Choose one of: %s.") % ", ".join(signals.bot_levels))
    return level


def _choices(wish: GameWish | SeatWish) -> dict[str, Any]:
    """A wish without its defaults, so that a retry still matches after a release has added an option."""
    chosen = {one.name: value for one in fields(wish) if (value := getattr(wish, one.name)) != one.default}
    return {**chosen, "seats": list(map(_choices, chosen["seats"]))} if "seats" in chosen else chosen


def _created_before(host: User, key: str, digest: str) -> UUID | None:
    if not key:
        return None
    # The exclusion repeats the index's condition, without which the index isn't used.
    keyed = Game.objects.filter(host=host, idempotency_key=key).exclude(idempotency_key="")
    earlier = keyed.only("request_digest").first()
    if earlier and earlier.request_digest != digest:
        raise Problem(422, "idempotency_key_reused", _("This Idempotency-Key was used for another request."))
    return earlier.pk if earlier else None


def _same_seat(seat: Seat, caller: User) -> SeatWish:
    if seat.kind == Seat.Kind.BOT:
        return SeatWish("bot", level=seat.level)
    if seat.user is None or not seat.user.is_active:
        return SeatWish("open")
    return SeatWish("me") if seat.user_id == caller.pk else SeatWish("user", username=seat.user.username)


def _seats_for(host: User, wishes: list[SeatWish]) -> list[Seat]:
    if sum(wish.kind == "me" for wish in wishes) != 1:
        raise problems.invalid("seats", _("Exactly one seat must be of the kind “me”."))
    seats: list[Seat] = []
    taken = {host.pk}
    for index, wish in enumerate(wishes):
        for name, kind in (("level", "bot"), ("username", "user")):
            if getattr(wish, name) and wish.kind != kind:
                raise problems.invalid(f"seats[{index}].{name}", _("This is only for the kind “%s”.") % kind)
        if wish.kind == "me":
            seats.append(Seat(kind=Seat.Kind.USER, user=host))
        elif wish.kind == "bot":
            level = check_level(f"seats[{index}].level", wish.level or signals.DEFAULT_LEVEL)
            seats.append(Seat(kind=Seat.Kind.BOT, level=level))
        elif wish.kind == "user":
            guest = _invitee(f"seats[{index}].username", wish.username, host, taken)
            taken.add(guest.pk)
            seats.append(Seat(kind=Seat.Kind.USER, user=guest, invited=True))
        else:
            seats.append(Seat(kind=Seat.Kind.OPEN))
    return seats


def _invitee(field: str, username: str, host: User, taken: set[int]) -> User:
    if not username:
        raise problems.invalid(field, _("Say whom to invite."))
    user = User.objects.named(username)
    if user is None:
        raise problems.invalid(field, _("Nobody has this name."))
    if user.pk in taken:
        raise problems.invalid(field, _("This person already has a seat."))
    if blocks.blocked_between(host.pk, [user.pk]):
        raise Problem(403, "blocked", _("You can't invite %s.") % user.username)
    limits.spend("invitations", f"user:{host.pk}")
    return user
