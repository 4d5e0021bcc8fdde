"""Ratings. They change only in the transaction that finishes a game, so exactly once."""

import math
from typing import Any

from games.models import Cause, Player, Seat
from games.models.player import Rivalry
from games.services import announcements, participation
from games.services.ratings import ladders, rules, scale
from games.services.table import Table

#: The longest clock of a rated game with one of our levels.
LEVEL_TURN_SECONDS = 3600

_CHANGING = [
    *("mu", "sigma", "rating", "rated_games", "rated_wins", "rated_at"),
    *("settled", "witnesses", "acquaintances", "newcomer_points", "games_owed"),
]


def connect() -> None:
    announcements.game_starting.connect(_shorten_clock)
    announcements.game_finished.connect(_rate)
    announcements.seat_forfeited.connect(_note_removal)
    announcements.game_aborted.connect(_note_cancelling)


def _shorten_clock(table: Table, **details: Any) -> None:
    """A level never complains, so a bot account could put off the games that it is losing for months."""
    game = table.game
    if any(seat.kind == Seat.Kind.BOT for seat in table.seats) and not ladders.obstacle(game, table.seats):
        game.turn_seconds = min(game.turn_seconds or LEVEL_TURN_SECONDS, LEVEL_TURN_SECONDS)
        game.allow_vacation = False


def _note_removal(table: Table, seat: Seat, **details: Any) -> None:
    if seat.forfeit_cause == Cause.ORGANISER:
        _charge_organiser(table, [seat])


def _note_cancelling(table: Table, cause: Cause | None, **details: Any) -> None:
    if cause == Cause.ORGANISER:
        _charge_organiser(table, table.seats)


def _charge_organiser(table: Table, put_out: list[Seat]) -> None:
    """To put a real rival out of a rated game of one's own is to walk out of it.

    An owner and their bot accounts count as one, or either could organise for the other.
    """
    game = table.game
    if not (game.rated and game.host):
        return
    own = {seat.user.pk for seat in table.seats if seat.user and seat.user.person_id == game.host.person_id}
    rivals = [seat for seat in put_out if seat.user_id not in own]
    if own and any(
        part.seat in rivals and part.own_turns >= rules.LEAST_TURNS for part in participation.of(table)
    ):
        players = _locked_players(table)
        for player in map(players.__getitem__, own):
            rules.note_walkout(player)
            player.save(update_fields=["games_owed", "settled"])


def _rate(table: Table, **details: Any) -> None:
    """Note the change on each seat, and in the result why there is none."""
    game = table.game
    assert game.result
    if not game.rated:
        # With no obstacle left, a guest has since registered or gone.
        game.result["unrated_reason"] = ladders.obstacle(game, table.seats) or ladders.GUEST
        return
    counted = _apply(table)
    if not counted:
        game.rated = False
        is_removal = any(seat.forfeit_cause == Cause.ORGANISER for seat in table.seats)
        game.result["unrated_reason"] = ladders.REMOVED if is_removal else ladders.NOT_PLAYED
    elif left_out := [seat for seat in table.seats if seat.kind == Seat.Kind.USER and seat not in counted]:
        game.result["unrated_seats"] = [seat.number for seat in left_out]


def _apply(table: Table) -> list[Seat]:
    """Gives the seats for which the game counted."""
    players = _locked_players(table)
    stored = Rivalry.objects.filter(user__in=players, rival__in=players)
    rivalries = {(row.user_id, row.rival_id): row for row in stored}

    def rivalry_of(player: Player, rival: Player) -> Rivalry:
        blank = Rivalry(user_id=player.pk, rival_id=rival.pk)
        return rivalries.setdefault((player.pk, rival.pk), blank) if player.pk and rival.pk else blank

    seats = {_entry(part, players): part.seat for part in participation.of(table)}
    before = {entry: round(entry.skill.rating) for entry in seats}
    counted = rules.rate(list(seats), rivalry_of, _settled_people(table, players))
    for entry in counted:
        entry.player.rated_at = table.now
        seats[entry].rating_before, seats[entry].rating_after = before[entry], entry.player.rating
    Player.objects.bulk_update(players.values(), _CHANGING)
    known = [row for row in rivalries.values() if row.pk]
    Rivalry.objects.bulk_update(known, ["points", "settled_points", "witnessed", "acquainted"])
    Rivalry.objects.bulk_create(row for row in rivalries.values() if not row.pk)
    return [seats[entry] for entry in counted]


def _locked_players(table: Table) -> dict[int, Player]:
    """In order, so that two games that end together can't deadlock. That guards their rivalries too."""
    users = sorted(seat.user.pk for seat in table.seats if seat.user)
    Player.objects.bulk_create([Player(user_id=key) for key in users], ignore_conflicts=True)
    return {row.pk: row for row in Player.objects.select_for_update().filter(pk__in=users).order_by("pk")}


def _settled_people(table: Table, players: dict[int, Player]) -> float:
    """Infinite where no provisional rival helps to settle anyone. Bot accounts have the levels for that."""
    if all(player.settled for player in players.values()) or any(seat.is_bot_account for seat in table.seats):
        return math.inf
    return ladders.settled_people(table.now)


def _entry(part: participation.Part, players: dict[int, Player]) -> rules.Entry:
    """A deleted account counts as a newcomer. Anyone can organise, so whoever is removed has lost nothing."""
    seat, was_removed = part.seat, part.left == Cause.ORGANISER
    return rules.Entry(
        player=players.get(seat.user_id or 0) or Player(),
        rank=seat.rank or 0,
        turns=part.turns,
        own_turns=0 if was_removed else part.own_turns,
        left=bool(part.left) and not was_removed,
        mark=scale.MARKS.get(seat.level),
        owner=seat.user.owner_id if seat.user else None,
    )
