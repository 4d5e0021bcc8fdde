from random import Random

import pytest

from games.engine import RecordError, Setup, State, deal, view
from tests.games.engine.positions import (
    EDITION,
)


@pytest.mark.parametrize(("players", "piles"), [(2, 3), (3, 3), (4, 4), (5, 5)])
def test_each_pile_holds_one_allowed_card_of_every_level(players, piles):
    dealt = deal(EDITION, players, Random(1)).panoramas
    cards = [[EDITION.panoramas[card] for card in pile] for pile in dealt]
    assert [[card.level for card in pile] for pile in cards] == [[1, 2, 3, 4, 5, 6]] * piles
    assert len({card.id for pile in cards for card in pile if card.min_players <= players}) == 6 * piles


def test_terrain_is_stacked_forest_meadow_rock():
    terrains = [tile.split("-")[0] for tile in deal(EDITION, 2, Random(1)).terrain]
    assert terrains == ["forest"] * 6 + ["meadow"] * 4 + ["rock"] * 3


def test_every_stack_is_shuffled_and_a_seed_repeats_the_deal():
    first, second = deal(EDITION, 2, Random(1)).to_json(), deal(EDITION, 2, Random(2)).to_json()
    assert all(first[stack] != second[stack] for stack in first)
    assert first == deal(EDITION, 2, Random(1)).to_json()


def test_the_first_position():
    setup = deal(EDITION, 5, Random(1))
    start = view(State(EDITION, setup), 0)
    assert [seat["endorphins"] for seat in start["seats"]] == [1, 2, 2, 3, 3]
    assert start["bank"]["endorphin"] == 65 - 11
    assert {(s["position"], s["hand_size"], tuple(s["stones"])) for s in start["seats"]} == {
        ("0,1", 5, (3, 3, 2, 2, 1))
    }
    assert [slot["card"] for slot in start["market"]] == setup.hiking[:5]
    assert (start["stacks"]["hiking"], start["stacks"]["campfire"]) == (34, 18)
    assert (start["active_seat"], start["round"], start["turn"], start["step"]) == (0, 1, 0, "play_card")


def test_a_deal_reads_back():
    setup = deal(EDITION, 4, Random(1))
    assert Setup.from_json(EDITION, 4, setup.to_json()) == setup


@pytest.mark.parametrize("players", [1, 6])
def test_two_to_five_play(players):
    with pytest.raises(RecordError, match="players: must be 2 to 5"):
        deal(EDITION, players, Random(1))
