import pytest

from tests.games.engine.positions import (
    ROW,
    position,
)

PEAKS = {"tiles": ROW, "peaks": {"3,1": "forest-peak-1", "7,-1": "meadow-peak-3", "13,1": "rock-peak-5"}}
STONES = {"3,1": [[0, 3]], "7,-1": [[0, 3], [1, 1]], "13,1": [[1, 3], [0, 2]]}  # Values 2, 4 and 6.


def test_the_total_is_badges_panoramas_stones_and_campfires():
    mine = {"badges": [3, 8], "panoramas": ["panorama-1a", "panorama-2a"]}
    state = position(**PEAKS, stones=STONES, seat=mine, goods={"jar": 1}, campfires=["jar_points"])
    assert state.scores()[0].to_json() == {
        "badges": 11,
        "panoramas": 8,
        "stones": 30,
        "campfires": 5,
        "total": 54,
    }
    assert (state.scores()[1].total, state.winners()) == (22, [0])


def test_tall_stone_raises_the_best_placed_three_once():
    score = position(**PEAKS, stones=STONES, campfires=["tall_stone"] * 2).scores()[0]
    assert (score.stones, score.campfires) == (30, 8)


def test_tall_stone_needs_a_placed_three_of_your_own():
    assert (
        position(**PEAKS, stones={"13,1": STONES["13,1"]}, campfires=["tall_stone"]).scores()[0].campfires
        == 0
    )


@pytest.mark.parametrize(("kind", "points"), [("basket", 5), ("jar", 10), ("pouch", 15), ("endorphin", 7)])
def test_a_points_card_counts_its_own_kind_once(kind, points):
    goods = {"basket": 1, "jar": 2, "pouch": 3, "herb": 4, "endorphin": 7}
    assert position(goods=goods, campfires=[f"{kind}_points"] * 2).scores()[0].total == points
    assert position(goods=goods).scores()[0].total == 0


def test_a_tie_shares_the_win():
    state = position(**PEAKS, players=3, stones={"3,1": [[0, 2]], "7,-1": [[2, 1]]})
    assert state.winners() == [0, 2]
