"""The expert's advice on real positions. Nothing here needs it to play well."""

from random import Random

import pytest

from bots.coach import advice
from bots.coach.decisions import decisions_of
from bots.coach.review import Review
from games import engine
from tests.bots.coach.support import record
from tests.bots.positions import varied_positions

NODES = 300


def hint(state, nodes=1):
    return advice.hint(state.edition, engine.view(state, state.seat), count=3, nodes=nodes)


def verdict(state, played, nodes=0):
    seen = engine.view(state, state.seat)
    return advice.verdict(state.edition, seen, played=played, nodes=nodes, least_loss=0)


def test_at_any_step_a_hint_has_whole_plans_that_start_differently_the_best_first():
    for state in varied_positions(1):
        plans = hint(state)
        assert len({each["plan"][0] for each in plans}) == len(plans) > 0
        chances = [each["win_chance"] for each in plans]
        assert sorted(chances, reverse=True) == chances and 0 <= chances[-1] <= chances[0] <= 1
        for each in plans:
            after = state.copy()
            for action in each["plan"][:-1]:
                assert not after.reveals(action)
                after.apply(action)
            reveals = after.reveals(each["plan"][-1])
            assert after.turn == state.turn
            after.apply(each["plan"][-1])
            assert (reveals or after.turn != state.turn) and each["reason"]


def test_the_better_plan_gives_up_nothing():
    decisions = decisions_of(record("two-purposeful").start(), record("two-purposeful").actions[:30])
    faulted = [
        (each.before, found) for each in decisions if (found := verdict(each.before, each.actions))["loss"]
    ]
    assert faulted
    for state, found in faulted[:3]:
        assert verdict(state, found["better"]) == {"loss": 0, "nodes": 0}


@pytest.mark.parametrize("step", ["play_card", "keep"])
def test_reshuffling_what_is_hidden_changes_no_hint(step):
    state = next(state for state in varied_positions() if state.step == step)
    twin = engine.reshuffled(state, state.seat, Random(1))
    assert engine.dump(twin) != engine.dump(state)
    assert hint(twin, NODES) == hint(state, NODES)


def test_reshuffling_what_is_hidden_changes_no_loss():
    """Two deals that look alike for some turns, though one game goes on for longer."""
    game = record("two-purposeful")
    setup = game.to_json()["setup"]
    other = setup | {
        "campfire": setup["campfire"][::-1],
        "hiking": setup["hiking"][:5] + setup["hiking"][:4:-1],
    }
    twin = engine.parse_record(game.to_json() | {"setup": other}).start()
    assert engine.dump(twin) != engine.dump(game.start())
    reviews = [
        Review(start, game.actions[:count], search_nodes=NODES)
        for start, count in ((twin, 12), (game.start(), 14))
    ]
    for review in reviews:
        review.finish(advice)
    short, long = (review.findings for review in reviews)
    assert any(finding.get("nodes") for finding in short)
    assert short == long[: len(short)] != long
