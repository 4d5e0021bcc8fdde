import math
from random import Random

import numpy as np
import pytest

from bots.arena.entrants import parse_entrant
from bots.arena.matches import Fixture, play_game
from bots.expert.judging import options, win_chances
from bots.expert.network import Network
from bots.expert.sight.rows import WIDTH
from bots.expert.values import Values
from bots.thinking import plan_turn
from games.engine import BUNDLED_IDS, bundled_edition, parse_edition, reshuffled, view
from games.engine.things import ENDORPHIN
from games.engine.views.passing import pass_until
from tests.bots.positions import new_game, odd_edition_data, positions

NODES = 600


def opinion(state, **limits):
    return options(state.edition, view(state, state.seat), **{"seed": 3, "nodes": NODES} | limits)


def midgame(name="two-purposeful"):
    return next(state for state in positions(name)[60:] if state.step == "play_card").copy()


def game(edition, *names, deal="1"):
    return play_game(edition, Fixture(tuple(map(parse_entrant, names)), deal))


@pytest.mark.parametrize("name", ["two-campfires", "four-erratic"])
def test_reshuffling_what_is_hidden_changes_no_plan_and_no_chance(name):
    for number, state in enumerate(positions(name)[5::110]):
        other = reshuffled(state, state.seat, Random(number))
        assert opinion(other) == opinion(state)
        assert win_chances(state.edition, view(other, None)) == win_chances(state.edition, view(state, None))


def test_no_plan_has_a_better_chance_than_the_chosen_one():
    chances = [option.win_chance for option in opinion(midgame())]
    assert 0 < min(chances) < max(chances) == chances[0] < 1


def test_search_finds_points_that_come_only_in_later_turns():
    blind = Network((np.zeros((WIDTH, 3), np.float32), np.zeros(3, np.float32)))  # It sees the score alone.
    state = new_game(edition=bundled_edition("bieszczady-2"))  # One good buys a first panorama.
    gathering, idle = ("march:1,0", "collect"), ("march:1,0", "end_turn")

    def gain(nodes):
        found = opinion(state, nodes=nodes, network=blind, including=[gathering, idle])
        leads = {option.plan: option.lead for option in found}
        return leads[gathering] - leads[idle]

    assert gain(1) == 0
    assert gain(300) > 1


def test_a_plan_that_it_would_not_try_is_judged_when_asked_for():
    state = midgame()
    move = next(option.plan for option in opinion(state) if option.plan[1:] == ("collect",))
    idle = (move[0], "end_turn")
    assert idle not in [option.plan for option in opinion(state)]
    assert idle in [option.plan for option in opinion(state, including=[idle])]


def test_the_turns_that_it_foresees_rest_on_nothing_hidden():
    foreseen = 0
    for state in [each for each in positions("two-purposeful") if each.step == "play_card"][4:60:8]:
        best = opinion(state, nodes=1500)[0]
        foreseen += len(best.later)
        after = state.copy()
        revealed = False
        for turn in (best.plan, *best.later):
            assert not revealed
            pass_until(after, state.seat)
            for action in turn:
                assert not revealed
                revealed = after.reveals(action)
                after.apply(action)
    assert foreseen


def test_the_deadline_stops_a_search_under_way(monkeypatch):
    ticks = iter(range(12))  # the search fails if it reads the clock long after the deadline
    monkeypatch.setattr("bots.expert.judging.monotonic", lambda: next(ticks))
    state = new_game()
    rivals = [option.plan for option in opinion(state, nodes=1)[:2]]
    assert state.allows(opinion(state, nodes=10**9, deadline=2, including=rivals)[0].plan[0])
    assert next(ticks) > 3


@pytest.mark.parametrize("name", ["two-purposeful", "five-purposeful"])
@pytest.mark.parametrize("nodes", [500, 2000])
def test_a_search_keeps_near_its_budget(name, nodes, monkeypatch):
    state, judged = midgame(name), []
    monkeypatch.setattr("bots.expert.future.Values", lambda *given: judged.extend(given[2]) or Values(*given))
    rivals = [option.plan for option in opinion(state, nodes=1)[:2]]
    judged.clear()
    opinion(state, nodes=nodes, including=rivals)
    assert nodes <= len(judged) < 2.5 * nodes


def test_a_shunned_card_is_not_bought():
    state = new_game(seed=2)
    state.hiker.goods[ENDORPHIN] = 9
    seen, limits = view(state, 0), {"level": "expert", "seed": 0, "nodes": NODES, "deadline": math.inf}
    kind, _, card = plan_turn(state.edition, seen, **limits)[0].rpartition(":")
    assert kind == "learning:buy"
    assert not plan_turn(state.edition, seen, shunned=card, **limits)[0].endswith(card)


@pytest.mark.parametrize("name", ["two-purposeful", "five-purposeful"])
def test_chances_add_up_and_follow_the_score(name):
    state = midgame(name)
    before = win_chances(state.edition, view(state, None))
    state.hikers[1].badges += (20,)
    after = win_chances(state.edition, view(state, None))
    assert sum(before) == pytest.approx(1) == sum(after)
    assert after[1] > before[1] + 0.02


@pytest.mark.parametrize("edition", BUNDLED_IDS)
@pytest.mark.parametrize("rival", ["passive", "random"])
def test_it_beats_a_baseline_and_ends_the_game_alone(edition, rival):
    outcome = game(bundled_edition(edition), rival, "expert:1")
    assert outcome.ended == "end_conditions"
    assert outcome.totals[1] > outcome.totals[0] + 50


@pytest.mark.slow
@pytest.mark.parametrize("edition", BUNDLED_IDS)
def test_even_without_search_the_network_outscores_normal(edition):
    outcomes = [game(bundled_edition(edition), "normal", "expert:1", deal=str(deal)) for deal in range(8)]
    assert sum(outcome.totals[1] - outcome.totals[0] for outcome in outcomes) > 0


@pytest.mark.slow
def test_it_plays_an_edition_that_it_never_saw():
    data = odd_edition_data(70)
    outcomes = [game(parse_edition(data), "normal", "expert:1", deal=str(deal)) for deal in range(8)]
    assert {outcome.ended for outcome in outcomes} == {"end_conditions"}
    assert sum(outcome.totals[1] - outcome.totals[0] for outcome in outcomes) > 0
