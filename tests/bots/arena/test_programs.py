import json
import re
import subprocess
import sys

import pytest
from django.core.management import CommandError

from bots.arena.entrants import parse_entrant
from bots.arena.matches import fixtures, play_games
from games.engine import view
from tests.bots.arena.test_arena import run
from tests.bots.positions import changed_edition
from tools.cluster import ROOT

HERE = "tests.bots.online.programs"


def test_the_example_in_the_docs_beats_random_and_its_games_name_players_and_result(tmp_path):
    page = (ROOT / "docs/bot-authors.md").read_text()
    example, commands = re.search(r"```python\n(.*?)```\n\n```sh\n(.*?)```", page, re.DOTALL).groups()
    assert len(example.splitlines()) == 20
    (tmp_path / "greedy.py").write_text(example)
    arena, replay = (line.replace("--games 10", "--games 1").split()[1:] for line in commands.splitlines())
    command = [sys.executable, ROOT / "manage.py", *arena, "--processes=1"]
    printed = subprocess.run(command, cwd=tmp_path, check=True, capture_output=True, text=True).stdout
    assert re.search(r"greedy:play +100.0%", printed)
    games = [json.loads(line) for line in (tmp_path / "games.jsonl").read_text().splitlines()]
    assert [[seat["name"] for seat in game["seats"]] for game in games] == [
        ["greedy:play", "random"],
        ["random", "greedy:play"],
    ]
    assert [game["result"]["winners"] for game in games] == [[0], [1]]
    assert run(replay[0], tmp_path / replay[1]).count("The stated result matches the replay.") == 2


@pytest.mark.slow
def test_a_program_that_uses_random_plays_the_same_games_in_other_processes():
    edition = changed_edition(round_limit=10)
    games = fixtures([parse_entrant(f"{HERE}:dice"), parse_entrant(f"{HERE}:easy")], 2, seed=3)
    alone, shared = ([game.record for game in play_games(edition, games, count)] for count in (1, 2))
    assert alone == shared


def test_a_program_can_spoil_neither_the_game_nor_the_report(capsys):
    edition = changed_edition(round_limit=10)
    (game,) = play_games(edition, fixtures([parse_entrant(f"{HERE}:vandal")] * 2, 1, seed=3), 1)
    game.record.resolved = edition
    assert all(view(game.record.start(), 0)["board"]["fields"])
    assert capsys.readouterr().out == ""


@pytest.mark.parametrize(
    ("name", "reason"),
    [
        ("nowhere.at_all:play", "there is no module nowhere"),
        ("greedy.py:play", "no folder and no .py"),
        ("bots/greedy:play", "package.module:function"),
        (f"{HERE}:absent", "has no absent"),
        (f"{HERE}:NOT_CALLABLE", "must be a function"),
        (f"{HERE}:demanding", r"must take \(view\) or \(view, edition\), not \(view, depth\)"),
        (f"{HERE}:raises", r"(?s)as seat 0 in round 1, failed:.*return 1 / 0.*ZeroDivisionError"),
        (f"{HERE}:exits", "SystemExit: 3"),
        (f"{HERE}:illegal", r"(?s)chose 'walk:99,99', which is illegal: .*were: .*camp:rest"),
        (f"{HERE}:silent", "returned None, not an action's id"),
        (f"{HERE}:overlong", "after the end of its turn"),
        (f"{HERE}:peeks", "after an action that reveals|after the end of its turn"),
    ],
)
def test_a_faulty_program_is_reported_with_its_cause(name, reason):
    with pytest.raises(CommandError, match=reason):
        run("arena", name, "passive", "--games=1", "--processes=1")


def test_a_fault_is_reported_from_another_process_too():
    with pytest.raises(CommandError, match="ZeroDivisionError"):
        run("arena", f"{HERE}:raises", "passive", "--games=2", "--processes=2")


def test_a_missing_import_is_not_taken_for_a_missing_program(tmp_path, monkeypatch):
    (tmp_path / "needy_bot.py").write_text("import a_library_that_is_absent\n")
    monkeypatch.syspath_prepend(tmp_path)
    with pytest.raises(CommandError, match=r"(?s)importing needy_bot failed.*a_library_that_is_absent"):
        run("arena", "needy_bot:play", "passive")
