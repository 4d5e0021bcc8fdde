from itertools import product

import pytest

from games.tournaments import scoring, spreadsheet
from games.tournaments.scoring import Result, Tally


@pytest.mark.parametrize(
    ("scores", "points"),
    [
        ([50, 40], [12, 0]),
        ([40, 50, 45], [0, 12, 6]),
        ([4, 3, 2, 1], [12, 8, 4, 0]),
        ([5, 4, 3, 2, 1], [12, 9, 6, 3, 0]),
        ([5, 5, 3, 2, 2], [10.5, 10.5, 6, 1.5, 1.5]),
        ([None, 0, 7, None], [0, 8, 12, 0]),
        ([None, None], [0, 0]),
    ],
)
def test_points_go_by_the_share_of_rivals_beaten(scores, points):
    assert [result.points for result in scoring.of_game(scores)] == points


def test_a_seat_is_worth_the_same_at_every_size_of_table_however_it_ends():
    for size in range(2, 6):
        for scores in product(range(3), repeat=size):
            assert sum(result.points for result in scoring.of_game(scores)) == size * scoring.PAR


def test_tallies_count_rivals_by_the_game_and_a_bye_as_no_game():
    tables = [
        ([1, 2, 3], scoring.of_game([30, 20, None])),
        ([1, 2], scoring.of_game([10, 10])),
        ([3], [Result(12)]),
        ([2, 3], scoring.of_voided_game([False, True])),
    ]
    assert scoring.tallies(tables) == {
        1: Tally(points=18, opposition=15 + 18, wins=2, score=40, games=2),
        2: Tally(points=18, opposition=15 + 18 + 12, wins=1, score=30, games=3),
        3: Tally(points=12, opposition=18 + 18, games=2, byes=1, forfeits=2),
    }


def test_ties_are_broken_in_the_stated_order_and_then_shared():
    counted = {
        "removed": Tally(99),
        "tied": Tally(6, 1, 1, 1, games=1),
        "also tied": Tally(6, 1, 1, 1, games=2),
        "score": Tally(6, 1, 1, 2),
        "wins": Tally(6, 1, 2, 0),
        "opposition": Tally(6, 2, 0, 0),
        "points": Tally(7),
    }
    found = scoring.standings([*counted, "new"], counted, removed={"removed"})
    assert [(rank, name) for rank, name, _ in found] == [
        *[(1, "points"), (2, "opposition"), (3, "wins"), (4, "score")],
        *[(5, "tied"), (5, "also tied"), (7, "new"), (8, "removed")],
    ]


@pytest.mark.parametrize(
    ("name", "cell"),
    [("=1+1", "'=1+1"), ("\t@SUM(A1)", "'@SUM(A1)"), ("-2", "'-2"), ("+2", "'+2"), ("a;=1\r\n=2", "a =1 =2")],
)
def test_no_name_becomes_a_formula_in_either_dialect(name, cell):
    for semicolons, separator in [(False, ","), (True, ";")]:
        text = spreadsheet.standings_csv([{"rank": 1, "username": name}], semicolons=semicolons).decode()
        _heading, row = text.splitlines()
        assert row.split(separator)[1] == cell
