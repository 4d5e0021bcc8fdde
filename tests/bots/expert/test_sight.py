from random import Random

import pytest

from bots.expert.sight.rows import WIDTH, Sight
from bots.expert.turns import Turns, up_to_reveal
from games.engine import parse_edition, reshuffled
from tests.bots.positions import edition_data, new_game, positions, varied_positions

GAMES = ["two-campfires", "three-mixed", "four-erratic", "five-purposeful"]


def turn_starts(name, every):
    return [state for state in positions(name) if state.step == "play_card"][::every]


def alone(state, seat):
    (row,), (lead,) = Sight(state.edition).describe([state], seat)
    return row, lead


@pytest.mark.parametrize("name", GAMES)
def test_a_row_holds_nothing_hidden(name):
    for number, state in enumerate(turn_starts(name, 15)):
        for seat in range(state.players):
            row, lead = alone(state, seat)
            assert len(row) == WIDTH
            assert alone(reshuffled(state, seat, Random(number)), seat) == (row, lead)


@pytest.mark.parametrize("name", GAMES)
def test_remembered_pieces_give_the_same_rows_as_fresh_ones(name):
    states = turn_starts(name, 25)
    sight = Sight(states[0].edition)
    for state in states:
        ends = Turns(sight, state).ends
        together = zip(*sight.describe(ends, state.seat), strict=True)
        assert list(together) == [alone(end, state.seat) for end in ends]


def test_an_edition_that_scores_ten_times_as_much_looks_the_same():
    data = edition_data()
    data["badges"] = {terrain: [10 * badge for badge in badges] for terrain, badges in data["badges"].items()}
    for peak in data["peaks"]:
        peak["value"] *= 10
    for card in data["panoramas"]:
        card["points"] *= 10
    assert alone(new_game(edition=parse_edition(data)), 0) == alone(new_game(), 0)


def test_each_way_to_play_a_turn_is_whole_and_leads_where_it_says():
    for state in varied_positions():
        turns = Turns(Sight(state.edition), state)
        assert len(set(turns.actions)) == len(turns.ends) > 0
        for actions, end in zip(turns.actions, turns.ends, strict=True):
            after, reveals = state.copy(), []
            for action in actions:
                assert after.turn == state.turn
                reveals.append(after.reveals(action))
                after.apply(action)
            assert (after.turn, after.bank, after.scores()) == (state.turn + 1, end.bank, end.scores())
            assert up_to_reveal(state, actions) == actions[: [*reveals, True].index(True) + 1]


def test_only_a_card_that_a_plainer_one_can_replace_is_left_untried():
    for state in turn_starts("three-mixed", 6):
        tried = {actions[0] for actions in Turns(Sight(state.edition), state).actions}
        for action in set(state.legal()) - tried:
            card, _, field = action.partition(":")
            assert card == "sightseeing" and {f"walk:{field}", f"march:{field}"} & tried


def test_a_move_still_uses_its_field_when_there_are_too_many_turns_to_try():
    data = edition_data()
    for field in data["start_tile"]["fields"].values():
        if "gain" in field:
            field["gain"] = {"campfire": 4}
    state = new_game(edition=parse_edition(data))
    turns = Turns(Sight(state.edition), state)
    assert 400 < len(turns.ends) < 450
    (trading,) = [actions for actions in turns.actions if actions[0] == "walk:1,1"]
    assert trading[1].startswith("trade:")
