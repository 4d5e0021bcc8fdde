"""Drawing a round, and dealing its games one at a time."""

from random import Random
from uuid import UUID, uuid4

from django.db import transaction

from games.services import creation
from games.services.table import Table
from games.tournaments import pairing, scoring
from games.tournaments.models import Draw, Entrant, Match, News, Tournament
from games.tournaments.services import course, entries, holding, news, selectors


def draw_or_finish(read: Tournament) -> None:
    """Every match so far has been counted."""
    if read.round == read.rounds:
        with holding.changing_as_read(read) as tournament:
            course.finish(tournament)
        return
    entered = read.entrants.filter(status=Entrant.Status.ENTERED)
    absent = list(entered.exclude(user__is_active=True))
    players = list(entered.order_by("pk").values_list("pk", flat=True))
    draws = [] if absent or len(players) < 2 else _drawn(read, players)
    with holding.changing_as_read(read) as tournament:
        if absent:
            entries.put_out_absent(tournament, absent)
        elif draws:
            Draw.objects.bulk_create(draws)
            tournament.dealing = True
        else:
            course.finish(tournament, Tournament.Reason.TOO_FEW_ENTRANTS)


def deal_next(tournament_id: UUID) -> None:
    """The game, its match and the count of tables dealt commit together, so each table is dealt once."""
    with transaction.atomic():
        tournament = holding.lock(tournament_id)
        draw = tournament.draws.order_by("round").first()
        if draw is None:
            return
        table = _deal(tournament, draw)
        draw.dealt += 1
        if draw.dealt < len(draw.tables):
            draw.save(update_fields=["dealt"])
        else:
            _close(tournament, draw)
        holding.store(tournament)
        if table:
            table.save(last=True)


def _drawn(tournament: Tournament, players: list[int]) -> list[Draw]:
    first, size = tournament.round + 1, tournament.table_size
    seed = f"{tournament.seed} {first}"
    if tournament.is_swiss:
        by_lot = Random(f"{seed} lots").sample(players, len(players))
        ranked = [
            standing.entrant for standing in scoring.standings(by_lot, selectors.tallies_of(tournament))
        ]
        earlier = tournament.matches.order_by("round", "number").values_list("entrants", flat=True)
        rounds = [pairing.swiss_round(ranked, size, earlier, seed)]
    else:
        assert tournament.rounds
        rounds = pairing.league(players, size, tournament.rounds, seed)
    return [Draw(tournament=tournament, round=at, tables=tables) for at, tables in enumerate(rounds, first)]


def _deal(tournament: Tournament, draw: Draw) -> Table | None:
    """Whoever has gone since the draw gets no seat. Someone whom that leaves alone wins without a game."""
    drawn = draw.tables[draw.dealt]
    found = tournament.entrants.select_related("user__player").in_bulk(drawn)
    entries.put_out_absent(tournament, found.values())
    seated = [found[one] for one in drawn if found[one].status == Entrant.Status.ENTERED]
    if not seated:
        return None
    match = Match(
        tournament=tournament, round=draw.round, number=draw.dealt + 1, entrants=[one.pk for one in seated]
    )
    if len(seated) == 1:
        # A league's byes are known from the start, and should neither help nor harm.
        is_rest = len(drawn) == 1 and not tournament.is_swiss
        match.results, match.awaits_count = [scoring.Result(scoring.PAR if is_rest else scoring.WIN)], True
        match.save()
        return None
    match.game_id = uuid4()
    match.save()
    return creation.arranged_table(
        organiser=tournament.organiser,
        people=[entrant.user for entrant in seated if entrant.user],
        terms=creation.Terms(
            shuffle_seats=False,
            title=tournament.name,
            edition=tournament.edition_id,
            visibility=tournament.visibility,
            turn_seconds=tournament.turn_seconds,
            allow_vacation=tournament.allow_vacation,
            allow_bot_accounts=tournament.allow_bot_accounts,
            registered_only=tournament.registered_only,
            rated=tournament.rated,
        ),
        tournament=tournament.pk,
        game_id=match.game_id,
    )


def _close(tournament: Tournament, draw: Draw) -> None:
    draw.delete()
    if not tournament.draws.exists():
        tournament.round, tournament.dealing = draw.round, False
        news.announce_to_all(tournament, News.Change.ROUND)
