import hashlib
import json
from random import Random

import pytest

from games.engine import Record, RecordError, commitment, deal, parse_record, read_record, replay
from games.engine.records.audit import audit
from games.engine.records.record import MAX_ACTIONS, MAX_RECORD_BYTES
from tests.games.engine.positions import CONFORMANCE, EDITION, edition_data

TEXT = (CONFORMANCE / "two-purposeful.json").read_text()
RESULT = {"ended": "end_conditions", "scores": [{"total": 109, "rank": 2}, {"total": 117}], "winners": [1]}
LEFT = [{"seat": 1, "reason": "resigned", "after_actions": 0}]


def data(**changes):
    return json.loads(TEXT) | changes


def audited(**changes):
    record = parse_record(data(**changes))
    return audit(record, replay(record))


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
def test_a_record_reads_the_same_however_it_is_saved(encoding, line_end):
    raw = (json.dumps(data(note="Łopiennik"), indent=1, ensure_ascii=False) + "\n").replace("\n", line_end)
    assert read_record(raw.encode(encoding)).to_json() == data()


def test_text_with_a_byte_order_mark_and_numbers_with_a_point_are_read():
    assert read_record("\ufeff" + json.dumps(data(players=2.0))).to_json() == data()


def test_unknown_keys_are_ignored_and_the_revision_defaults_to_one():
    record = data(comment={"by": "Ola"})
    record["setup"]["weather"] = record["setup"]["peaks"]["snow"] = 1
    del record["rules"]
    assert parse_record(record).to_json() == data()


def test_a_record_may_stop_in_the_middle_of_a_turn():
    state = replay(parse_record(data(actions=["walk:-1,0"])))
    assert (state.ended, state.step) == (None, "arrival")


@pytest.mark.parametrize(
    ("raw", "cause"),
    [
        (b"", "empty"),
        (b"{\n  oops", "not valid JSON at line 2, column 3"),
        (TEXT[:-40].encode(), "not valid JSON"),
        (b'{"a": "\x00"}', "not valid JSON"),
        (b'{"a": NaN}', "NaN is no number"),
        (b'{"a": ' + b"9" * 5000 + b"}", "more than 30 digits"),
        (b'{"players": 2, "players": 3}', "'players' stands twice"),
        ('\n{"a": "Łopiennik"}'.encode("cp1250"), "not Unicode text at line 2"),
        (b"[" * 21 + b"]" * 21, "nested deeper than the limit of 20"),
        (b"[" * 100_000, "nested deeper than the limit of 20"),
        (b" " * (MAX_RECORD_BYTES + 1), "larger than the limit"),
        (b"[" * 20 + b"]" * 20, "must be a JSON object, not a list"),
        (b"{}", "format: is missing"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_damaged_file_names_its_cause(raw, cause):
    with pytest.raises(RecordError, match=cause):
        read_record(raw)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"format": "fivepeaks-record/2"}, "format: must be 'fivepeaks-record/1'"),
        ({"rules": 2}, "rules: unknown revision 2"),
        ({"rules": True}, "rules: must be a whole number, not true"),
        ({"edition": "../tatry"}, "edition: unknown edition '../tatry'"),
        ({"edition": []}, "edition: must be an id, not a list"),
        ({"players": "2"}, "players: must be 2 to 5, not '2'"),
        ({"players": 10**25}, "not a huge number"),
        ({"players": 4}, "setup.panoramas: must be a list of 4 piles"),
        ({"setup": None}, "setup: must be an object, not null"),
        ({"actions": "collect"}, "actions: must be a list"),
        ({"actions": ["camp:rest", 7]}, r"actions\[1\]: must be an id, not 7"),
        ({"actions": ["camp:rest"] * (MAX_ACTIONS + 1)}, "actions: more than the limit"),
        (
            {"actions": ["camp:rest", "run:0,0"]},
            r"actions\[1\]: 'run:0,0' is illegal: Run is not in your hand",
        ),
        ({"actions": [*data()["actions"], "camp:rest"]}, r"actions\[165\].*The game is over"),
        ({"edition_data": {"format": "x"}}, "edition_data: format"),
        ({"edition_data": edition_data()}, "edition_data: has the id 'home-made'"),
        ({"edition_data": EDITION.data | {"round_limit": 5}}, "differs from the bundled edition"),
    ],
)
def test_a_wrong_record_names_the_place(changes, cause):
    with pytest.raises(RecordError, match=cause):
        replay(parse_record(data(**changes)))


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda s: s["terrain"].reverse(), "setup.terrain: forest tiles must come first"),
        (lambda s: s["terrain"].pop(0), "setup.terrain: has 0 of 'forest-4'"),
        (lambda s: s["hiking"].append("run"), "setup.hiking: has 5 of 'run', but the edition has 4"),
        (lambda s: s["hiking"].insert(0, "walk"), r"setup.hiking\[0\]: 'walk' does not belong"),
        (lambda s: s["campfire"].insert(1, []), r"setup.campfire\[1\]: must be an id"),
        (lambda s: s["peaks"].pop("rock"), "setup.peaks.rock: must be a list"),
        (lambda s: s["peaks"]["rock"].append("forest-peak-1"), r"setup.peaks.rock\[5\]"),
        (lambda s: s["panoramas"][1].reverse(), r"setup.panoramas\[1\]\[0\]: .* is no level 1 card"),
        (lambda s: s["panoramas"][1].pop(), r"setup.panoramas\[1\]: must have 6 cards"),
        (lambda s: s["panoramas"][0].__setitem__(0, "panorama-1e"), "no level 1 card for 2 players"),
        (lambda s: s["panoramas"].__setitem__(1, s["panoramas"][0]), "is in another pile too"),
    ],
)
def test_an_impossible_setup_names_the_place(spoil, cause):
    record = data()
    spoil(record["setup"])
    with pytest.raises(RecordError, match=cause):
        parse_record(record)


def test_a_record_may_carry_its_edition():
    carried = edition_data() | {"round_limit": 1}
    record = parse_record(data(edition="home-made", edition_data=carried, actions=["camp:rest"] * 2))
    assert replay(record).ended == "round_limit"


def test_the_commitment_hashes_the_documented_bytes():
    record = Record(EDITION.id, 1, 2, deal(EDITION, 2, Random(1)), [])
    setup = json.dumps(record.setup.to_json(), sort_keys=True).replace(" ", "")
    text = f'{{"edition":"bieszczady-1","players":2,"rules":1,"salt":"pepper","setup":{setup}}}'
    assert commitment(record, "pepper") == hashlib.sha256(text.encode()).hexdigest()


def test_a_fairness_proof_holds_for_its_own_setup_only():
    fairness = {"salt": "pepper", "hash": commitment(parse_record(data()), "pepper")}
    assert audited(fairness=fairness, actions=[]).verified_hash == fairness["hash"]
    with pytest.raises(RecordError, match=r"fairness\.hash: does not match"):
        audited(fairness=fairness, actions=[], setup=deal(EDITION, 2, Random(1)).to_json())


def test_a_seat_that_left_cannot_win():
    assert audited(result=RESULT).winners == [1]
    assert audited(result=RESULT | {"winners": [0]}, forfeits=LEFT).winners == [0]


@pytest.mark.parametrize("ended", ["last_contender", "abandoned"])
def test_a_game_stopped_early_is_scored_as_it_stands(ended):
    result = {"ended": ended, "scores": [{"total": 0}] * 2, "winners": [0]}
    assert audited(actions=[], result=result, forfeits=LEFT).ended == ended


@pytest.mark.parametrize(
    ("claims", "cause"),
    [
        ({"result": RESULT | {"scores": [{"total": 110}, {}]}}, r"scores\[0\].total: says 110.*gives 109"),
        ({"result": RESULT | {"scores": [{"total": 109, "badges": 0}, {}]}}, r"scores\[0\].badges"),
        ({"result": RESULT | {"scores": 3}}, "result.scores: must be a list of 2"),
        ({"result": RESULT | {"winners": [0]}}, r"result.winners: .* gives \[1\]"),
        ({"result": RESULT | {"ended": "abandoned"}}, "the replayed game ends by end_conditions"),
        ({"result": RESULT, "actions": []}, "the replayed game has not ended"),
        ({"result": {"ended": "last_contender"}, "actions": []}, "the forfeits leave 2"),
        ({"result": []}, "result: must be an object"),
        ({"forfeits": {}}, "forfeits: must be a list"),
        ({"forfeits": [LEFT[0] | {"seat": 2}]}, r"forfeits\[0\].seat: must be a whole number from 0 to 1"),
        ({"fairness": {"salt": 1}}, "fairness.salt: must be text"),
    ],
)
def test_a_false_claim_is_refused(claims, cause):
    with pytest.raises(RecordError, match=cause):
        audited(**claims)
