"""The traps of this game, each as a property of the evaluation."""

from dataclasses import replace

from bots.search.backpack import Appraiser, Load
from bots.search.outlook import IMPATIENT_FROM, Outlook
from bots.search.packed import pack_goods, unpack_goods
from bots.search.situation import situation_of
from bots.weights import bundled_weights
from games.engine.cards import EXTRA_FOR, POINTS_FOR
from games.engine.things import BASKET, BERRY, ENDORPHIN, HERB
from tests.bots.positions import evaluator_for, new_game, positions

TWO_HERBS_AND_A_JAR = ((pack_goods([0, 0, 2, 0, 1, 0]), 12.0),)


def appraiser(targets, scoring=0):
    return Appraiser(bundled_weights(), targets, (0, 0.0), scoring, 1.0)


def outlook(state, **changes):
    return Outlook(replace(situation_of(state), **changes), bundled_weights())


def test_a_hoard_makes_room_for_what_the_next_panorama_needs():
    load = appraiser(TWO_HERBS_AND_A_JAR, 1 << BASKET).load(pack_goods([0, 0, 2, 10, 1, 0]))
    assert unpack_goods(load.goods) == [0, 0, 2, 7, 1, 0]


def test_a_hoard_fills_the_backpack_once_the_panoramas_are_complete():
    load = appraiser((), 1 << BASKET).load(pack_goods([0, 0, 2, 10, 1, 0]))
    assert unpack_goods(load.goods) == [0, 0, 0, 10, 0, 0]
    assert load.points == 50


def test_spare_goods_are_thrown_away_before_needed_ones():
    load = appraiser(TWO_HERBS_AND_A_JAR).load(pack_goods([9, 0, 2, 0, 1, 0]))
    assert unpack_goods(load.goods) == [7, 0, 2, 0, 1, 0]


def test_in_an_overdue_game_spare_containers_make_room_for_basic_goods():
    bags = Appraiser(bundled_weights(), TWO_HERBS_AND_A_JAR, (0, 0.0), 0, 0.0, overdue=True)
    assert unpack_goods(bags.load(pack_goods([3, 3, 0, 2, 2, 2])).goods)[:3] == [3, 3, 0]


def test_a_far_goal_pulls_harder_with_every_step_towards_it():
    evaluator = evaluator_for(positions("two-purposeful")[100])
    start = evaluator.prospects.start
    goal = max(start.goals, key=lambda goal: len(set(goal.steps)))
    start.goals = [goal]
    load = start.bags.load(goal.cost)
    load = Load(load.goods, load.value, load.points, [])
    pulls = {steps: evaluator.prospects.pull(start, load, field) for field, steps in enumerate(goal.steps)}
    by_distance = [pulls[steps] for steps in sorted(pulls)]
    assert len(by_distance) > 6
    assert by_distance == sorted(set(by_distance), reverse=True)


def test_a_leader_wants_to_end_the_game_and_a_loser_only_once_it_drags_on():
    state = positions("two-purposeful")[120]
    early, late = outlook(state), outlook(state, round=IMPATIENT_FROM)
    assert early.verdict(early.rival_score + 30, 0) > 0 > early.verdict(early.rival_score - 30, 0)
    assert late.verdict(late.rival_score - 30, 0) > 0
    assert early.stone_kept(3) > 0 > late.stone_kept(3)


def test_the_best_extra_good_is_the_one_that_the_panoramas_to_come_cost():
    for wanted, cost in [(HERB, [1, 0, 3, 0, 0, 0]), (BERRY, [1, 0, 1, 0, 1, 0])]:
        situation = replace(situation_of(new_game()), face_up=[[(pack_goods(cost), 0, 9)]] * 6)
        values = Outlook(situation, replace(bundled_weights(), extra_demand=1.0)).campfire_values
        assert max(range(3), key=lambda good: values[EXTRA_FOR[good]]) == wanted


def test_on_the_last_turn_a_campfire_card_is_worth_what_it_scores():
    state = new_game()
    state.hiker.goods[:] = [4, 0, 0, 3, 0, 0, 6]
    values = outlook(state, turns_left=1).campfire_values
    assert values == dict.fromkeys(range(9), 0) | {POINTS_FOR[BASKET]: 15, POINTS_FOR[ENDORPHIN]: 6}
