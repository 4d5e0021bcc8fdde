import pytest

from games.engine import parse_edition
from games.engine.rules.movement import landings
from tests.games.engine.positions import after, changed_card, edition_data, options, position


def holding(card, **changes):
    return position(edition=parse_edition(edition_data()), cards=[card], **changes)


def test_a_move_is_what_its_row_says():
    with changed_card("run", steps=2):
        state = holding("run")
        assert options(state, "run:") == options(state, "march:") != set()
    with changed_card("run", steps=2, may_stop=True):
        state = holding("run")
        assert options(state, "run:") == options(state, "march:") | options(state, "walk:")


def test_a_harvest_and_a_packing_card_are_what_their_rows_say():
    with changed_card("small_harvest", twice=True):
        assert after(holding("small_harvest"), "small_harvest:harvest:herb").step == "harvest"
    with changed_card("berry_jar", good=0):
        assert holding("berry_jar", goods={"mushroom": 2}).allows("berry_jar:pack")


def test_an_unknown_effect_is_an_error():
    state = holding("paraglider")
    with changed_card("paraglider", does="swims"):
        with pytest.raises(NotImplementedError, match="swims"):
            state.legal()
        with pytest.raises(NotImplementedError, match="swims"):
            landings(state.board, state.hiker.position, state.hiker.bought[0])
