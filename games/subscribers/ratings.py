"""Ratings. They change only in the transaction that finishes a game, so exactly once."""

from typing import Any

from games.models import Player, Seat
from games.models.player import Rivalry
from games.services import announcements, creation, participation
from games.services.ratings import ladders, rules, scale
from games.services.table import Table

_CHANGING = [
    *("mu", "sigma", "rating", "rated_games", "rated_wins", "rated_at"),
    *("settled", "witnesses", "newcomer_points", "games_owed"),
]


def connect() -> None:
    announcements.game_created.connect(_keep_a_clock)
    announcements.game_finished.connect(_rate)


def _keep_a_clock(table: Table, **details: Any) -> None:
    """With none, a bot account could leave the games that it is losing against our levels unfinished."""
    game = table.game
    if game.host and game.host.bot_account and game.wants_rating:
        game.turn_seconds = game.turn_seconds or creation.DEFAULT_TURN_SECONDS
        game.default_clock = False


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
        game.result["unrated_reason"] = ladders.NOT_PLAYED
    elif left_out := [seat for seat in table.seats if seat.kind == Seat.Kind.USER and seat not in counted]:
        game.result["unrated_seats"] = [seat.number for seat in left_out]


def _apply(table: Table) -> list[Seat]:
    """Gives the seats for which the game counted."""
    users = {seat.user.pk: seat.user for seat in table.seats if seat.user}
    Player.objects.bulk_create([Player(user_id=key) for key in sorted(users)], ignore_conflicts=True)
    # Locked in order, so that two games that end together can't deadlock. That guards their rivalries too.
    players = {row.pk: row for row in Player.objects.select_for_update().filter(pk__in=users).order_by("pk")}
    stored = Rivalry.objects.filter(user__in=users, rival__in=users)
    rivalries = {(row.user_id, row.rival_id): row for row in stored}

    def rivalry_of(player: Player, rival: Player) -> Rivalry:
        blank = Rivalry(user_id=player.pk, rival_id=rival.pk)
        return rivalries.setdefault((player.pk, rival.pk), blank) if player.pk and rival.pk else blank

    seats = {_entry(part, players): part.seat for part in participation.of(table)}
    before = {entry: round(entry.skill.rating) for entry in seats}
    is_young = (
        not all(player.settled for player in players.values())
        and not any(user.bot_account for user in users.values())
        and ladders.is_young(table.now)
    )
    counted = rules.rate(list(seats), rivalry_of, is_young)
    for entry in counted:
        entry.player.rated_at = table.now
        seats[entry].rating_before, seats[entry].rating_after = before[entry], entry.player.rating
    Player.objects.bulk_update(players.values(), _CHANGING)
    Rivalry.objects.bulk_update([row for row in rivalries.values() if row.pk], ["points", "witnessed"])
    Rivalry.objects.bulk_create(row for row in rivalries.values() if not row.pk)
    return [seats[entry] for entry in counted]


def _entry(part: participation.Part, players: dict[int, Player]) -> rules.Entry:
    """A deleted account counts as a newcomer."""
    seat = part.seat
    return rules.Entry(
        player=players.get(seat.user_id or 0) or Player(),
        rank=seat.rank or 0,
        turns=part.turns,
        own_turns=part.own_turns,
        left=bool(part.left),
        mark=scale.MARKS.get(seat.level),
        owner=seat.user.owner_id if seat.user else None,
    )
