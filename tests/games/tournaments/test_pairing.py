"""Seeded properties of the pairing, for fields from 3 to 1,000."""

from collections import Counter
from itertools import combinations
from math import comb
from random import Random

import pytest

from games.tournaments.pairing import league, league_rounds, swiss_round, swiss_rounds, table_sizes

SIZES = range(2, 6)


def meetings(tables):
    return Counter(frozenset(pair) for table in tables for pair in combinations(table, 2))


def repeats(tables, met):
    return sum(met[pair] for pair in meetings(tables))


def flat(rounds):
    return [table for tables in rounds for table in tables]


def ids(count):
    """Neither dense nor in order, as those of rows aren't."""
    return Random(count).sample(range(5000), count)


def assert_is_a_round(tables, players, size):
    assert sorted(one for table in tables for one in table) == sorted(players)
    assert sorted(map(len, tables), reverse=True) == table_sizes(len(players), size)


def assert_byes_go_round(tables, players):
    byes = Counter(table[0] for table in tables if len(table) == 1)
    assert max(byes[one] for one in players) - min(byes[one] for one in players) <= 1


def seat_spread(tables, players):
    """The most by which anyone's counts differ, of two seats that every table has."""
    played = [table for table in tables if len(table) > 1]
    had = Counter((one, seat) for table in played for seat, one in enumerate(table))
    counts = [[had[one, seat] for seat in range(min(map(len, played)))] for one in players]
    return max(max(own) - min(own) for own in counts)


def swiss(count, size, rounds, seed=0, leaving=0):
    """Each round's standings, the tables before it, and its own. The stronger tend to win."""
    dice, players, points, earlier = Random(seed), ids(count), Counter(), []
    for number in range(rounds):
        ranked = sorted(players, key=lambda one: -points[one])
        tables = swiss_round(ranked, size, earlier, f"{seed} {number}")
        yield ranked, earlier, tables
        earlier = earlier + tables
        for table in tables:
            for place, one in enumerate(sorted(table, key=lambda one: one + dice.uniform(0, 5000))):
                points[one] += 1 - place / max(1, len(table) - 1)
        players = dice.sample(players, max(2, len(players) - leaving))


def partitions(players, sizes):
    if not players:
        yield []
    for size in set(sizes):
        others = list(sizes)
        others.remove(size)
        for company in combinations(players[1:], size - 1):
            for rest in partitions([one for one in players[1:] if one not in company], others):
                yield [[players[0], *company], *rest]


@pytest.mark.parametrize("size", SIZES)
def test_tables_are_few_and_equal_and_only_an_odd_field_in_pairs_has_a_bye(size):
    for count in range(2, 1001):
        sizes = table_sizes(count, size)
        assert (sum(sizes), (len(sizes) - 1) * size < count) == (count, True)
        assert max(sizes) <= size and max(sizes) - min(sizes) <= 1
        assert sizes.count(1) == (size == 2 and count % 2)


@pytest.mark.parametrize("size", SIZES)
def test_a_swiss_seats_everyone_once_and_byes_go_round_as_people_leave(size):
    for count in [*range(3, 14), 17, 33]:
        for ranked, earlier, tables in swiss(count, size, 3, seed=count, leaving=count % 2):
            assert_is_a_round(tables, ranked, size)
            byes = Counter(table[0] for table in earlier if len(table) == 1)
            for (resting,) in (table for table in tables if len(table) == 1):
                assert byes[resting] == min(byes[one] for one in ranked)


@pytest.mark.parametrize(("count", "size"), [(5, 2), (7, 2), (8, 2), (7, 3), (9, 3), (8, 4), (9, 5)])
def test_no_pairing_of_a_small_field_has_fewer_repeats(count, size):
    for ranked, earlier, tables in swiss(count, size, 8 if size == 2 else 4):
        met, byes = meetings(earlier), Counter(table[0] for table in earlier if len(table) == 1)
        due = {one for one in ranked if byes[one] == min(byes[other] for other in ranked)}
        allowed = (
            other
            for other in partitions(ranked, table_sizes(count, size))
            if all(len(table) > 1 or table[0] in due for table in other)
        )
        assert repeats(tables, met) == min(repeats(other, met) for other in allowed)
        assert_byes_go_round(earlier + tables, ranked)


@pytest.mark.parametrize(("count", "size"), [(17, 4), (101, 3), (999, 2), (1000, 4), (1000, 5)])
def test_a_swiss_with_room_repeats_nothing_and_keeps_like_with_like(count, size):
    for ranked, earlier, tables in swiss(count, size, 3 if count == 17 else 4):
        assert_is_a_round(tables, ranked, size)
        assert not repeats(tables, meetings(earlier))
        place = {one: index for index, one in enumerate(ranked)}
        assert ranked[0] in tables[0]
        assert max(max(map(place.get, table)) - min(map(place.get, table)) for table in tables) <= size**2


def test_winners_meet_winners_and_the_last_has_the_bye():
    first = [[1, 5], [2, 6], [3, 7], [4, 8], [9]]
    tables = swiss_round([9, 1, 2, 3, 4, 6, 5, 7, 8], 2, first, "seed")
    assert list(map(set, tables)) == [{9, 1}, {2, 3}, {4, 6}, {5, 7}, {8}]


@pytest.mark.parametrize("size", SIZES)
def test_seats_rotate_in_a_swiss(size):
    *_, (players, earlier, tables) = swiss(60, size, size)
    had = Counter((one, seat) for table in earlier + tables for seat, one in enumerate(table))
    # By lot, a player would have had between 67 and 75% of the seats by now.
    assert len(had) / (len(players) * size) > 0.85


def test_the_seed_decides_everything():
    players, earlier = ids(14), flat(league(ids(14), 4, 2, "before"))
    assert swiss_round(players, 4, earlier, "a") == swiss_round(players, 4, earlier, "a")
    assert league(players, 3, 3, "a") == league(players, 3, 3, "a") != league(players, 3, 3, "b")


PERFECT = {
    2: range(3, 32),
    3: [8, 9, 14, 15, 21, 27, 33, 39, 45, 51, 57],
    4: [15, 16, 28, 40, 52, 64, 76, 88],
}


@pytest.mark.parametrize("size", SIZES)
def test_where_a_perfect_league_exists_everyone_meets_once(size):
    for count in PERFECT.get(size, [24, 25]):
        rounds = comb(count, 2) // sum(comb(each, 2) for each in table_sizes(count, size))
        assert league_rounds(count, size) == min(rounds, 20)
        tables = flat(league(ids(count), size, rounds, "seed"))
        assert Counter(meetings(tables).values()) == {1: comb(count, 2)}
        assert_byes_go_round(tables, ids(count))


@pytest.mark.parametrize(
    ("count", "size", "rounds"), [(16, 4, 12), (5, 2, 12), (9, 3, 8), (8, 4, 7), (3, 4, 5)]
)
def test_a_longer_league_goes_round_again_evenly(count, size, rounds):
    tables = flat(league(ids(count), size, rounds, "seed"))
    met = meetings(tables)
    assert (len(met), max(met.values()) - min(met.values()) <= 1) == (comb(count, 2), True)
    assert_byes_go_round(tables, ids(count))
    assert seat_spread(tables, ids(count)) <= 1


@pytest.mark.parametrize(
    ("count", "size", "rounds"),
    [(12, 3, 4), (17, 4, 5), (18, 3, 7), (24, 4, 5), (32, 4, 9), (999, 2, 4), (998, 3, 4), (1000, 4, 5)],
)
def test_a_league_with_room_repeats_nothing(count, size, rounds):
    schedule = league(ids(count), size, rounds, "seed")
    for tables in schedule:
        assert_is_a_round(tables, ids(count), size)
    assert set(meetings(flat(schedule)).values()) == {1}


def check_league(count, size, rounds):
    players = ids(count)
    schedule = league(players, size, rounds, "seed")
    assert len(schedule) == rounds
    for tables in schedule:
        assert_is_a_round(tables, players, size)
    tables = flat(schedule)
    met = meetings(tables)
    assert max(met.values()) <= met.total() / comb(count, 2) + 2.5
    assert_byes_go_round(tables, players)
    assert seat_spread(tables, players) <= (1 if size == 2 or len(set(map(len, tables))) == 1 else 3)


@pytest.mark.parametrize(("count", "size"), [(3, 2), (4, 3), (5, 4), (7, 5), (10, 4), (17, 4)])
def test_an_awkward_league_is_still_even_and_its_seats_rotate(count, size):
    check_league(count, size, league_rounds(count, size))


def test_the_usual_lengths():
    assert [league_rounds(*field) for field in [(16, 4), (6, 2), (7, 2), (3, 4), (1000, 5)]] == [
        5,
        5,
        7,
        3,
        20,
    ]
    assert [swiss_rounds(*field) for field in [(3, 4), (16, 4), (17, 4), (1000, 2)]] == [3, 3, 4, 11]


@pytest.mark.slow
@pytest.mark.parametrize("size", SIZES)
def test_fields_drawn_from_the_whole_range(size):
    dice = Random(size)
    for count in [*range(3, 21), *dice.sample(range(21, 200), 5), *dice.sample(range(200, 1000), 3), 1000]:
        check_league(count, size, dice.randint(1, 12))
        for ranked, earlier, tables in swiss(count, size, swiss_rounds(count, size), count):
            assert_is_a_round(tables, ranked, size)
            assert_byes_go_round(earlier + tables, ranked)
            assert count < 50 or not repeats(tables, meetings(earlier))
