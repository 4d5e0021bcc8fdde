import json
from random import Random

import pytest

from games import engine
from games.engine import Record, RecordError, State, deal, dump, load, parse_record, replay, view
from games.engine.records.record import trace
from games.engine.rules.revisions import FIRST
from tests.games.engine.positions import CONFORMANCE, EDITION, after, held
from tests.games.engine.revisions import second_revision

SETUP = deal(EDITION, 2, Random(0))


def rest_pay(state):
    return held(after(state, "camp:rest"))["endorphin"] - held(state)["endorphin"]


def test_a_record_of_the_first_revision_replays_as_before():
    expected = (CONFORMANCE / "two-purposeful.trace.jsonl").read_text().splitlines()
    with second_revision():
        record = engine.read_record((CONFORMANCE / "two-purposeful.json").read_bytes())
        assert "camp:rest" in record.actions
        assert list(trace(record)) == [json.loads(line) for line in expected]


def test_a_saved_position_of_the_first_revision_plays_on_as_before():
    record = engine.read_record((CONFORMANCE / "two-purposeful.json").read_bytes())
    saved, end = dump(after(record.start(), *record.actions[:20])), dump(replay(record))
    assert "rules" not in saved
    assert "camp:rest" in record.actions[20:]
    with second_revision():
        assert dump(after(load(EDITION, saved), *record.actions[20:])) == end


def test_a_new_game_has_the_newest_revision_unless_it_names_one():
    with second_revision():
        new, old = State(EDITION, SETUP), State(EDITION, SETUP, rules=1)
        assert (new.rules, rest_pay(new)) == (engine.RULES_REVISION, 3)
        assert (old.rules, rest_pay(old)) == (1, 2)
        assert engine.describe(new, "camp:rest")["gain"] == {"endorphin": 3}


@pytest.mark.parametrize(("rules", "pay"), [(1, 2), (2, 3)])
def test_every_way_to_pass_a_position_on_keeps_its_revision(rules, pay):
    with second_revision():
        state = State(EDITION, SETUP, rules)
        for twin in (
            state.copy(),
            load(EDITION, dump(state)),
            engine.sample(EDITION, view(state, 0), Random(1)),
            engine.reshuffled(state, 0, Random(1)),
            replay(parse_record(Record(EDITION.id, rules, 2, SETUP, []).to_json())),
        ):
            assert (twin.rules, rest_pay(twin)) == (rules, pay)


def test_a_revision_can_override_hooks():
    def perform(state, action):
        if action.kind == "rest":
            state.hiker.badges += (7,)
        return FIRST.perform(state, action)

    def score(state, seat):
        return engine.Score(2 * FIRST.score(state, seat).badges, 0, 0, 0)

    with second_revision(perform=perform, score=score):
        state = after(State(EDITION, SETUP), "camp:rest")
        assert state.scores()[0].total == view(state, None)["seats"][0]["score"]["total"] == 14


def test_an_unknown_revision_is_refused():
    with second_revision():
        saved = dump(State(EDITION, SETUP))
        with pytest.raises(RecordError, match=r"rules: unknown revision 3 \(known: 1, 2\)"):
            parse_record(Record(EDITION.id, 3, 2, SETUP, []).to_json())
    with pytest.raises(ValueError, match=r"unknown revision 2 \(known: 1\)"):
        load(EDITION, saved)
    with pytest.raises(RecordError, match="rules: unknown revision 2"):
        replay(Record(EDITION.id, 2, 2, SETUP, []))
