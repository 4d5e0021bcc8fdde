"""The course of a review, with a scripted adviser."""

import json
from random import Random

import pytest

from bots.coach.budget import GAME_SEARCHES
from bots.coach.decisions import decisions_of
from bots.coach.review import Review, turning_points
from games.engine import replay, view
from tests.bots.coach.support import Scripted, record
from tests.bots.positions import changed_edition, new_game


def reviewed(name, adviser, actions=None, **options):
    review = Review(record(name).start(), record(name).actions[:actions], **options)
    review.finish(adviser)
    return review


def test_a_decision_stops_at_a_reveal_or_the_turns_end_and_nowhere_else():
    game = record("two-campfires")
    decisions = decisions_of(game.start(), game.actions)
    assert [action for decision in decisions for action in decision.actions] == game.actions
    assert not all(decision.ends_turn for decision in decisions)
    for decision in decisions:
        state = decision.before.copy()
        for action in decision.actions[:-1]:
            assert not state.reveals(action)
            state.apply(action)
        assert state.turn == decision.before.turn
        assert decision.ends_turn or state.reveals(decision.actions[-1])


def test_a_turn_that_was_left_unfinished_is_left_out():
    game = record("two-campfires")
    keep = next(index for index, action in enumerate(game.actions) if action.startswith("keep:"))
    decisions = decisions_of(game.start(), game.actions[:keep])
    assert decisions[-1].ends_turn and decisions[-1].end < keep


def test_each_decision_is_judged_from_its_seats_view_at_the_time():
    adviser = Scripted()
    review = reviewed("three-mixed", adviser, 120)
    assert [(each["view"], each["played"]) for each in adviser.asked] == [
        (view(decision.before, decision.seat), list(decision.actions)) for decision in review.decisions
    ]


def test_a_turns_loss_is_that_of_its_decisions_and_the_better_plan_starts_with_the_turn():
    review = reviewed("two-purposeful", Scripted(lambda seen: 0.1 if seen["step"] == "keep" else 0.01), 120)
    turn = next(
        turn for turn in review.turns() if [each.before.step for each in turn.decisions][1:] == ["keep"]
    )
    assert (turn.loss, turn.grade, turn.worst) == (0.11, "mistake", turn.decisions[1])
    assert turn.better == [*turn.decisions[0].actions, *turn.verdict["better"]]


def test_the_last_turn_has_the_result():
    last = reviewed("two-purposeful", Scripted()).turns()[-1]
    (winner,) = replay(record("two-purposeful")).winners()
    assert (last.win_chances[winner], last.win_chances[1 - winner], last.better) == (1, 0, [])


def test_the_turning_points_are_the_largest_swings_in_order():
    review = reviewed("two-purposeful", Scripted())
    for finding in review.findings[20:-1]:
        finding["chances"] = [0.7, 0.3]
    turns = review.turns()
    first = next(turn for turn in turns if turn.win_chances[0] == 0.7)
    assert turning_points(turns) == [first, turns[-1]]


def test_a_seat_that_has_left_has_no_chance_and_is_not_judged_nor_can_it_win():
    game = record("three-mixed")
    (leaver,) = replay(game).winners()
    chances = [0.8 if seat == leaver else 0.1 for seat in range(3)]
    turns = reviewed("three-mixed", Scripted(0.02, chances), left_after={leaver: 60}).turns()
    for turn in turns:
        assert sum(turn.win_chances) == pytest.approx(1, abs=1e-9)
        if turn.decisions[-1].end <= 60:
            assert (turn.win_chances, turn.loss) == (chances, pytest.approx(0.02 * len(turn.decisions)))
        elif turn.decisions[0].first >= 60:
            assert (turn.win_chances[leaver], turn.judged) == (0, turn.seat != leaver)
            assert turn.loss == pytest.approx(0 if turn.seat == leaver else 0.1 * len(turn.decisions))
    assert turning_points(turns) == [turns[-1]]


def test_it_goes_on_from_its_findings_and_nothing_depends_on_what_came_later():
    def loss(seen):
        return Random(seen["turn"]).choice([0, 0.02, 0.2, 0.2])

    whole, short = reviewed("two-purposeful", Scripted(loss)), reviewed("two-purposeful", Scripted(loss), 90)
    assert short.findings == whole.findings[: len(short.findings)]
    assert len({finding["nodes"] for finding in short.findings[1:] if finding["loss"] == 0.2}) == 2
    stored = json.loads(json.dumps(short.findings))
    assert reviewed("two-purposeful", Scripted(loss), findings=stored).findings == whole.findings


@pytest.mark.parametrize(("players", "round_limit"), [(2, 120), (5, 120), (3, 10), (2, 300)])
def test_the_worst_game_of_any_length_keeps_to_the_budget(players, round_limit):
    start = new_game(players, edition=changed_edition(round_limit=round_limit))
    review = Review(start, ["camp:rest"] * players * round_limit)
    review.finish(Scripted(0.5))
    assert review.decisions[-1].after.ended
    assert GAME_SEARCHES / 2 < sum(bool(finding.get("nodes")) for finding in review.findings) <= GAME_SEARCHES


def test_a_seats_last_nodes_are_kept_for_what_looks_worst():
    adviser = Scripted(lambda seen: 0.5 if seen["turn"] == 40 else 0.02)
    Review(new_game(), ["camp:rest"] * 42).finish(adviser)
    assert adviser.asked[40]["nodes"] > 0
    assert {each["least_loss"] > 0.02 for each in adviser.asked[20:40]} == {True, False}
