"""What docs/balance.md shows of the recommended edition, as far as a few games can guard it."""

from collections import Counter
from dataclasses import replace
from statistics import median

import pytest

from bots.arena.entrants import parse_entrant
from bots.arena.matches import Fixture, play_game
from bots.survey import weights_for
from games.engine import RECOMMENDED_ID, bundled_edition
from games.engine.cards import CARD_INDEX
from tests.bots.positions import evaluator_for, new_game
from tests.bots.test_thinking import plan

EDITION = bundled_edition(RECOMMENDED_ID)


def test_it_has_the_rulebooks_components():
    def counts(edition):
        data = edition.data
        return (
            Counter(tile["terrain"] for tile in data["tiles"]),
            Counter(peak["terrain"] for peak in data["peaks"]),
            Counter((card["level"], card["min_players"]) for card in data["panoramas"]),
            [len(badges) for badges in edition.badges],
            (edition.copies, edition.campfire_copies, edition.bank, edition.stones),
        )

    assert counts(EDITION) == counts(bundled_edition("bieszczady-1"))


def test_no_two_tiles_have_the_same_paths():
    assert len({str(tile["paths"]) for tile in EDITION.data["tiles"]}) == 13


def test_goods_left_behind_count_against_a_harvest():
    state = new_game(edition=EDITION)
    state.hiker.hand[CARD_INDEX["big_harvest"]], state.hiker.bought = 1, (CARD_INDEX["big_harvest"],)
    deck = list(state.deck)
    deck.remove(CARD_INDEX["big_harvest"])
    state.deck = tuple(deck)
    keen = replace(weights_for(EDITION), explore_forest=0.0, harvest_left=0.0)
    assert plan(state, weights=keen)[0].startswith("big_harvest")
    assert not plan(state, weights=replace(keen, harvest_left=10.0))[0].startswith("big_harvest")
    assert evaluator_for(state, replace(keen, packing_left=3.0)).cost_of_leaving(2 << 24) == 6


@pytest.mark.slow
@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_games_are_short_and_end_by_the_rulebook(players):
    seats = (parse_entrant("normal"),) * players
    games = [play_game(EDITION, Fixture(seats, f"short/{number}")) for number in range(5)]
    assert {game.ended for game in games} == {"end_conditions"}
    assert 22 <= median(game.rounds for game in games) <= 39
