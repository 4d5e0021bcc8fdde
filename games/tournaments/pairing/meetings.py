"""Counting who has met whom, and the search that evens those counts out. Players are numbered from 0."""

from collections.abc import Iterable, Sequence
from itertools import combinations
from math import exp, inf
from operator import itemgetter
from random import Random

Table = list[int]
Round = list[Table]

#: A swap that adds one repeat is made about one time in thirty, which gets the search out of dead ends.
TEMPERATURE = 0.3


class Meetings:
    def __init__(self, players: int) -> None:
        self.met = [[0] * players for _ in range(players)]

    def add(self, tables: Iterable[Sequence[int]], times: int = 1) -> int:
        """Count these tables, and give the repeats that this adds. A pair's third meeting counts as two."""
        met, repeats = self.met, 0
        for table in tables:
            for one, other in combinations(table, 2):
                repeats += min(met[one][other], met[one][other] + times) * times
                met[one][other] = met[other][one] = met[one][other] + times
        return repeats

    def fill(self, order: Sequence[int], sizes: Sequence[int]) -> Round:
        """Each place in turn goes to the first player left who has met that table least."""
        waiting, tables = list(order), []
        for size in sizes:
            table = [waiting.pop(0)]
            while len(table) < size:
                table.append(waiting.pop(self._freshest(waiting, table)))
            tables.append(table)
        return tables

    def change_by_swap(self, table: Table, one: int, other_table: Table, other: int) -> int:
        """In repeats, if these players changed places. Both tables are counted."""
        here, there, ones, others = (
            itemgetter(*table),
            itemgetter(*other_table),
            self.met[one],
            self.met[other],
        )
        gained = sum(there(ones)) + sum(here(others)) - 2 * ones[other]
        return gained - sum(here(ones)) - sum(there(others)) + len(table) + len(other_table) - 2

    def swap(self, table: Table, one: int, other_table: Table, other: int) -> None:
        self.add([table, other_table], -1)
        table[table.index(one)], other_table[other_table.index(other)] = other, one
        self.add([table, other_table])

    def untangle(
        self, rounds: list[Round], dice: Random, *, excess: int, effort: int, reach: int, fair: int = 1
    ) -> int:
        """Swap players within rounds, which are counted, to shed `excess` repeats. Gives what is left of it.

        It moves those who meet someone more than `fair` times, by at most `reach` tables, and stops after
        weighing `effort` swaps: a bound in work and not in time, so that the seed decides the result.
        """
        least = excess
        since_least: list[tuple[Table, int, Table, int]] = []
        while least > 0 and effort > 0:
            places = [
                (tables, at, one) for tables in rounds for at, table in enumerate(tables) for one in table
            ]
            dice.shuffle(places)
            effort -= len(places)
            for tables, at, one in places:
                table = tables[at]
                if one not in table or max(itemgetter(*table)(self.met[one])) <= fair:
                    continue
                near = tables[max(0, at - reach) : at] + tables[at + 1 : at + 1 + reach]
                change, other_table, other = self._best_swap(table, one, near, dice)
                effort -= len(near) * len(table)
                if change <= 0 or dice.random() < exp(-change / TEMPERATURE):
                    self.swap(table, one, other_table, other)
                    since_least.append((table, other, other_table, one))
                    excess += int(change)
                    if excess < least:
                        least, since_least = excess, []
                if least <= 0 or effort <= 0:
                    break
        for undoing in reversed(since_least):
            self.swap(*undoing)
        return least

    def _best_swap(self, table: Table, one: int, near: Round, dice: Random) -> tuple[float, Table, int]:
        # `change_by_swap`, with all that the candidates share taken out of the loop.
        met, here, ones = self.met, itemgetter(*table), self.met[one]
        leaving = sum(here(ones)) - len(table) + 2
        least, best = inf, [(table, one)]
        for other_table in near:
            there = itemgetter(*other_table)
            shared = sum(there(ones)) + len(other_table) - leaving
            for other in other_table:
                change = shared + sum(here(met[other])) - sum(there(met[other])) - 2 * ones[other]
                if change < least:
                    least, best = change, [(other_table, other)]
                elif change == least:
                    best.append((other_table, other))
        return least, *dice.choice(best)

    def _freshest(self, waiting: Sequence[int], table: Table) -> int:
        rows = [self.met[seated] for seated in table]
        least, found = inf, 0
        for index, player in enumerate(waiting):
            if (times := sum(row[player] for row in rows)) < least:
                least, found = times, index
                if not times:
                    break
        return found
