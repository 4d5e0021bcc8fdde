import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from tests.games.engine.positions import EDITION, edition_data


def check(folder, data, *flags):
    path, out = folder / "edition.json", StringIO()
    path.write_text(json.dumps(data, ensure_ascii=False, indent=2), encoding="utf-8-sig", newline="\r\n")
    call_command("check_edition", str(path), "--processes=1", *flags, stdout=out)
    return out.getvalue()


def test_every_mistake_gets_a_line(tmp_path):
    data = edition_data()
    data["tiles"][0]["fields"]["a"]["gain"] = {"gold": 1}
    del data["tiles"][12]
    with pytest.raises(CommandError) as failure:
        check(tmp_path, data)
    heading, good, sites = str(failure.value).splitlines()
    assert heading.endswith("has 2 mistakes:")
    assert "tiles[forest-1].fields.a.gain: unknown good 'gold'" in good
    assert "too few rock sites" in sites


def test_a_missing_file_is_named(tmp_path):
    with pytest.raises(CommandError, match=r"(?s)absent\.json.*No such file"):
        call_command("check_edition", str(tmp_path / "absent.json"))


def test_bots_finish_a_quick_edition_at_every_player_count(tmp_path):
    data = edition_data() | {"stones": [1]}
    for card in data["panoramas"]:
        card["cost"] = {"endorphin": 1}
    output = check(tmp_path, data, "--games=1")
    assert all(
        f"{players} players: 1 of 1 games ended by the end conditions" in output for players in range(2, 6)
    )
    assert "Warning" not in output


def test_games_that_hit_the_round_limit_bring_a_warning(tmp_path):
    assert "4 of 4 games were stopped by round_limit (2)" in check(
        tmp_path, edition_data() | {"round_limit": 2}, "--games=1"
    )


def test_trials_bring_the_balance_report_and_a_chart(tmp_path):
    picture = tmp_path / "chart.svg"
    output = check(
        tmp_path, edition_data() | {"round_limit": 3}, "--games=1", "--trials=2", f"--chart={picture}"
    )
    assert "win interval by seat" in output and "| made |" in output
    assert "4 players, seat 3" in picture.read_text()


def test_a_bundled_id_brings_a_warning(tmp_path):
    output = check(tmp_path, EDITION.data, "--games=0")
    assert "a bundled edition has this id" in output
    assert "players" not in output.replace(str(tmp_path), "")
