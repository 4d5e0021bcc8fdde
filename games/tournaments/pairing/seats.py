"""The order of play at each table, so that everyone has each seat about as often."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from itertools import combinations, permutations
from random import Random

from games.tournaments.pairing.meetings import Round, Table


def after(tables: Round, earlier: Iterable[Sequence[int]], dice: Random) -> Round:
    """One round's seats: those least had so far, and of those, early ones for who has sat late."""
    had: Counter[tuple[int, int]] = Counter()
    lateness: dict[int, float] = defaultdict(float)
    for table in earlier:
        for seat, player in enumerate(table if len(table) > 1 else ()):
            had[player, seat] += 1
            lateness[player] += seat / (len(table) - 1) - 0.5

    def seated(table: Table) -> Table:
        seats = range(len(table))
        cost = {one: [1000 * had[one, seat] + lateness[one] * seat for seat in seats] for one in table}
        orders = permutations(dice.sample(table, len(table)))
        return list(min(orders, key=lambda order: sum([cost[order[seat]][seat] for seat in seats])))

    return list(map(seated, tables))


def throughout(rounds: list[Round], dice: Random) -> list[Round]:
    """All rounds' seats. At tables of one size, a player's counts of two seats differ by one at most."""
    tables = [table for tables in rounds for table in tables if len(table) > 1]
    for table in tables:
        dice.shuffle(table)
    _colour(tables)
    if len(set(map(len, tables))) > 1:
        _even_out(tables)
    return rounds


def _colour(tables: list[Table]) -> None:
    """Cut each player's games into spells as long as a table, and repeat no seat within a spell.

    That is colouring the edges of a bipartite graph, which by König's theorem can always be done.
    """
    seats = range(max(map(len, tables)))
    games: Counter[int] = Counter()
    # For a table, the spell in each seat; for a spell, the table at which it has each seat.
    at_table: list[dict[int, tuple[int, int]]] = [{} for _ in tables]
    in_spell: dict[tuple[int, int], dict[int, int]] = defaultdict(dict)
    for number, table in enumerate(tables):
        for player in table:
            spell = player, games[player] // len(seats)
            games[player] += 1
            free = [seat for seat in seats if seat not in at_table[number]]
            wanted = [seat for seat in seats if seat not in in_spell[spell]]
            seat = next((seat for seat in free if seat in wanted), free[0])
            # Free that seat in the spell, by exchanging it for a wanted one all along their chain.
            link: tuple[int, int] | None = spell if seat not in wanted else None
            while link:
                other = in_spell[link].get(seat)
                _exchange(in_spell[link], seat, wanted[0])
                link = None if other is None else at_table[other].get(wanted[0])
                if other is not None:
                    _exchange(at_table[other], seat, wanted[0])
            at_table[number][seat], in_spell[spell][seat] = spell, number
    for table, spells in zip(tables, at_table, strict=True):
        table[:] = [spells[seat][0] for seat in sorted(spells)]


def _exchange(by_seat: dict, one: int, other: int) -> None:
    moved = {other: by_seat.pop(one, None), one: by_seat.pop(other, None)}
    by_seat.update((seat, value) for seat, value in moved.items() if value is not None)


def _even_out(tables: list[Table]) -> None:
    """A smaller table has closed up its empty seat. Swap seats wherever that evens two players' counts."""
    had = Counter((player, seat) for table in tables for seat, player in enumerate(table))
    improved = True
    while improved:
        improved = False
        for table in tables:
            for early, late in combinations(range(len(table)), 2):
                one, other = table[early], table[late]
                if had[one, early] + had[other, late] - had[one, late] - had[other, early] > 2:
                    had.subtract([(one, early), (other, late)])
                    had.update([(one, late), (other, early)])
                    table[early], table[late], improved = other, one, True
