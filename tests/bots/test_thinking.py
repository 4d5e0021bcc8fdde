import math
from dataclasses import replace
from random import Random

import pytest

from bots.arena.entrants import parse_entrant
from bots.arena.matches import Fixture, play_game
from bots.expert.network import bundled_network
from bots.levels import LEVELS, WEIGHTED
from bots.search.backpack import appraiser
from bots.thinking import plan_turn, suggest
from bots.weights import bundled_weights
from games.engine import bundled_edition, parse_edition, parse_record, replay, reshuffled, view
from games.engine.things import CAMPFIRE
from tests.bots.positions import new_game, odd_edition_data, positions, record_data, varied_positions

# The least search of a learned level is costly. With one node it only judges the present turn.
BUDGETS = [
    *((level, 400 if level in WEIGHTED else 1) for level in LEVELS),
    *(pytest.param(level, 400, marks=pytest.mark.slow) for level in LEVELS if level not in WEIGHTED),
]


def plan(state, level="normal", **limits):
    limits = {"nodes": 400, "deadline": math.inf} | limits
    return plan_turn(state.edition, view(state, state.seat), level=level, seed=7, **limits)


def assert_is_a_whole_plan(state, actions):
    after = state.copy()
    revealed = False
    assert actions
    for action in actions:
        assert after.turn == state.turn and not revealed
        revealed = after.reveals(action)
        after.apply(action)
    assert revealed or after.turn != state.turn


def game(*names, edition=None, deal="1"):
    return play_game(edition or bundled_edition(), Fixture(tuple(map(parse_entrant, names)), deal))


@pytest.mark.parametrize(("level", "nodes"), BUDGETS)
def test_a_plan_runs_to_the_end_of_the_turn_or_the_first_reveal(level, nodes):
    assert {"play_card", "arrival", "discard", "keep", "bury", "trade"} <= {
        s.step for s in varied_positions()
    }
    for state in varied_positions():
        assert_is_a_whole_plan(state, plan(state, level, nodes=nodes))


@pytest.mark.parametrize(("level", "nodes"), BUDGETS)
def test_reshuffling_what_is_hidden_leaves_the_choice_unchanged(level, nodes):
    for number, state in enumerate(positions("three-mixed")[::40]):
        other = reshuffled(state, state.seat, Random(number))
        assert other.deck != state.deck
        assert plan(other, level, nodes=nodes) == plan(state, level, nodes=nodes)


def test_a_plan_does_not_depend_on_what_was_thought_before():
    states = positions("two-purposeful")[60:100:4]
    warm = [plan(state, nodes=1500) for state in states]
    cold = []
    for state in states:
        appraiser.cache_clear()
        cold.append(plan(state, nodes=1500))
    assert cold == warm


def test_with_no_time_at_all_the_plan_is_still_whole():
    for state in varied_positions():
        assert_is_a_whole_plan(state, plan(state, "hard", nodes=10**9, deadline=0))


def test_the_deadline_stops_a_search_under_way(monkeypatch):
    ticks = iter(range(205))  # the search fails if it reads the clock long after the deadline
    monkeypatch.setattr("bots.thinking.monotonic", lambda: next(ticks))
    state = next(state for state in positions("two-purposeful")[60:] if state.step == "play_card")
    assert_is_a_whole_plan(state, plan(state, "hard", nodes=10**9, deadline=200))
    assert next(ticks) > 200


def test_suggestions_start_differently_and_the_first_is_the_bots_own_choice():
    state = new_game()
    seen = view(state, 0)
    plans = suggest(state.edition, seen, level="normal", seed=7, count=4, deadline=math.inf)
    assert len({actions[0] for actions in plans}) == 4
    assert plans[0] == plan(state, nodes=None)
    for actions in plans:
        assert_is_a_whole_plan(state, actions)


def test_a_view_that_gives_no_turn_is_refused():
    state = new_game()
    ended = replay(parse_record(record_data("two-purposeful")))
    for seen, reason in [
        (view(state, 1), "seat 0"),
        (view(state, None), "seat 0"),
        (view(ended, 0), "ended"),
    ]:
        with pytest.raises(ValueError, match=reason):
            plan_turn(state.edition, seen, level="easy", seed=0)
    with pytest.raises(ValueError, match="unknown level 'wizard'"):
        plan(state, "wizard")


def best_total(state, seat, turn):
    if state.turn != turn:
        return state.scores()[seat].total
    totals = []
    for action in state.legal():
        if not action.startswith(("discovery:sell", "lookout")):
            after = state.copy()
            after.apply(action)
            totals.append(best_total(after, seat, turn))
    return max(totals)


def test_the_last_turn_takes_the_most_points():
    gains = []
    for position in [state for state in positions("two-purposeful") if state.step == "play_card"][-24:]:
        state = position.copy()
        state.turns_left = 1
        seat, turn, before = state.seat, state.turn, state.scores()[state.seat].total
        best = best_total(state, seat, turn)
        if any(CAMPFIRE in dict(peak.reward) for peak in climbable(state)):
            continue  # a campfire draw is a gamble
        while state.turn == turn:
            for action in plan(state):
                state.apply(action)
        assert state.scores()[seat].total >= best
        gains.append(best - before)
    assert max(gains) >= 10


def climbable(state):
    fields = [state.board.index.get(action.partition(":")[2]) for action in state.legal()]
    return [state.board.fields[field].peak for field in fields if field and state.board.fields[field].peak]


@pytest.mark.parametrize("rival", ["random", "passive"])
def test_easy_beats_a_baseline_and_ends_the_game_alone(rival):
    outcome = game(rival, "easy")
    assert outcome.ended == "end_conditions"
    assert outcome.totals[1] > outcome.totals[0] + 50


@pytest.mark.parametrize("names", [("hard:900", "normal:300"), ("easy",) * 5])
def test_games_among_bots_end_by_the_conditions(names):
    assert game(*names).ended == "end_conditions"


def test_counsel_reorders_only_a_levels_own_best_plans():
    alone, changed = replace(LEVELS["hard"], nodes=400, counsel=0.0), 0
    for state in [each for each in positions("two-purposeful") if each.step == "play_card"][:60:4]:
        own = suggest(state.edition, view(state, state.seat), level=alone, seed=7, count=6)
        chosen = plan(state, replace(alone, counsel=100.0))
        assert chosen[0] in [actions[0] for actions in own]
        changed += chosen != own[0]
    assert changed


def test_a_game_that_drags_on_is_finished_by_the_weights():
    for position in [each for each in positions("two-purposeful") if each.step == "play_card"][30:60:6]:
        state = position.copy()
        state.round, state.turn = 70, 2 * 69 + state.seat
        assert plan(state, "expert") == plan(state, replace(LEVELS["hard"], counsel=0.0))


def test_a_level_refuses_the_other_kind_of_judgement():
    with pytest.raises(ValueError, match="expert takes a network"):
        plan(new_game(), "expert", weights=bundled_weights())
    with pytest.raises(ValueError, match="hard takes weights"):
        plan(new_game(), "hard", weights=bundled_network())


def test_bots_play_an_edition_with_other_numbers():
    data = odd_edition_data(60)
    for tile in data["tiles"]:
        for field in tile["fields"].values():
            if field.get("gain") == {"endorphin": 3}:
                field["gain"] = {"campfire": 1, "mushroom": 9}
    outcome = game("easy", "normal:300", edition=parse_edition(data))
    assert outcome.ended == "end_conditions"
    assert min(outcome.totals) > 50
