"""Reasons: what they say of real lines, and that it is true."""

import re
from collections import Counter
from random import Random

import pytest
from django.utils import translation

from bots.coach import reasons
from bots.coach.decisions import decisions_of
from bots.service import wording
from games import engine
from games.engine.things import RESOURCE_INDEX
from games.engine.views.passing import pass_until
from tests.bots.coach.support import record
from tests.bots.positions import new_game

GAMES = ("two-purposeful", "two-campfires", "five-purposeful", "four-erratic")


def reasons_for(state, *lines):
    return reasons.for_plans(state.edition, engine.view(state, state.seat), lines)


def said(state, plan, *later):
    return wording.explained(reasons_for(state, (plan, later))[0])


def played_on(decisions, number):
    """The seat's next plans in the game, as far as they can be played if the rivals pass."""
    decision, later = decisions[number], []
    state = decision.after.copy()
    for each in [each for each in decisions[number + 1 :] if each.seat == decision.seat][:3]:
        pass_until(state, decision.seat)
        for action in each.actions:
            if not state.allows(action):
                return later
            state.apply(action)
        later.append(each.actions)
        if state.seat == decision.seat:
            break
    return later


@pytest.fixture(scope="module")
def told():
    """Each decision of some games, with its reason."""
    found = []
    for name in GAMES:
        decisions = decisions_of(record(name).start(), record(name).actions[:400])
        for number, decision in enumerate(decisions):
            later = played_on(decisions, number) if decision.ends_turn else []
            found.append((decision, later, reasons_for(decision.before, (decision.actions, later))[0]))
    return found


def test_a_reason_says_what_the_plan_does_and_what_it_is_heading_for():
    decisions = decisions_of(record("two-purposeful").start(), record("two-purposeful").actions[:60])
    gathering, resting = (
        said(decisions[number].before, decisions[number].actions, *played_on(decisions, number))
        for number in (3, 23)
    )
    assert gathering == {
        "reason": "Gains 1 berry, 1 mushroom at A6; in 2 turns you can buy a level 1 panorama and score "
        "3 points; for that you still need 1 herb."
    }
    assert resting == {
        "reason": "Rests, and brings March, Walk back to your hand; next turn a ×3 stone on Jawornik (G7) "
        "can score 6 points; no rival can put a stone there first.",
        "goal": "5,5",
    }


def test_two_cards_that_do_the_same_are_told_apart():
    state = new_game()
    state.hiker.hand[engine.cards.CARD_INDEX["sightseeing"]] += 1
    state.hiker.bought += (engine.cards.CARD_INDEX["sightseeing"],)
    first, second = reasons_for(state, (["walk:-1,0", "collect"], ()), (["sightseeing:-1,0", "collect"], ()))
    assert wording.explained(first)["reason"].endswith("; it uses up Walk.")
    assert wording.explained(second)["reason"].endswith("; it uses up Sightseeing.")


@pytest.mark.parametrize("language", ["en", "pl"])
def test_every_reason_is_a_sentence_with_names_and_no_coordinates(told, language):
    with translation.override(language):
        for _decision, _later, reason in told:
            text = wording.explained(reason)["reason"]
            assert re.fullmatch(r"[A-Z][^%_{}]+\.", text) and not re.search(r"\d,-?\d|None|  ", text), text
            assert language == "en" or not re.search(r"\b(you|and|the|gains|turns?)\b", text), text
    assert len({clause["kind"] for *_, reason in told for clause in reason}) > 0.7 * len(wording.CLAUSES)


def test_points_and_goods_are_those_of_the_game(told):
    checked = Counter()
    for decision, _later, (deed, *_rest) in told:
        before, after = (each.hikers[decision.seat] for each in (decision.before, decision.after))
        was, now = (each.scores()[decision.seat] for each in (decision.before, decision.after))
        if deed["kind"].startswith(("stone", "add_peak", "panorama")):
            assert deed["points"] == (now.total - now.campfires) - (was.total - was.campfires)
            checked["points"] += 1
        if deed["kind"].startswith(("gain", "exchange")) and "discard" not in str(decision.actions):
            change = {
                name: after.goods[at] - before.goods[at] for name, at in list(RESOURCE_INDEX.items())[:7]
            }
            assert {name: by for name, by in change.items() if by > 0} == {
                name: count for name, count in deed["gain"].items() if name != "campfire"
            }
            assert {name: -by for name, by in change.items() if by < 0} == deed.get("pay", {})
            checked["goods"] += 1
    assert min(checked["points"], checked["goods"]) > 30


def test_what_is_said_to_be_missing_is_exactly_what_the_panorama_lacks(told):
    claims = [
        (each, clause) for each, _, reason in told for clause in reason[1:] if "panorama_" in clause["kind"]
    ]
    assert {clause["kind"] for _, clause in claims} == {"panorama_needs", "panorama_paid"}
    for decision, clause in claims:
        state = decision.after.copy()
        pass_until(state, decision.seat)
        state.step, state.options = "play_card", None

        def can_buy(extra, state=state):
            richer = state.copy()
            for name, count in extra.items():
                richer.hiker.goods[RESOURCE_INDEX[name]] += count
            return any(action.startswith("camp:panorama") for action in richer.legal())

        missing = clause.get("missing", {})
        assert can_buy(missing)
        assert not any(can_buy(missing | {name: count - 1}) for name, count in missing.items())


def test_no_rival_takes_a_peak_that_was_called_safe_and_a_race_has_a_rival(told):
    outcomes = Counter()
    for index, (decision, _later, reason) in enumerate(told):
        if reason[-1]["kind"] in ("no_rival_near", "rival_near") and decision.before.players == 2:
            theirs, field = decision.after, reason[-2]["field"]
            uses = set()
            for move in [action for action in theirs.legal() if re.fullmatch(rf"[a-z]+:{field}", action)]:
                arrived = theirs.copy()
                arrived.apply(move)
                uses |= {action.partition(":")[0] for action in arrived.legal()}
            if reason[-2]["kind"] == "then_stone":
                assert ("stone" in uses) == (reason[-1]["kind"] == "rival_near"), index
                outcomes[reason[-1]["kind"]] += 1
    assert len(outcomes) == 2


def test_what_is_hidden_changes_no_reason(told, monkeypatch):
    """Not even by way of the guess on which the line is played out."""
    monkeypatch.setattr(reasons, "Random", lambda seed: Random(seed + 1))
    for decision, later, reason in told[::2]:
        assert reasons_for(decision.before, (decision.actions, later)) == [reason]
