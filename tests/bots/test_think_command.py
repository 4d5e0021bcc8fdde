import io
import json
import subprocess
import sys
from pathlib import Path
from random import Random

import pytest
from django.core.management import CommandError, call_command

from bots import following
from bots.following import Follower
from bots.levels import LEVELS
from games.engine import Record, deal, parse_edition, parse_record, replay
from tests.bots.positions import edition_data, positions, record_data

GAME = record_data("two-purposeful")


def line(actions):
    return json.dumps(GAME | {"actions": actions}) + "\n"


@pytest.fixture
def think(monkeypatch):
    def run(text, *arguments):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        call_command("think", "--level", "easy", *arguments, stdout=(out := io.StringIO()))
        return out.getvalue().splitlines()

    return run


def test_each_answer_arrives_before_the_next_line_is_sent():
    command = [sys.executable, str(Path(__file__).parents[2] / "manage.py"), "think", "--level", "easy"]
    actions = []
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as bot:
        for _ in range(12):
            bot.stdin.write(line(actions))
            bot.stdin.flush()
            actions.append(bot.stdout.readline().strip())
    assert bot.returncode == 0
    assert replay(parse_record(GAME | {"actions": actions})).turn >= 5


def test_any_beginning_of_someone_elses_game_gets_a_legal_answer(think):
    lengths = range(0, len(GAME["actions"]), 7)
    answers = think("".join(line(GAME["actions"][:length]) for length in lengths))
    for length, answer in zip(lengths, answers, strict=True):
        assert answer in positions("two-purposeful")[length].legal()


def test_a_turn_is_searched_once_and_a_fresh_process_would_answer_alike(monkeypatch):
    searches = []
    search = following.plan_turn
    monkeypatch.setattr(following, "plan_turn", lambda *args, **kw: searches.append(1) or search(*args, **kw))
    record = parse_record(GAME | {"actions": []})
    state, follower, decisions = record.start(), Follower(LEVELS["easy"], 0), 0
    while state.turn < 40:
        turn, action = state.turn, follower.next_action(record)
        reveals = state.reveals(action)
        state.apply(action)
        record.actions.append(action)
        decisions += reveals or state.turn != turn
    assert len(searches) == decisions < len(record.actions)
    for length in range(30, len(record.actions)):
        beginning = parse_record(GAME | {"actions": record.actions[:length]})
        assert Follower(LEVELS["easy"], 0).next_action(beginning) == record.actions[length]


def test_the_stacks_in_the_record_are_not_looked_at(think):
    setup = GAME["setup"]
    other = setup | {
        "terrain": setup["terrain"][5::-1] + setup["terrain"][6:],
        "hiking": setup["hiking"][:5] + setup["hiking"][:4:-1],
        "campfire": setup["campfire"][::-1],
    }
    first, second = think(line([]) + json.dumps(GAME | {"setup": other, "actions": []}), "--level", "normal")
    assert first == second


def test_a_bom_windows_line_ends_and_blank_lines_change_nothing(think):
    assert think("\ufeff" + line([]).replace("\n", "\r\n\r\n") + line([])) == think(line([])) * 2


@pytest.mark.parametrize(
    ("bad", "reason"),
    [
        ("{\n", "line 2: the record is not valid JSON"),
        ("[]\n", "line 2: a record must be a JSON object"),
        (line(["walk:9,9"]), r"line 2: actions\[0\]: 'walk:9,9' is illegal"),
        (line(GAME["actions"]), "line 2: the game has ended"),
        ("x" * 5_000_000, "line 2: the record is larger than the limit"),
    ],
    ids=["json", "shape", "illegal", "ended", "huge"],
)
def test_a_bad_line_is_named_with_its_cause(think, bad, reason):
    with pytest.raises(CommandError, match=reason):
        think(line([]) + bad)


def test_another_edition_comes_from_a_file(think, tmp_path):
    edition = parse_edition(edition_data())
    record = Record(edition.id, 1, 2, deal(edition, 2, Random(1)), [], resolved=edition)
    (tmp_path / "other.json").write_text(json.dumps(edition.data))
    with pytest.raises(CommandError, match="unknown edition 'other-1'"):
        think(json.dumps(record.to_json()))
    answers = think(json.dumps(record.to_json()) + "\n" + line([]), "--edition", str(tmp_path / "other.json"))
    assert answers[0] in record.start().legal()
    assert answers[1:] == think(line([]))
