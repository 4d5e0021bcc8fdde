"""Points and standings. Plain Python."""

from collections import defaultdict
from collections.abc import Container, Iterable, Mapping, Sequence
from typing import NamedTuple

#: For beating everyone at a table. Every share of it that 1 to 4 rivals can give is a multiple of a half.
WIN = 12.0
#: What a seat gets on average, at a table of any size.
PAR = WIN / 2


class Result(NamedTuple):
    """One entrant's, at one table."""

    points: float
    won: bool = False
    score: int = 0
    forfeited: bool = False


FORFEIT = Result(0.0, forfeited=True)


class Tally(NamedTuple):
    """The first four decide the standings, in this order."""

    points: float = 0.0
    opposition: float = 0.0
    wins: int = 0
    score: int = 0
    games: int = 0
    byes: int = 0
    forfeits: int = 0


class Standing(NamedTuple):
    rank: int
    entrant: int
    tally: Tally


def of_game(scores: Sequence[int | None]) -> list[Result]:
    """By seat, with None for one that was forfeited. Each rival beaten is an equal share, and a tie half."""
    stayed = [score for score in scores if score is not None]

    def result(score: int) -> Result:
        above, level = sum(other > score for other in stayed), stayed.count(score) - 1
        return Result(WIN - WIN * (above + level / 2) / (len(scores) - 1), not above, score)

    return [FORFEIT if score is None else result(score) for score in scores]


def of_voided_game(forfeited: Iterable[bool]) -> list[Result]:
    return [FORFEIT if lost else Result(PAR) for lost in forfeited]


def tallies(tables: Iterable[tuple[Sequence[int], Sequence[Result]]]) -> dict[int, Tally]:
    """From each table's entrants and results. `opposition` adds up, by game, the rivals' mean points."""
    played: dict[int, list[tuple[Result, Sequence[int]]]] = defaultdict(list)
    for entrants, results in tables:
        for entrant, result in zip(entrants, results, strict=True):
            played[entrant].append((result, entrants))
    points = {entrant: sum(result.points for result, _ in own) for entrant, own in played.items()}

    def tally(entrant: int) -> Tally:
        games = [(result, table) for result, table in played[entrant] if len(table) > 1]
        # In twelfths the sum is exact, so that equals stay equal.
        twelfths = sum(
            (sum(map(points.__getitem__, table)) - points[entrant]) * (12 // (len(table) - 1))
            for _, table in games
        )
        return Tally(
            points=points[entrant],
            opposition=round(twelfths / 12, 2),
            wins=sum(result.won for result, _ in games),
            score=sum(result.score for result, _ in games),
            games=len(games),
            byes=len(played[entrant]) - len(games),
            forfeits=sum(result.forfeited for result, _ in games),
        )

    return {entrant: tally(entrant) for entrant in played}


def standings(
    entrants: Iterable[int], counted: Mapping[int, Tally], removed: Container[int] = ()
) -> list[Standing]:
    """Equals share a rank, and keep their order. Those who were removed come after all others."""
    merits = {one: (one not in removed, counted.get(one, Tally())[:4]) for one in entrants}
    table: list[Standing] = []
    for place, entrant in enumerate(sorted(merits, key=merits.__getitem__, reverse=True), 1):
        is_tied = table and merits[table[-1].entrant] == merits[entrant]
        table.append(Standing(table[-1].rank if is_tied else place, entrant, counted.get(entrant, Tally())))
    return table
