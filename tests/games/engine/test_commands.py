import json
import re
from io import StringIO
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from games.engine import commitment, parse_record
from tests.games.engine.positions import CONFORMANCE, edition_data

RECORDS = sorted(CONFORMANCE.glob("*.json"))
GAME = CONFORMANCE / "two-purposeful.json"


def run(*args, out=None):
    out = out or StringIO()
    call_command(*map(str, args), stdout=out)
    return out.getvalue()


def saved(folder, **changes):
    path = folder / "record.txt"
    path.write_text(json.dumps(json.loads(GAME.read_text()) | changes))
    return path


def test_replay_reproduces_the_conformance_traces_one_after_another():
    assert len(RECORDS) == 6
    expected = [
        line for path in RECORDS for line in path.with_suffix(".trace.jsonl").read_text().splitlines()
    ]
    for number, pair in enumerate(
        zip(run("replay", "--trace", *RECORDS).splitlines(), expected, strict=True)
    ):
        assert pair[0] == pair[1], f"line {number + 1}"


def test_replay_prints_the_scores():
    lines = run("replay", GAME).splitlines()
    assert lines[0].endswith("2 players, 165 actions, ended by end_conditions in round 46")
    assert [line.split() for line in lines[2:]] == [
        ["0", "40", "28", "34", "7", "109"],
        ["1", "34", "28", "37", "18", "117", "wins"],
    ]


def test_replay_reports_forfeits_the_result_and_the_fairness_proof(tmp_path):
    digest = commitment(parse_record(json.loads(GAME.read_text())), "pepper")
    output = run(
        "replay",
        saved(
            tmp_path,
            fairness={"salt": "pepper", "hash": digest},
            forfeits=[{"seat": 1, "reason": "resigned", "after_actions": 9}],
            result={"ended": "end_conditions", "scores": [{"total": 109}, {"total": 117}], "winners": [0]},
        ),
    )
    assert "109  wins" in output
    assert "Seat 1 left after 9 actions: 'resigned'" in output
    assert "The stated result matches" in output
    assert digest in output


def test_replay_goes_on_after_a_bad_record_and_then_fails(tmp_path):
    out = StringIO()
    with pytest.raises(CommandError, match=r"absent: can't be read.*\n.*record.txt: actions\[0\]"):
        run("replay", tmp_path / "absent", saved(tmp_path, actions=["collect"]), GAME, out=out)
    assert "117  wins" in out.getvalue()


def test_replay_finds_an_edition_by_flag_or_in_the_folder(tmp_path, settings):
    record, edition = saved(tmp_path, edition="home-made"), tmp_path / "mine.json"
    (tmp_path / "bad.json").write_text("{")
    settings.EDITIONS_DIR = tmp_path
    with pytest.raises(CommandError, match=r"unknown edition 'home-made'.*bad\.json was skipped"):
        run("replay", record)
    edition.write_text(json.dumps(edition_data()))
    assert "117  wins" in run("replay", record)
    settings.EDITIONS_DIR = None
    assert "117  wins" in run("replay", record, "--edition", edition)


def test_simulate_counts_games_and_actions():
    first, second = (
        json.loads(run("simulate", "--players=3", "--games=2", "--seed=1", "--json")) for _ in "12"
    )
    assert list(first) == ["games", "actions", "seconds"]
    assert first["games"] == 2
    assert first["actions"] == second["actions"] > 2 * 3 * 120


@pytest.mark.parametrize("flag", ["--players=6", "--games=0"])
def test_simulate_refuses_nonsense(flag):
    with pytest.raises(CommandError, match=flag.split("=")[0]):
        run("simulate", flag)


def test_the_examples_in_the_engines_manual_run(capsys):
    manual = (Path(__file__).parents[3] / "docs" / "engine.md").read_text(encoding="utf-8")
    exec("\n".join(re.findall(r"```python\n(.*?)```", manual, re.DOTALL)), {})
    assert "Run is not in your hand" in capsys.readouterr().out
