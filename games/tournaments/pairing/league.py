"""All rounds of a league, in which people meet as evenly as can be."""

from collections.abc import Sequence
from itertools import islice
from math import comb
from random import Random

from games.tournaments.pairing import designs, seats
from games.tournaments.pairing.meetings import Meetings, Round
from games.tournaments.pairing.sizes import meetings_in_a_round, table_sizes

#: Swaps that the search may weigh, for each seat of the league and in all.
EFFORT = 2000
MOST_EFFORT = 400_000


def league(players: Sequence[int], table_size: int, rounds: int, seed: str) -> list[list[list[int]]]:
    dice, count = Random(seed), len(players)
    sizes = table_sizes(count, table_size)
    designed = list(islice(designs.without_repeats(sizes), rounds))
    if len(designed) * meetings_in_a_round(count, table_size) == comb(count, 2):
        schedule = _repeated(designed, count, rounds, dice)
    else:
        schedule = _completed(designed, sizes, rounds, dice)
    drawn = dice.sample(players, count)
    for tables in schedule:
        tables.sort(key=len, reverse=True)
    return seats.throughout(
        [[[drawn[one] for one in table] for table in tables] for tables in schedule], dice
    )


def _repeated(round_robin: list[Round], count: int, rounds: int, dice: Random) -> list[Round]:
    """Drawn anew each time through, so that the same company doesn't come together again."""
    schedule: list[Round] = []
    while len(schedule) < rounds:
        drawn = dice.sample(range(count), count)
        schedule += [[[drawn[one] for one in table] for table in tables] for tables in round_robin]
    return schedule[:rounds]


def _completed(schedule: list[Round], sizes: list[int], rounds: int, dice: Random) -> list[Round]:
    if len(schedule) == rounds:
        return schedule
    count = sum(sizes)
    meetings = Meetings(count)
    repeats = sum(map(meetings.add, schedule))
    while len(schedule) < rounds:
        schedule.append(meetings.fill(dice.sample(range(count), count), sizes))
        repeats += meetings.add(schedule[-1])
    # At best every pair meets `each` times, and `more` pairs once more.
    pairs = comb(count, 2)
    each, more = divmod(rounds * sum(comb(size, 2) for size in sizes), pairs)
    meetings.untangle(
        schedule,
        dice,
        excess=repeats - pairs * comb(each, 2) - more * each,
        effort=min(EFFORT * rounds * count, MOST_EFFORT),
        reach=len(sizes),
        fair=max(each, 1),
    )
    return schedule
