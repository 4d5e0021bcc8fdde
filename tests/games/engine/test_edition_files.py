import json

import pytest

from games.engine import EditionError, editions_in, read_edition
from tests.games.engine.positions import edition_data


def test_whatever_was_meant_as_an_edition_and_is_not_read_is_named(tmp_path):
    document = json.dumps({**edition_data(), "id": "box"})
    (tmp_path / "unzipped").mkdir()
    for name in ["x.json.txt", "y.txt", "z", "unzipped/box.json", "x.json~", "._x.json"]:
        (tmp_path / name).write_text(document)
    (tmp_path / "notes.txt").write_text("5")
    (tmp_path / "moved.json").symlink_to("absent")
    editions, problems = editions_in(tmp_path)
    assert not editions and list(problems) == ["moved.json", "unzipped", "x.json.txt", "y.txt", "z"]
    assert all("must end in .json" in problems[name][0] for name in ["x.json.txt", "y.txt", "z"])


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ('{"a": [1,\n]}', "comma"),
        ('{"a": 1 // one\n}', "no comments"),
        ("```json\n{}\n```", "remove the ```"),
        ('{"a": „b”}', "straight double quotes"),
        (r"{\rtf1\ansi", "plain text"),
    ],
)
def test_a_slip_of_the_hand_is_named(text, cause):
    with pytest.raises(EditionError, match=f"line .*{cause}"):
        read_edition(text.encode())
