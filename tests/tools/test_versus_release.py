import json

import pytest

from games.engine import read_record, replay
from tools.cluster import ROOT
from tools.versus_release import main


@pytest.mark.slow
def test_a_deal_is_played_from_both_seats_against_another_trees_think(tmp_path, capsys):
    saved = tmp_path / "games.jsonl"
    main(["passive", "--level=easy", f"--tree={ROOT}", "--games=2", "--processes=1", f"--save={saved}"])
    lines = saved.read_text().splitlines()
    assert json.loads(lines[0])["setup"] == json.loads(lines[1])["setup"]
    assert [replay(read_record(line)).winners() for line in lines] == [[1], [0]]
    assert "100.0%" in capsys.readouterr().out.splitlines()[2]


@pytest.mark.slow
def test_a_release_that_does_not_answer_ends_the_match():
    with pytest.raises(SystemExit, match="gave no answer"):
        main(["passive", "--level=wizard", f"--tree={ROOT}", "--games=2", "--processes=1"])
