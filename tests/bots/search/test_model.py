"""The search's own model of the game must agree with the engine wherever it claims to."""

from random import Random

import pytest

from bots.search.openings import Openings
from bots.search.packed import covers, pack_goods, shortfall, unpack_goods
from bots.search.trails import Trails
from games.engine.cards import CARD_INDEX, CARDS, MOVE_CARDS
from tests.bots.positions import evaluator_for, new_game, positions
from tests.games.engine.positions import changed_card


def test_packed_goods_compare_like_their_counts():
    rng = Random(1)
    for _ in range(500):
        held, cost = [rng.randint(0, 10) for _ in range(6)], [rng.randint(0, 3) for _ in range(6)]
        gaps = [max(0, wanted - count) for count, wanted in zip(held, cost, strict=True)]
        assert unpack_goods(pack_goods(held)) == held
        assert covers(pack_goods(held), pack_goods(cost)) == (not any(gaps))
        assert shortfall(pack_goods(held), pack_goods(cost)) == sum(gaps[:3]) + 2 * sum(gaps[3:])


def test_moves_match_the_engines():
    seen = set()
    for state in positions("four-erratic")[::5] + positions("five-purposeful")[::5]:
        if state.step != "play_card":
            continue
        trails = Trails(state.board, frozenset(hiker.position for hiker in state.hikers))
        for card in MOVE_CARDS:
            if state.hiker.hand[card]:
                fields = [state.board.fields[field] for field in trails.moves(card, state.hiker.position)]
                legal = {action for action in state.legal() if action.startswith(f"{CARDS[card]}:")}
                assert {field.moves[card] for field in fields if field.kind != "site"} == legal
                seen.update([card] if legal else [])
    assert seen == set(MOVE_CARDS)


def test_an_unknown_kind_of_move_is_an_error():
    card, state = CARD_INDEX["paraglider"], new_game()
    with changed_card("paraglider", does="swims"), pytest.raises(NotImplementedError, match="swims"):
        Trails(state.board, frozenset()).moves(card, state.hiker.position)


def test_points_match_the_engines_score_after_every_way_to_play_a_turn():
    kinds = set()
    for state in positions("two-campfires")[::3]:
        if state.step != "play_card":
            continue
        evaluator = evaluator_for(state)
        for line in Openings(evaluator, state, 2).lines(lambda: False):
            if line.state.step not in ("discard", "buy"):  # Lookout's purchase is imagined
                assert evaluator.points(line.node) == line.state.scores()[state.seat].total, line.plan
                kinds.update(action.split(":")[0] for action in line.plan)
    assert {"stone", "add_peak", "trade", "camp"} <= kinds
