"""Turning games that are over into points."""

from collections import defaultdict
from collections.abc import Sequence
from uuid import UUID

from django.db.models import Q

from games.models import Game, Move, Seat
from games.tournaments import scoring
from games.tournaments.models import Entrant, Match, Tournament
from games.tournaments.services import entries, holding

BATCH = 100

# By the game itself, and not by `awaits_count`, which a process of release 1.0.0 would not set.
_IS_OVER = Q(game=None) | Q(game__status__in=[Game.Status.FINISHED, Game.Status.ABORTED])


def count(read: Tournament) -> bool:
    """Count some matches, if any are ready. The tallies are made afresh, so they can't drift."""
    matches = list(read.matches.filter(_IS_OVER, outcome="").order_by("pk")[:BATCH])
    if not matches:
        return False
    no_shows = _judge(read, matches)
    earlier = read.matches.exclude(outcome="").values_list("entrants", "results")
    tables = [*earlier, *((match.entrants, match.results) for match in matches)]
    tallies = scoring.tallies(
        (seated, [scoring.Result(*one) for one in results]) for seated, results in tables if results
    )
    with holding.changing_as_read(read) as tournament:
        Match.objects.bulk_update(matches, ["outcome", "results", "awaits_count"])
        tournament.tallies = tallies
        # A league has no later pairing to keep them out of, and their other games go on.
        if tournament.is_swiss and not tournament.is_over:
            absent = tournament.entrants.filter(pk__in=no_shows, status=Entrant.Status.ENTERED)
            entries.put_out(tournament, absent, Entrant.Status.NO_SHOW)
    return True


def _judge(tournament: Tournament, matches: Sequence[Match]) -> list[int]:
    """Give each its outcome and results. Returns the entrants who did not show."""
    game_ids = [match.game_id for match in matches if match.game_id]
    games = Game.objects.only("status", "result", "updated_at").in_bulk(game_ids)
    seats_of: dict[UUID, list[Seat]] = defaultdict(list)
    for seat in Seat.objects.filter(game__in=game_ids).order_by("number"):
        seats_of[seat.game_id].append(seat)
    no_shows = []
    for match in matches:
        match.awaits_count = False
        if match.game_id is None:
            match.outcome = Match.Outcome.BYE
            continue
        game, seats = games[match.game_id], seats_of[match.game_id]
        missing = _missing(seats)
        no_shows += [match.entrants[seat.number] for seat in missing]
        lost = [bool(seat.forfeit) or seat in missing for seat in seats]
        if game.result:
            totals = [score["total"] for score in game.result["scores"]]
            match.outcome = Match.Outcome.FINISHED
            match.results = scoring.of_game(
                [None if out else total for out, total in zip(lost, totals, strict=True)]
            )
        else:
            fell_with_it = tournament.ended_at and tournament.ended_at <= game.updated_at
            match.outcome = Match.Outcome.VOIDED
            match.results = [] if fell_with_it else scoring.of_voided_game(lost)
    return no_shows


def _missing(seats: list[Seat]) -> list[Seat]:
    """Those who forfeited on time, and with them a sole survivor who never came either."""
    timed_out = [seat for seat in seats if seat.forfeit == Seat.Forfeit.TIMEOUT and not seat.forfeit_cause]
    last, *others = [seat for seat in seats if not seat.forfeit]
    if others or not (timed_out and last.misses):
        return timed_out
    own_moves = Move.objects.filter(game=last.game_id, seat=last.number).exclude(
        played_by=Move.PlayedBy.STAND_IN
    )
    return timed_out if own_moves.exists() else [*timed_out, last]
