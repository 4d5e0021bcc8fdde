"""How a field splits into tables, and how many rounds suit it."""

from math import comb

#: A league's games all run at once, so by default nobody gets more than this many.
LONGEST_DEFAULT_LEAGUE = 20
SHORTEST_DEFAULT_SWISS = 3


def table_sizes(players: int, table_size: int) -> list[int]:
    """As few tables as will do, as equal as can be, the largest first.

    Only an odd field at tables of two leaves someone alone.
    """
    tables = -(-players // table_size)
    size, larger = divmod(players, tables)
    return [size + 1] * larger + [size] * (tables - larger)


def meetings_in_a_round(players: int, table_size: int) -> int:
    return sum(comb(size, 2) for size in table_sizes(players, table_size))


def league_rounds(players: int, table_size: int) -> int:
    """A round robin: as many meetings as there are pairs. At a single table, a game from each seat."""
    if players <= table_size:
        return players
    return min(-(-comb(players, 2) // meetings_in_a_round(players, table_size)), LONGEST_DEFAULT_LEAGUE)


def swiss_rounds(players: int, table_size: int) -> int:
    """One more than it takes to leave a single player who has won every game."""
    rounds = 1
    while table_size**rounds < players:
        rounds += 1
    return max(rounds + 1, SHORTEST_DEFAULT_SWISS)
