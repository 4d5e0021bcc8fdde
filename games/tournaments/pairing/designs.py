"""Schedules from design theory, in which no two players meet twice. No search finds the larger ones."""

from collections.abc import Iterator, Sequence

from games.tournaments.pairing.galois import Field, field_of, least_factor
from games.tournaments.pairing.meetings import Round

#: Their differences modulo 32, and their members modulo 16, each give 1 to 15 once. Found by search.
_STARTER_OF_33 = ((1, 2, 19), (4, 8, 14), (5, 25, 12), (6, 27, 29), (7, 10, 15))


def without_repeats(sizes: Sequence[int]) -> Iterator[Round]:
    """As many rounds of these sizes as a construction gives: for some fields, until all have met."""
    size = max(sizes)
    absent = size * len(sizes) - sum(sizes)
    # A design for full tables, less its first few players.
    for tables in _of_full_tables(size * len(sizes), size):
        left = [[one - absent for one in table if one >= absent] for table in tables]
        if min(map(len, left)) >= size - 1:
            yield left


def _of_full_tables(players: int, size: int) -> Iterator[Round]:
    if players == size:
        return iter([[list(range(size))]])
    if size == 2:
        return _circle(players)
    if size == 3 and players == 33:
        return _triples_of_33()
    if size == 3 and players % 12 == 3 and (field := field_of(players // 2)):
        return _triples_on_two_rows(field)
    if size == 3 and players % 18 == 3 and (field := field_of(players // 3)):
        return _triples_on_three_rows(field)
    if size == 4 and players % 12 == 4 and (field := field_of(players // 3)):
        return _quadruples(field)
    return _across_groups(players // size, size)


def _circle(players: int) -> Iterator[Round]:
    """One player stays put, and the others move round."""
    ring = players - 1
    for turn in range(ring):
        yield [
            [ring, turn],
            *([(turn + step) % ring, (turn - step) % ring] for step in range(1, players // 2)),
        ]


def _across_groups(tables: int, size: int) -> Iterator[Round]:
    """A group for each seat. Tables take one of each, along lines of every slope; then groups play apart."""
    field = field_of(tables) if tables >= size else None
    if field is None and least_factor(tables) < size:
        return

    def member(group: int, table: int, slope: int) -> int:
        along = field.add(table, field.multiply(slope, group)) if field else (table + slope * group) % tables
        return group * tables + along

    for slope in range(tables):
        yield [[member(group, table, slope) for group in range(size)] for table in range(tables)]
    if tables % size == 0:
        for within in _of_full_tables(tables, size):
            yield [[group * tables + one for one in table] for group in range(size) for table in within]


# In the next three a player is (row, element of the field), and adding each element gives a round.
_Base = list[list[tuple[int, int]]]


def _developed(field: Field, rows: int, base: _Base, *, fixed: bool) -> Iterator[Round]:
    """`base` lacks the table of the zeros, which a `fixed` extra player may join."""
    for step in range(field.order):
        zeros = [step * rows + row for row in range(rows)] + [field.order * rows] * fixed
        yield [zeros, *([field.add(at, step) * rows + row for row, at in table] for table in base)]


def _triples_on_two_rows(field: Field) -> Iterator[Round]:
    """Ray-Chaudhuri and Wilson's Kirkman system on 2q + 1 players, where q = 6t + 1."""
    t, power = field.order // 6, field.power
    m = field.logarithm(field.add(power(t), 1)) - field.logarithm(2)
    base = [
        [(0, power(i)), (0, power(i + t)), (1, power(i + m))] for i in range(6 * t) if i // t % 2 == 0
    ] + [[(1, power(i + m + odd * t)) for odd in (1, 3, 5)] for i in range(t)]
    return _developed(field, 2, base, fixed=True)


def _triples_on_three_rows(field: Field) -> Iterator[Round]:
    """Their system on 3q players."""
    t, power = field.order // 6, field.power
    across = [[(row, power(i + 2 * row * t)) for row in range(3)] for i in range(6 * t)]
    along = [[(row, power(i + even * t)) for even in (0, 2, 4)] for i in range(t) for row in range(3)]
    yield from _developed(field, 3, along + [across[i] for i in range(6 * t) if i // t % 2], fixed=False)
    for table in (across[i] for i in range(6 * t) if i // t % 2 == 0):
        yield [[field.add(at, step) * 3 + row for row, at in table] for step in range(field.order)]


def _quadruples(field: Field) -> Iterator[Round]:
    """Moore's design on 3q + 1 players, where q = 4t + 1."""
    t = field.order // 4
    base = [
        [((row + quarter % 2) % 3, field.power(i + quarter * t)) for quarter in range(4)]
        for i in range(t)
        for row in range(3)
    ]
    return _developed(field, 3, base, fixed=True)


def _triples_of_33() -> Iterator[Round]:
    for step in range(16):
        turned = (
            [(one + by) % 32 for one in triple] for triple in _STARTER_OF_33 for by in (step, step + 16)
        )
        yield [[step, step + 16, 32], *turned]
