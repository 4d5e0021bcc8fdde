"""One Swiss round. In order of weight: byes go round, meetings don't repeat, and like plays like."""

from collections import Counter
from collections.abc import Iterable, Sequence
from random import Random

from games.tournaments.pairing import seats
from games.tournaments.pairing.meetings import Meetings, Round
from games.tournaments.pairing.sizes import table_sizes

#: Swaps that the search may weigh, for each player: among near tables, and then in the whole field.
NEAR_EFFORT = 20
FULL_EFFORT = 2000
MOST_EFFORT = 200_000
#: How many tables down the standings a player looks for a better place.
TIGHTENING_REACH = 6
#: A bye out of turn counts as this many repeats, which is more than a round can hold.
_UNDUE_BYE = 10**6


def swiss_round(
    ranked: Sequence[int], table_size: int, earlier: Iterable[Sequence[int]], seed: str
) -> list[list[int]]:
    """Tables for these players, the best first. `earlier` has all past tables, leavers included."""
    dice, earlier = Random(seed), list(earlier)
    # From here on a player is their place in the standings.
    place = {player: index for index, player in enumerate(ranked)}
    sizes = table_sizes(len(ranked), table_size)
    has_bye = sizes[-1] == 1
    meetings = Meetings(len(ranked) + has_bye)
    meetings.add([place[player] for player in table if player in place] for table in earlier)
    if has_bye:
        # The bye is a game against a phantom in the last place, whom those with an extra bye have met.
        phantom, sizes[-1] = len(ranked), 2
        byes = Counter(table[0] for table in earlier if len(table) == 1)
        fewest = min(byes[player] for player in ranked)
        for player in ranked:
            meetings.add([(place[player], phantom)], _UNDUE_BYE * (byes[player] > fewest))
    tables = meetings.fill(range(sum(sizes)), sizes)
    _avoid_repeats(meetings, tables, dice)
    _tighten(meetings, tables)
    real = [sorted(index for index in table if index < len(ranked)) for table in tables]
    real.sort(key=lambda table: (len(table) == 1, table))
    return seats.after([[ranked[index] for index in table] for table in real], earlier, dice)


def _avoid_repeats(meetings: Meetings, tables: Round, dice: Random) -> None:
    """Look further from each table only while repeats remain."""
    repeats, players, reach = meetings.add(tables), len(meetings.met), 1
    while repeats and reach < len(tables):
        everywhere = 2 * reach >= len(tables)
        effort = min(players * (FULL_EFFORT if everywhere else NEAR_EFFORT), MOST_EFFORT)
        looked = len(tables) if everywhere else reach
        repeats = meetings.untangle([tables], dice, excess=repeats, effort=effort, reach=looked)
        reach *= 2


def _tighten(meetings: Meetings, tables: Round) -> None:
    """Make every swap that brings tables closer in the standings, and costs no repeat."""
    improved = True
    while improved:
        improved = False
        tables.sort(key=lambda table: sum(table) / len(table))
        for at, upper in enumerate(tables):
            for lower in tables[at + 1 : at + 1 + TIGHTENING_REACH]:
                while swap := _tighter(meetings, upper, lower):
                    meetings.swap(upper, swap[0], lower, swap[1])
                    improved = True


def _tighter(meetings: Meetings, upper: list[int], lower: list[int]) -> tuple[int, int] | None:
    """A swap that lessens the sum of the players' squared distances from their tables' means."""
    lead = sum(upper) * len(lower) - sum(lower) * len(upper)
    for one in upper:
        for other in lower:
            step = other - one
            closer = step * (2 * lead + step * (len(upper) + len(lower))) > 0
            if closer and meetings.change_by_swap(upper, one, lower, other) <= 0:
                return one, other
    return None
